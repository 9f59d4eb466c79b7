#include "base/random.h"

#include "base/maths.h"

/* Marsaglia's polar method. */
double random_normal(struct random *stream)
{
    for (;;) {
        const uint64_t bits = random_next(stream);
        const double u = (double)(uint32_t)bits * 0x1p-31 - 1;
        const double v = (double)(uint32_t)(bits >> 32) * 0x1p-31 - 1;
        const double square = u * u + v * v;

        if (square < 1 && square > 0)
            return u * sqrt(-2 * maths_log(square) / square);
    }
}

uint64_t random_round(struct random *stream, double mean)
{
    const uint64_t whole = (uint64_t)mean;

    return whole + random_chance(stream, mean - (double)whole);
}
