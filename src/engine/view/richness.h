/* Species richness: how many species of a population live around each place. */
#ifndef ENGINE_VIEW_RICHNESS_H
#define ENGINE_VIEW_RICHNESS_H

#include "engine/world.h"

/* The world is divided into about this many squares. Each counts the species in itself and in the
 * eight around it. */
enum { RICHNESS_SQUARES = 2048 };

struct richness {
    struct extent extent;
    int columns, rows;
    uint32_t *counts; /* 0 for a square in which nobody stands. Free it. */
    uint32_t most;
};

struct richness richness_measure(const struct world *world, size_t population);
uint32_t richness_at(const struct richness *richness, double x, double y);

#endif
