/* The numbers by which species can be sorted: the columns of `species`, and the means of genes. */
#ifndef UI_INQUIRY_SPECIES_TRAITS_H
#define UI_INQUIRY_SPECIES_TRAITS_H

#include "engine/world.h"

/* The table `species`, with a column added for each gene that it lacks. */
struct species_traits {
    struct table table;
    size_t first_gene;
    size_t genes[TABLE_MAX_COLUMNS]; /* The gene of each added column. */
};

void species_traits_open(struct species_traits *traits, const struct world *world);
/* Returns a column's value for each of lineage.living, or NaN. Free the array. */
double *species_traits_read(const struct species_traits *traits, const struct world *world,
                            size_t column);

#endif
