/* A claim is one row's bid to act on another, such as to eat it. Claims are collected and then
 * sorted, so that the outcome does not depend on which thread or row came first. The same list also
 * serves to sort rows by any key. */
#ifndef ENGINE_CLAIMS_H
#define ENGINE_CLAIMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/parallel.h"

struct claim {
    uint64_t target; /* What is claimed: a row, a tile, or 0 for a plain list. */
    uint64_t draw;   /* The lowest goes first. Use the id, or random_bits(key, id). */
    uint32_t row;    /* The claimant. */
    uint32_t detail;
};

struct claims {
    struct claim *list;
    size_t count, capacity;
};

bool claims_reserve(struct claims *claims, size_t count);
/* Room should have been reserved: it exits if it has to grow and cannot. */
void claims_add(struct claims *claims, struct claim claim);
/* For several threads at once, in room that has been reserved. */
static inline void claims_add_shared(struct claims *claims, struct claim claim)
{
    claims->list[parallel_take(&claims->count)] = claim;
}

/* Sorts by target, then by draw, then by detail. It allocates nothing. */
void claims_sort(struct claims *claims);
/* Empties the list, and returns its rows in order, as rows_permute takes them. They are good until
 * the next claim is added. */
const uint32_t *claims_take_rows(struct claims *claims);
void claims_free(struct claims *claims);

/* After sorting: whether claim `index` is the first on its target. */
static inline bool claims_wins(const struct claims *claims, size_t index)
{
    return index == 0 || claims->list[index].target != claims->list[index - 1].target;
}

#endif
