/* The animals on each tile eat in a random order. Then they grow, and leave their scent. */
#ifndef MODELS_PLANET_ANIMALS_FEED_H
#define MODELS_PLANET_ANIMALS_FEED_H

#include "models/planet/state/scratch.h"

/* Puts a turn in the feeding queue of its tile. Any thread may call this. */
void feed_join_queue(const struct planet *planet, uint32_t index);
/* Takes the queue off a tile, sorts it by a random draw for each animal, and returns its head. */
uint32_t feed_shuffle_queue(const struct planet *planet, uint32_t tile, uint64_t key);
/* Eats the turn's bites of the plants on its tile, after the turn's own meal and growth. */
void feed_second_helping(struct world *world, struct worker *worker, struct turn *turn);

#endif
