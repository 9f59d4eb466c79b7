/* How pressing each of an animal's five needs is. */
#ifndef MODELS_PLANET_ANIMALS_NEEDS_H
#define MODELS_PLANET_ANIMALS_NEEDS_H

#include "models/planet/animals/agent.h"

/* Fills in `agent->scores`, each from 0 to SCORE_MAX. */
void needs_score(struct agent *agent);

#endif
