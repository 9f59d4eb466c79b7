/* Shared by dispersal.c, where seeds set out, and seeds.c, where they take root. */
#ifndef MODELS_PLANET_SEEDS_H
#define MODELS_PLANET_SEEDS_H

#include "models/planet/work.h"

/* The tile at an offset from the middle of another, or NOBODY beyond a pole or a barrier. */
uint32_t seeds_tile_at(const struct land *land, uint32_t origin, double dx, double dy);
/* Gives a seed that is fresh from its mother a row of its own, in reserved room. Any thread may. */
size_t seeds_keep(struct planet *planet, const struct landing *landing);

#endif
