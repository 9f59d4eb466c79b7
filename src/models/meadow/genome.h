/* Nothing mutates in the meadow, so a creature's genome is just its kind and its size. */
#ifndef MEADOW_GENOME_H
#define MEADOW_GENOME_H

#include "models/meadow/meadow.h"

struct meadow_genome {
    char kind[NAME_SIZE];
    double radius;
};

enum { MEADOW_GENOME_PARAMS = 2 };

extern const struct param meadow_genome_params[MEADOW_GENOME_PARAMS];

/* The index of the genome's kind, or the number of kinds if there is none of that name. */
size_t meadow_genome_kind(const struct meadow_params *params, const struct meadow_genome *genome);
bool meadow_genome_check(const void *values, const void *genome, struct error *error);
bool meadow_genome_check_edit(const struct world *world, struct organism organism,
                              const void *genome, struct error *error);
void meadow_genome_read(const struct world *world, struct organism organism, void *genome);
void meadow_genome_write(struct world *world, struct organism organism, const void *genome);

#endif
