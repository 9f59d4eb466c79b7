#include "models/planet/animals/feeding/bites.h"

/* The food on a tile at which a bite is half of its greatest size, in units of energy. */
#define HALF_BITE_FOOD 25.0F
/* The mass of an animal that can crop half of the leaves on the ground. Smaller ones crop more. */
#define GROUND_MASS 2.0F
/* The greatest share of a plant that one animal eats in a turn. */
#define GREATEST_BITE 0.5F
/* The worst toxin, or the worst thorns, shrink a bite to 1 / (1 + this). Toxin spoils it too. */
#define TOXIN_DETERS 3.0F
#define THORNS_DETER 5.0F
/* An animal reaches into crowns as if its mass were this many times its adult mass, without skill
 * in climbing; and the greatest skill adds this. The young get what their elders pull down, or else
 * they would starve at the size that is too large for the ground and too small for the crowns. */
#define GROUND_REACH 1.1F
#define CLIMBING_REACH 0.8F
/* The mass at which a body climbs half as well as a light one. */
#define CLIMBING_MASS 6.0F
/* The share of fruit that it overlooks when the colour is as far as can be from those it sees best.
 */
#define COLOUR_OVERLOOKED 1.0F

_Static_assert(2 * PATCH_SLOTS == LANES, "an offer has a lane for each slot of two tiles");

/* The plants of a tile, and the share of its bite that the animal keeps there. */
struct stand {
    const int64_t (*tissues)[TISSUE_COUNT];
    const struct foliage *foliage;
    float ease;
};

static inline struct stand stand_on(const struct agent *agent, size_t tile)
{
    static const int64_t no_tissues[PATCH_SLOTS][TISSUE_COUNT];
    static const struct foliage no_foliage[PATCH_SLOTS];
    const struct plants *plants = &agent->planet->plants;
    const size_t patch = planet_patch(agent->planet, tile);

    if (patch == NO_PATCH)
        return (struct stand){ no_tissues, no_foliage, 0 };
    return (struct stand){ &plants->tissues[patch * PATCH_SLOTS],
                           &plants->foliage[patch * PATCH_SLOTS],
                           walker_ease(agent->walker.swimming, &agent->planet->land, tile) };
}

static inline lanes energy_in(struct stand a, struct stand b, enum tissue tissue)
{
    return (lanes){ (float)a.tissues[0][tissue], (float)a.tissues[1][tissue],
                    (float)b.tissues[0][tissue], (float)b.tissues[1][tissue] } *
           (float)(1 / ENERGY_QUANTA);
}

#define FOLIAGE(a, b, member)                                                                      \
    ((lanes){ (a).foliage[0].member, (a).foliage[1].member, (b).foliage[0].member,                 \
              (b).foliage[1].member })

/* Intake levels off as food grows (a type II response). */
void bites_assess(const struct agent *agent, size_t first_tile, size_t second_tile,
                  struct offer *offer)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    const struct stand a = stand_on(agent, first_tile), b = stand_on(agent, second_tile);
    const float mass = agent->mass, reach = maths_maxf(agent->metabolic_mass, 1);
    const float tiles = (float)(int32_t)bites_tile_count(agent);
    const float stature =
        phenotype->adult_mass * (GROUND_REACH + CLIMBING_REACH * phenotype->climbing *
                                                    CLIMBING_MASS / (CLIMBING_MASS + mass));
    const lanes crown_mass = FOLIAGE(a, b, crown_mass), colour = FOLIAGE(a, b, colour);
    const lanes toxin = FOLIAGE(a, b, toxin) * phenotype->toxin_harm;
    const lanes thorns = FOLIAGE(a, b, thorns) * phenotype->thorn_harm;
    const lanes hindrance = (1 + TOXIN_DETERS * toxin) * (1 + THORNS_DETER * thorns) *
                            (1 + FOLIAGE(a, b, toughness) * phenotype->tough_harm);
    const lanes appetite = (lanes){ a.ease, a.ease, b.ease, b.ease } * agent->metabolic_mass;

    /* The shares of the leaves on the ground, of the crown and of the fruit that it can get at. */
    const float low = GROUND_MASS * GROUND_MASS / (GROUND_MASS * GROUND_MASS + mass * mass);
    const lanes high = stature * stature / (stature * stature + crown_mass * crown_mass);
    const lanes seen = 1 - COLOUR_OVERLOOKED / 2 *
                               (lanes_abs(colour - phenotype->colour[0]) +
                                lanes_abs(colour - phenotype->colour[1]));

    const lanes leaves = low * energy_in(a, b, TISSUE_LEAF) + high * energy_in(a, b, TISSUE_CROWN);
    const lanes fruit = lanes_sum_pairs(seen * energy_in(a, b, TISSUE_FRUIT));
    const lanes leaf_share =
        lanes_at_most(appetite * (phenotype->bite * reach / tiles) /
                          ((HALF_BITE_FOOD + reach * lanes_sum_pairs(leaves)) * hindrance),
                      GREATEST_BITE);
    const lanes fruit_share =
        lanes_at_most(appetite * phenotype->fruit_bite / (HALF_BITE_FOOD + fruit), GREATEST_BITE);

    *offer = (struct offer){
        .bites = { low * leaf_share, high * leaf_share, seen * fruit_share },
        .toxin = toxin,
        .thorns = thorns,
        .leaf = lanes_sum_pairs(leaves * leaf_share) * (phenotype->assimilation[FOOD_LEAF] * tiles),
        .fruit = fruit * fruit_share * phenotype->assimilation[FOOD_FRUIT],
        .fruit_share = fruit_share,
    };
}
