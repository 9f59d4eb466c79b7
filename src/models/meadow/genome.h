/* Nothing mutates in the meadow, so all that tells a creature from another is its kind and size. */
#ifndef MEADOW_GENOME_H
#define MEADOW_GENOME_H

#include "models/meadow/meadow.h"

struct meadow_genome {
    char kind[NAME_SIZE];
    double radius;
};

enum { MEADOW_GENOME_PARAMS = 2 };

extern const struct param meadow_genome_params[MEADOW_GENOME_PARAMS];

bool meadow_genome_check(const void *values, const void *genome, struct error *error);
void meadow_genome_read(const struct world *world, struct organism organism, void *genome);
void meadow_genome_write(struct world *world, struct organism organism, const void *genome);
bool meadow_genome_release(struct world *world, const void *genome, const char *name, size_t count,
                           double x, double y, struct error *error);

#endif
