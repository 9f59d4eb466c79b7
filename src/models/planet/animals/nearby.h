/* The animals within a distance of a place, a batch at a time and in no fixed order. */
#ifndef MODELS_PLANET_ANIMALS_NEARBY_H
#define MODELS_PLANET_ANIMALS_NEARBY_H

#include "models/planet/state/state.h"

enum { NEARBY_BATCH = 48 };

struct nearby {
    const struct planet *planet;
    struct grid_search search;
    double x, y, reach;
    bool done;

    size_t count;
    uint32_t rows[NEARBY_BATCH];
    double squares[NEARBY_BATCH]; /* The squares of their distances. */
};

void nearby_open(struct nearby *nearby, const struct planet *planet, double x, double y,
                 double reach);
/* Lists the next batch, which may be empty. False when there are no more. */
bool nearby_next(struct nearby *nearby);

#endif
