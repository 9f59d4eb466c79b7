/* The table `divergence`, for a model that has markers to list among its own. */
#ifndef ENGINE_GENETICS_DIVERGENCE_H
#define ENGINE_GENETICS_DIVERGENCE_H

#include "engine/table/individual.h"

/* Whom the table compares. Zeroed, or with no query in the row, it is all species. */
struct divergence_query {
    struct organism_filter *among;   /* Those who take part. */
    int64_t sample;                  /* The most of those that are drawn, or 0 for all. */
    struct organism_filter *between; /* Parts them in two, in place of their species. */
};

extern const struct field divergence_fields[7];
void divergence_emit(const struct world *world, struct row *row);

/* clang-format off */
#define DIVERGENCE_TABLE \
    { .name = "divergence", .help = "Fst between each two species, or the two sides of --between", \
      .fields = FIELDS(divergence_fields), .emit = divergence_emit }
/* clang-format on */

#endif
