/* The table `frequencies`, for a model that has markers to list among its own. */
#ifndef ENGINE_GENETICS_FREQUENCIES_H
#define ENGINE_GENETICS_FREQUENCIES_H

#include "engine/table/table.h"

extern const struct field frequency_fields[5];
void frequencies_emit(const struct world *world, struct row *row);

/* clang-format off */
#define FREQUENCIES_TABLE \
    { .name = "frequencies", .help = "Each allele of each neutral marker, in each species", \
      .fields = FIELDS(frequency_fields), .emit = frequencies_emit }
/* clang-format on */

#endif
