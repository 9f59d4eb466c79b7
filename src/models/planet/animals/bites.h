/* What an animal can reach of a patch's plants, and how much of that it takes in a turn. */
#ifndef MODELS_PLANET_ANIMALS_BITES_H
#define MODELS_PLANET_ANIMALS_BITES_H

#include "models/planet/animals/agent.h"

/* The food on a tile at which a bite is half of its greatest size, in units of energy. */
#define HALF_BITE_FOOD 25.0F
/* The mass of an animal that can crop half of the leaves on the ground. Smaller ones crop more. */
#define GROUND_MASS 2.0F
/* The greatest share of a plant that one animal eats in a turn. */
#define GREATEST_BITE 0.5F
/* The worst toxin, or the worst thorns, shrink a bite to 1 / (1 + this). */
#define DETERRENCE 4.0F
/* An animal reaches into crowns as if its mass were this many times its own, without skill in
 * climbing; and the greatest skill adds this. */
#define GROUND_REACH 1.1F
#define CLIMBING_REACH 0.8F
/* The mass at which a body climbs half as well as a light one. */
#define CLIMBING_MASS 6.0F
/* The share of fruit that it overlooks when the colour is as far as can be from those it sees best.
 */
#define COLOUR_OVERLOOKED 1.0F

/* A body heavier than 1 reaches the leaves of mass^0.75 tiles. It bites from up to this many, which
 * stand for them all. */
enum { MOST_BROWSED = 17 };

static inline float units_of(int64_t quanta)
{
    return (float)quanta * (float)(1 / ENERGY_QUANTA);
}

/* The share of the food that it takes. Intake levels off as food grows (a type II response). */
static inline float bite_share(float bite, float food)
{
    return bite / (HALF_BITE_FOOD + food);
}

static inline float at_most_a_bite(float share)
{
    return share < GREATEST_BITE ? share : GREATEST_BITE;
}

/* What it would bite off a patch, whose first slot is the row `first`, with a walker's `ease`. */
static inline struct bites bites_of_patch(const struct plants *plants, size_t first,
                                          const struct animal_phenotype *phenotype, float mass,
                                          float ease)
{
    const float metabolic_mass = sqrtf(mass * sqrtf(mass));
    const float reach = metabolic_mass > 1 ? metabolic_mass : 1;
    const float low = GROUND_MASS * GROUND_MASS / (GROUND_MASS * GROUND_MASS + mass * mass);
    const float stature = mass * (GROUND_REACH + CLIMBING_REACH * phenotype->climbing *
                                                     CLIMBING_MASS / (CLIMBING_MASS + mass));
    struct bites bites = { .tiles = reach < MOST_BROWSED ? (unsigned)reach : MOST_BROWSED };
    float leaves = 0, fruit = 0;

#pragma GCC unroll 2
    for (size_t slot = 0; slot < PATCH_SLOTS; slot++) {
        const int64_t *tissues = plants->tissues[first + slot];
        const struct foliage *foliage = &plants->foliage[first + slot];
        const float high =
            stature * stature / (stature * stature + foliage->crown_mass * foliage->crown_mass);
        const float off_first = fabsf(foliage->colour - phenotype->colour[0]);
        const float off_second = fabsf(foliage->colour - phenotype->colour[1]);
        float *amounts = bites.amounts[slot];

        amounts[FOOD_LEAF] = low * units_of(tissues[TISSUE_LEAF]);
        amounts[FOOD_CROWN] = high * units_of(tissues[TISSUE_CROWN]);
        amounts[FOOD_FRUIT] = (1 - COLOUR_OVERLOOKED * (off_first + off_second) / 2) *
                              units_of(tissues[TISSUE_FRUIT]);
        leaves += amounts[FOOD_LEAF] + amounts[FOOD_CROWN];
        fruit += amounts[FOOD_FRUIT];
    }
    const float leaf_share = bite_share(
        phenotype->bite * ease * metabolic_mass * reach / (float)bites.tiles, reach * leaves);

    bites.fruit_share =
        at_most_a_bite(bite_share(phenotype->fruit_bite * ease * metabolic_mass, fruit));
#pragma GCC unroll 2
    for (size_t slot = 0; slot < PATCH_SLOTS; slot++) {
        const struct foliage *foliage = &plants->foliage[first + slot];
        const float share = at_most_a_bite(
            leaf_share / ((1 + DETERRENCE * foliage->toxin * phenotype->toxin_harm) *
                          (1 + DETERRENCE * foliage->thorns * phenotype->thorn_harm) *
                          (1 + foliage->toughness * phenotype->tough_harm)));

        bites.amounts[slot][FOOD_LEAF] *= share;
        bites.amounts[slot][FOOD_CROWN] *= share;
        bites.amounts[slot][FOOD_FRUIT] *= bites.fruit_share;
    }
    return bites;
}

/* Fills in its bites on a tile, and returns what it expects to assimilate from them. It does not
 * foresee that toxin will spoil the meal. */
static inline struct forage bites_assess(const struct agent *agent, size_t tile,
                                         struct bites *bites)
{
    const uint32_t patch = agent->planet->patch_of_tile[tile];
    struct forage worth = { 0, 0 };

    if (patch == NO_PATCH) {
        *bites = (struct bites){ 0 };
        return worth;
    }
    *bites = bites_of_patch(&agent->planet->plants, (size_t)patch * PATCH_SLOTS, agent->phenotype,
                            (float)agent->mass,
                            walker_ease(agent->phenotype->swimming, &agent->planet->land, tile));
    for (size_t slot = 0; slot < PATCH_SLOTS; slot++) {
        worth.leaf += bites->amounts[slot][FOOD_LEAF] + bites->amounts[slot][FOOD_CROWN];
        worth.fruit += bites->amounts[slot][FOOD_FRUIT];
    }
    worth.leaf *= agent->phenotype->assimilation[FOOD_LEAF] * (float)bites->tiles;
    worth.fruit *= agent->phenotype->assimilation[FOOD_FRUIT];
    return worth;
}

/* Writes the bites into a turn, with what the toxin of the patch's plants leaves of the meal. */
static inline void bites_plan(struct turn *turn, const struct foliage foliage[PATCH_SLOTS],
                              const struct animal_phenotype *phenotype, const struct bites *bites)
{
    for (size_t slot = 0; slot < PATCH_SLOTS; slot++) {
        for (size_t food = FOOD_LEAF; food <= FOOD_FRUIT; food++)
            turn->bites[slot][food] = bites->amounts[slot][food] * (float)ENERGY_QUANTA;
        turn->assimilation[slot] =
            phenotype->assimilation[FOOD_LEAF] / (1 + foliage[slot].toxin * phenotype->toxin_harm);
    }
    turn->fruit_assimilation = phenotype->assimilation[FOOD_FRUIT];
}

/* A tile's cover: the energy in its leaves on the ground, which hide the animals there. */
static inline double patch_cover(const struct planet *planet, size_t tile)
{
    const uint32_t patch = planet->patch_of_tile[tile];

    if (patch == NO_PATCH)
        return 0;
    return energy_units(planet->plants.tissues[(size_t)patch * PATCH_SLOTS][TISSUE_LEAF] +
                        planet->plants.tissues[(size_t)patch * PATCH_SLOTS + 1][TISSUE_LEAF]);
}

#endif
