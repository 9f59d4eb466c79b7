/* A model's traits, and their distributions among the living. */
#ifndef ENGINE_VIEW_TRAITS_H
#define ENGINE_VIEW_TRAITS_H

#include "engine/world.h"

static inline size_t traits_count(const struct world *world)
{
    return world->genomes_table->column_count - ORGANISM_PREFIX_COLUMNS;
}

/* Returns a trait's name and help. */
static inline const struct table_column *traits_column(const struct world *world, size_t trait)
{
    return &world->genomes_table->columns[ORGANISM_PREFIX_COLUMNS + trait];
}

/* The range that a trait can take. It is never empty. */
void traits_range(const struct world *world, size_t trait, double *low, double *high);
/* Returns where a value lies in the trait's range, from 0 to 1. */
double traits_share(const struct world *world, size_t trait, double value);

struct gene_effect traits_effect(const struct world *world, size_t population, size_t trait,
                                 double value);

enum { SURVEY_BINS = 24 };

/* The distribution of one trait in a sample. The bins divide the trait's whole range. */
struct distribution {
    double low, high;         /* The range that the trait can take. */
    double least, mean, most; /* The mean is NaN where nobody has it. */
    double deviation;         /* The standard deviation. */
    int counts[SURVEY_BINS];
};

struct survey {
    int bins;
    struct distribution traits[MAX_TRAITS];
};

/* Samples a few hundred organisms of one species, or with 0 of the whole population. The same
 * ones are taken from tick to tick, so that the figures do not jitter. */
void survey_take(struct survey *survey, const struct world *world, size_t population,
                 uint32_t species, int bins);
int survey_bin(const struct survey *survey, size_t trait, double value);

#endif
