/* The behaviours, one to a file. Each returns false if it does not apply, and has then not moved
 * the animal. decide.c lists them with the need that each serves. */
#ifndef MODELS_PLANET_ANIMALS_BEHAVIOURS_BEHAVIOURS_H
#define MODELS_PLANET_ANIMALS_BEHAVIOURS_BEHAVIOURS_H

#include "models/planet/animals/agent.h"

bool behaviour_rest(struct agent *agent);
bool behaviour_flee(struct agent *agent);
bool behaviour_mate(struct agent *agent);
bool behaviour_drink(struct agent *agent);
bool behaviour_hunt(struct agent *agent);
bool behaviour_scavenge(struct agent *agent);
bool behaviour_wander(struct agent *agent);
bool behaviour_eat_fruit(struct agent *agent);
bool behaviour_graze(struct agent *agent);

/* Hunting shares these with scavenging. */
/* The meat on its tile that it would eat. */
enum meal scavenge_meal_here(const struct agent *agent);
/* Plans that meal, and returns true. */
bool scavenge_eat(struct agent *agent, enum meal meal);
/* The tile of a carcass that is worth walking to, or NO_ROW. */
size_t scavenge_find(struct agent *agent);

#endif
