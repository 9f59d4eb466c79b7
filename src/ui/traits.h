/* A model's genes, and how they are spread among the living. */
#ifndef UI_TRAITS_H
#define UI_TRAITS_H

#include "engine/world.h"

static inline size_t traits_count(const struct world *world)
{
    return world->genomes_table->column_count - ORGANISM_PREFIX_COLUMNS;
}

/* Its name and help. */
static inline const struct table_column *traits_column(const struct world *world, size_t trait)
{
    return &world->genomes_table->columns[ORGANISM_PREFIX_COLUMNS + trait];
}

/* Where a value lies in its range, from 0 to 1. */
double traits_share(const struct world *world, size_t trait, double value);

enum { SURVEY_BINS = 24 };

/* One trait, in a sample. Its bins divide its whole range. */
struct spread {
    double low, high;         /* Its range. */
    double least, mean, most; /* The mean is NaN where nobody has it. */
    int counts[SURVEY_BINS];
};

struct survey {
    int bins;
    struct spread traits[MAX_TRAITS];
};

/* Samples a few hundred of a population: of one species, or with 0 of all. The same organisms are
 * taken from tick to tick, so the figures keep still. */
void survey_take(struct survey *survey, const struct world *world, size_t population,
                 uint32_t species, int bins);
int survey_bin(const struct survey *survey, size_t trait, double value);

#endif
