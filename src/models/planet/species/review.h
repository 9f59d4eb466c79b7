/*
 * Sorts organisms into species, as a naturalist would. No rule reads anything that this folder
 * writes. The parameters observer.* govern it.
 */
#ifndef MODELS_PLANET_SPECIES_REVIEW_H
#define MODELS_PLANET_SPECIES_REVIEW_H

#include "engine/world.h"

/* Makes species of the founders, which have species 0 and the number of their stock, from 1, as
 * their strain. Stocks that can interbreed become one species. */
void species_group_founders(struct world *world);
/* The last phase of a tick. It does nothing unless a review is due. */
void species_review(struct world *world);
/* The species of a seedling: that of its seed, or a new one if that has ended meanwhile. */
uint32_t species_of_seed(struct world *world, uint32_t species);

#endif
