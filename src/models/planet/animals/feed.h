/* The animals on each tile eat in a random order. Then they grow, and leave their scent. */
#ifndef MODELS_PLANET_ANIMALS_FEED_H
#define MODELS_PLANET_ANIMALS_FEED_H

#include "models/planet/state/state.h"

/* Puts a turn in the feeding queue of its tile. Any thread may call this. */
void feed_join_queue(const struct planet *planet, uint32_t index);

#endif
