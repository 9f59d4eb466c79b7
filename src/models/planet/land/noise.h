/* Perlin's gradient noise, in layers, on a map that wraps from east to west. */
#ifndef MODELS_PLANET_LAND_NOISE_H
#define MODELS_PLANET_LAND_NOISE_H

#include "models/planet/land/land.h"

struct noise {
    uint64_t key;
    int32_t period;      /* Lattice cells round the map. */
    double per_x, per_y; /* Lattice cells in a tile. */
    int octaves;
    double gain; /* Of each octave over the one before. */
};

/* The length, in tiles, by which features are sized: the height of a 2:1 map of the same area. */
double noise_span(const struct land *land);

/* `frequency` is in cells a span. Each `layer` of a terrain is independent of the others. */
struct noise noise_make(const struct land *land, unsigned layer, double frequency, int octaves,
                        double gain);
/* Around 0, and seldom beyond 0.6 either way. */
double noise_at(const struct noise *noise, double x, double y);

/* 0 up to `from`, 1 from `to` on, and an S-curve between. */
static inline double noise_step(double from, double to, double x)
{
    const double t = maths_clamp((x - from) / (to - from), 0, 1);

    return t * t * (3 - 2 * t);
}

#endif
