/* What living costs an animal in energy, water and fatigue. die.c says when that kills it. */
#ifndef MODELS_PLANET_ANIMALS_METABOLISM_H
#define MODELS_PLANET_ANIMALS_METABOLISM_H

#include "models/planet/animals/agent.h"

/* At the start of a turn: it pays its upkeep, loses water and heals. */
void metabolism_begin_turn(struct agent *agent);
/* Pays, in energy and fatigue, for the distance that it has walked. */
void metabolism_pay_for_walk(struct agent *agent);
/* Notes in its turn how much it will grow once it has fed. */
void metabolism_plan_growth(const struct agent *agent);

#endif
