#include "models/planet/land/noise.h"

/* Turned off the axes, along which ridges would otherwise line up. */
static const double gradients[8][2] = {
    { 0.924, 0.383 },   { 0.383, 0.924 },   { -0.383, 0.924 }, { -0.924, 0.383 },
    { -0.924, -0.383 }, { -0.383, -0.924 }, { 0.383, -0.924 }, { 0.924, -0.383 },
};

double noise_span(const struct land *land)
{
    return sqrt((double)land_tile_count(land) / 2);
}

struct noise noise_make(const struct land *land, unsigned layer, double frequency, int octaves,
                        double gain)
{
    const double per_tile = frequency / noise_span(land);
    const int32_t period = (int32_t)maths_max(1, per_tile * land->width + 0.5);

    return (struct noise){
        .key = random_bits(random_key(land->climate.terrain_seed, 0, PURPOSE_LAND), layer),
        .period = period,
        .per_x = (double)period / land->width,
        .per_y = per_tile,
        .octaves = octaves,
        .gain = gain,
    };
}

static double corner(uint64_t key, int32_t column, int32_t row, double dx, double dy)
{
    const uint64_t place = (uint64_t)(uint32_t)row << 32 | (uint32_t)column;
    const double *gradient = gradients[random_bits(key, place) >> 61];

    return gradient[0] * dx + gradient[1] * dy;
}

static double fade(double t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

static double octave(uint64_t key, int32_t period, double x, double y)
{
    x = maths_wrap(x, period);

    const int32_t west = (int32_t)x, east = west + 1 < period ? west + 1 : 0;
    const int32_t north = (int32_t)y - (y < 0);
    const double dx = x - west, dy = y - north, across = fade(dx);
    const double a = corner(key, west, north, dx, dy), b = corner(key, east, north, dx - 1, dy);
    const double c = corner(key, west, north + 1, dx, dy - 1);
    const double d = corner(key, east, north + 1, dx - 1, dy - 1);
    const double top = a + (b - a) * across, bottom = c + (d - c) * across;

    return top + (bottom - top) * fade(dy);
}

double noise_at(const struct noise *noise, double x, double y)
{
    double sum = 0, weight = 1;

    x *= noise->per_x;
    y *= noise->per_y;
    for (int i = 0; i < noise->octaves; i++) {
        const uint64_t key = random_bits(noise->key, (uint64_t)i);
        /* Noise is 0 on its lattice, so each octave's is moved by its own amount. */
        const double shift_x = (double)(key & 255) / 256, shift_y = (double)(key >> 56) / 256;

        sum += weight * octave(key, noise->period << i, x + shift_x, y + shift_y);
        weight *= noise->gain;
        x *= 2;
        y *= 2;
    }
    return sum;
}
