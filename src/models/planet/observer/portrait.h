/* What a group of organisms is like, and how it lives. */
#ifndef MODELS_PLANET_OBSERVER_PORTRAIT_H
#define MODELS_PLANET_OBSERVER_PORTRAIT_H

#include "models/planet/planet.h"

/* Means over its members. They are summed as whole numbers, so the order of rows is of no account.
 */
struct portrait {
    size_t count;
    bool rooted;
    enum diet diet;
    double genes[GENE_COUNT]; /* Expressed. */
    double heterozygosity;    /* The share of markers whose two alleles differ. */
    double generation, temperature;
    enum biome biome; /* In which most of them stand. */

    double mass, meat_share; /* The mass is that of an adult. */
    double damage[DAMAGE_COUNT], covering[COVERING_COUNT];
    double eaten[FOOD_COUNT]; /* Shares of all that they have eaten; all 0 if that is nothing. */
    double deeds[DEED_COUNT]; /* Totals. */

    double ways[DISPERSAL_COUNT];
};

extern const char *const food_names[FOOD_COUNT];

void portrait_of_rows(struct portrait *portrait, const struct world *world, size_t population,
                      const uint32_t *rows, size_t count);
/* Of every living member. With none, `count` is 0. */
void portrait_of_species(struct portrait *portrait, const struct world *world, uint32_t species);

/* The index of the greatest of some shares. */
size_t portrait_leader(const double *shares, size_t count);

static inline enum diet diet_of_meat_share(double share)
{
    return share < 0.4 ? DIET_HERBIVORE : share > 0.6 ? DIET_CARNIVORE : DIET_OMNIVORE;
}

enum stature { STATURE_HERB, STATURE_SHRUB, STATURE_TREE };

static inline enum stature stature_of(double height)
{
    return height < 0.4 ? STATURE_HERB : height < 0.6 ? STATURE_SHRUB : STATURE_TREE;
}

static inline const struct organisms *planet_life(const struct planet *planet, size_t population)
{
    return population == POPULATION_PLANTS ? &planet->plants.life : &planet->animals.life;
}

/* The tile on which an organism stands. */
size_t portrait_tile(const struct planet *planet, size_t population, size_t row);
double portrait_heterozygosity(const uint32_t markers[MARKERS]);

/* A mean whose terms may come in any order. */
struct mean {
    int64_t sum, count; /* The sum is in 65,536ths. */
};

static inline void mean_add(struct mean *mean, double value)
{
    mean->sum += (int64_t)(value * 65536);
    mean->count++;
}

/* NaN for no terms. */
static inline double mean_of(struct mean mean)
{
    return mean.count > 0 ? (double)mean.sum / 65536 / (double)mean.count : NAN;
}

#endif
