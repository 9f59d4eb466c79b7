/* The stages that make a world, in order. Those that return false have run out of memory. */
#ifndef MODELS_PLANET_LAND_STAGES_H
#define MODELS_PLANET_LAND_STAGES_H

#include "models/planet/land/land.h"

enum noise_layer {
    NOISE_WARP_X,
    NOISE_WARP_Y,
    NOISE_CONTINENTS,
    NOISE_RANGES,
    NOISE_UPLIFT,
    NOISE_PEAKS,
    NOISE_HILLS,
    NOISE_DIVIDE,
    NOISE_CURRENTS,
    NOISE_BELTS,
    NOISE_SHOWERS,
};

/* The eight neighbours of a tile; the four that share a side come first. */
extern const int32_t land_steps[8][2];

/* In the order of land_steps, with NO_ROW beyond a pole. */
static inline void land_around(const struct land *land, size_t tile, size_t around[8])
{
    const int32_t x = (int32_t)tile % land->width, y = (int32_t)tile / land->width;

    for (size_t step = 0; step < 8; step++)
        around[step] = land_neighbour(land, x, y, land_steps[step][0], land_steps[step][1]);
}

/* Rows of tiles that are worth handing to a thread. */
static inline size_t land_row_grain(const struct land *land)
{
    return 16384 / (size_t)land->width + 1;
}

/* Stage 1: elevation, and the sea. */
bool relief_make(struct land *land, const struct land_params *params, int threads);
/* Lakes, and rivers that cut their way to them or to the sea. It needs the rain. */
bool rivers_make(struct land *land, uint64_t key);
void relief_raise_divide(struct land *land);

/* Stages 2 and 4: what does not change when the planet warms. */
bool climate_blow(struct land *land, const struct land_params *params, int threads);
/* Stages 3, 5 and 6, for land->warming and land->roughness. */
void climate_settle(struct land *land, int threads);

/* Regions, and distances to fresh water. */
void reach_find_regions(struct land *land);
void reach_find_water(struct land *land);

#endif
