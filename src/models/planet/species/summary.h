/* What a group of organisms is like, and how it lives. */
#ifndef MODELS_PLANET_SPECIES_SUMMARY_H
#define MODELS_PLANET_SPECIES_SUMMARY_H

#include "models/planet/state/state.h"

/* Means over the members. They are summed as integers, so the order of rows does not matter. */
struct summary {
    size_t count;
    bool rooted;
    enum diet diet;
    double genes[GENE_COUNT]; /* Expressed. */
    double heterozygosity;    /* The share of markers whose two alleles differ. */
    double fertile_share;     /* Of the pairs in a sample. Only summary_of_species sets it. */
    double generation, temperature;
    double in_water;  /* The share of them that are in a lake or the sea. */
    enum biome biome; /* In which most of them stand. */

    double mass, meat_share; /* The mass is that of an adult. */
    double damage[DAMAGE_COUNT], covering[COVERING_COUNT];
    double eaten[FOOD_COUNT]; /* Shares of all that they have eaten; all 0 if that is nothing. */
    double deeds[DEED_COUNT]; /* Totals. */

    double dispersal_shares[DISPERSAL_COUNT];
};

void summary_of_rows(struct summary *summary, const struct world *world, size_t population,
                     const uint32_t *rows, size_t count);
/* Of every living member. With none, `count` is 0. */
void summary_of_species(struct summary *summary, const struct world *world, uint32_t species);

/* The index of the greatest value. The first wins a tie. */
size_t index_of_max(const double *shares, size_t count);

/* The names of diets and statures only describe; no rule reads them. */
#define OMNIVORE_FROM 0.15 /* Shares of meat in the energy that an animal has eaten. */
#define OMNIVORE_TO 0.85
/* An animal counts as having eaten this much energy of what its gut is best at, so that it has a
 * diet from birth and one odd meal does not change it. */
#define DIET_PRIOR 10.0
#define SHRUB_FROM 0.3 /* Values of the gene height. */
#define TREE_FROM 0.45

static inline enum diet diet_of_meat_share(double share)
{
    return share < OMNIVORE_FROM ? DIET_HERBIVORE
           : share > OMNIVORE_TO ? DIET_CARNIVORE
                                 : DIET_OMNIVORE;
}

static inline enum diet diet_of_gut(double meat_share)
{
    return meat_share > 0.5 ? DIET_CARNIVORE : DIET_HERBIVORE;
}

/* `meat` and `all` are the energy that one animal has eaten, or the means of a group. */
static inline enum diet diet_of_meals(double meat, double all, double gut_meat_share)
{
    const double expected = diet_of_gut(gut_meat_share) == DIET_CARNIVORE ? DIET_PRIOR : 0;

    return diet_of_meat_share((meat + expected) / (all + DIET_PRIOR));
}

static inline double animal_meat_eaten(const struct animals *animals, size_t row)
{
    return (double)animals->eaten[row][FOOD_FRESH] + animals->eaten[row][FOOD_ROTTEN];
}

static inline double animal_food_eaten(const struct animals *animals, size_t row)
{
    const float *eaten = animals->eaten[row];

    return animal_meat_eaten(animals, row) + eaten[FOOD_LEAF] + eaten[FOOD_CROWN] +
           eaten[FOOD_FRUIT];
}

static inline enum diet animal_diet(const struct animals *animals, size_t row)
{
    return diet_of_meals(animal_meat_eaten(animals, row), animal_food_eaten(animals, row),
                         animals->phenotype[row].meat_share);
}

enum stature { STATURE_HERB, STATURE_SHRUB, STATURE_TREE };

static inline enum stature stature_of(double height)
{
    return height < SHRUB_FROM ? STATURE_HERB : height < TREE_FROM ? STATURE_SHRUB : STATURE_TREE;
}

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
