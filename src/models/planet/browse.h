/* What an animal can reach of a plot's plants, and how much of that it takes in a turn. */
#ifndef MODELS_PLANET_BROWSE_H
#define MODELS_PLANET_BROWSE_H

#include "models/planet/mind.h"

/* The food on a tile at which a bite is half of its greatest size, in units of energy. */
#define HALF_BITE_FOOD 25.0F
/* The mass at which an animal can crop half of the leaves on the ground. */
#define GROUND_MASS 4.0F
/* The most of a plant that goes in one turn. */
#define GREATEST_BITE 0.5F
/* The worst toxin, or the worst thorns, shrink a bite to 1 / (1 + this). */
#define DETERRENCE 4.0F

static inline float browse_units(int64_t quanta)
{
    return (float)quanta * (float)(1 / ENERGY_QUANTA);
}

static inline float browse_share(float bite, float food)
{
    const float share = bite / (HALF_BITE_FOOD + food);

    return share < GREATEST_BITE ? share : GREATEST_BITE;
}

/* `first` is the row of the plot's first slot. */
static inline struct browse browse_plot(const struct plants *plants, size_t first,
                                        const struct build *build, float mass, float m34)
{
    const float low = GROUND_MASS / (GROUND_MASS + mass);
    const float stature = mass * (0.9F + 0.5F * build->climbing);
    struct browse browse = { 0 };
    float leaves = 0, fruit = 0;

#pragma GCC unroll 2
    for (size_t slot = 0; slot < PLOT_SLOTS; slot++) {
        const int64_t *tissues = plants->tissues[first + slot];
        const struct foliage *foliage = &plants->foliage[first + slot];
        const float high =
            stature * stature / (stature * stature + foliage->crown_mass * foliage->crown_mass);
        const float off_first = fabsf(foliage->colour - build->colour[0]);
        const float off_second = fabsf(foliage->colour - build->colour[1]);
        float *bites = browse.bites[slot];

        bites[FOOD_LEAF] = low * browse_units(tissues[TISSUE_LEAF]);
        bites[FOOD_CROWN] = high * browse_units(tissues[TISSUE_CROWN]);
        bites[FOOD_FRUIT] = (1 - 0.8F * (off_first < off_second ? off_first : off_second)) *
                            browse_units(tissues[TISSUE_FRUIT]);
        leaves += bites[FOOD_LEAF] + bites[FOOD_CROWN];
        fruit += bites[FOOD_FRUIT];
    }
    const float leaf_share = browse_share(build->bite * m34, leaves);

    browse.fruit_share = browse_share(build->fruit_bite * m34, fruit);
#pragma GCC unroll 2
    for (size_t slot = 0; slot < PLOT_SLOTS; slot++) {
        const struct foliage *foliage = &plants->foliage[first + slot];
        const float share = leaf_share / ((1 + DETERRENCE * foliage->toxin * build->toxin_harm) *
                                          (1 + DETERRENCE * foliage->thorns * build->thorn_harm) *
                                          (1 + foliage->toughness * build->tough_harm));

        browse.bites[slot][FOOD_LEAF] *= share;
        browse.bites[slot][FOOD_CROWN] *= share;
        browse.bites[slot][FOOD_FRUIT] *= browse.fruit_share;
    }
    return browse;
}

/* As it seems to the animal, which does not reckon with what toxin does to its digestion. */
static inline struct forage browse_worth(const struct mind *mind, size_t tile,
                                         struct browse *browse)
{
    const uint32_t plot = mind->planet->plot_of_tile[tile];
    struct forage worth = { 0, 0 };

    if (plot == NO_PLOT) {
        *browse = (struct browse){ 0 };
        return worth;
    }
    *browse = browse_plot(&mind->planet->plants, (size_t)plot * PLOT_SLOTS, mind->build,
                          (float)mind->mass, (float)mind->m34);
    for (size_t slot = 0; slot < PLOT_SLOTS; slot++) {
        worth.leaf += browse->bites[slot][FOOD_LEAF] + browse->bites[slot][FOOD_CROWN];
        worth.fruit += browse->bites[slot][FOOD_FRUIT];
    }
    worth.leaf *= mind->build->keeps[FOOD_LEAF];
    worth.fruit *= mind->build->keeps[FOOD_FRUIT];
    return worth;
}

/* The leaves on the ground of a tile, which hide what stands there. In units of energy. */
static inline double browse_cover(const struct planet *planet, size_t tile)
{
    const uint32_t plot = planet->plot_of_tile[tile];

    if (plot == NO_PLOT)
        return 0;
    return energy_units(planet->plants.tissues[(size_t)plot * PLOT_SLOTS][TISSUE_LEAF] +
                        planet->plants.tissues[(size_t)plot * PLOT_SLOTS + 1][TISSUE_LEAF]);
}

#endif
