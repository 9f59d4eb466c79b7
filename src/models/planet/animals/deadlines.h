/*
 * When an animal will die of age, and may next breed and hunt. Each deadline is a starting tick
 * plus a length that follows from its phenotype and the parameters. An intervention may change
 * those, so the deadlines of the living are worked out again after each one.
 */
#ifndef MODELS_PLANET_ANIMALS_DEADLINES_H
#define MODELS_PLANET_ANIMALS_DEADLINES_H

#include "models/planet/state/state.h"

/* Sets the tick at which a new animal will die of old age. */
void deadline_set_old_age(const struct animals *animals, size_t row, int64_t tick);
/* Starts a mother's wait after a litter. */
void deadline_after_litter(const struct world *world, size_t row);
/* Starts a hunter's wait after a chase. */
void deadline_after_chase(const struct world *world, size_t row);
/* Makes an animal wait until a tick before it looks for a mate again, whatever the parameters. */
void deadline_postpone_breeding(const struct animals *animals, size_t row, int64_t tick);
/* Brings an animal's deadlines up to date. They stay as they are if nothing has changed. */
void deadlines_update(const struct world *world, size_t row);

#endif
