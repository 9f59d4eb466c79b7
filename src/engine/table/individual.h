/* A table of individuals, joined with the columns of `organisms` and with every gene. The cells of
 * a row are worked out a part at a time, and only if something reads them. */
#ifndef ENGINE_TABLE_INDIVIDUAL_H
#define ENGINE_TABLE_INDIVIDUAL_H

#include "engine/table/condition.h"

/* In the order of their columns. Where two columns share a name, the earlier one is meant. */
enum individual_part {
    PART_IDENTITY, /* Tick, id and species. */
    PART_OWN,
    PART_ORGANISM,
    PART_GENES,
    PART_VIEW, /* A last column `diet`, for a model whose `organisms` has none. */
    PART_COUNT,
};

struct individual {
    struct table table;
    size_t starts[PART_COUNT + 1]; /* The first column of each part. */
    uint8_t part_of[TABLE_MAX_COLUMNS];
    /* Conditions most often ask for these. Wherever they stand, they are filled in with PART_VIEW,
     * which is much quicker than their own part. */
    size_t diet_column, x_column, y_column;
    const struct table_def *organisms, *genomes;

    const struct world *world;
    struct organism organism;
    unsigned filled; /* A bit for each part. */
    struct row row;
};

/* Joins `individual->table`, which is open. A table of other things is left as it is. */
void individual_join(struct individual *individual);
/* Opens `organisms`, and joins it. */
void individual_open(struct individual *individual, const struct model *model);

static inline size_t individual_first_joined(const struct individual *individual)
{
    return individual->starts[PART_ORGANISM];
}

static inline void individual_select(struct individual *individual, const struct world *world,
                                     struct organism organism)
{
    individual->world = world;
    individual->organism = organism;
    individual->filled = 0;
}

/* A cell_source, for the organism that is selected. */
const struct cell *individual_cell(void *individual, size_t column);
/* The living for which a condition holds (all, if it is NULL), in order of id. Free the array. */
struct organism *individuals_where(struct individual *individual, const struct condition *condition,
                                   const struct world *world, size_t *count);

/* A condition on any column of `organisms` and any gene. NULL stands for every organism. */
struct organism_filter;

/* NULL on failure. `params` is as in struct name_search. */
struct organism_filter *organism_filter_parse(const struct model *model, const void *params,
                                              const char *text, struct error *error);
bool organism_filter_holds(struct organism_filter *filter, const struct world *world,
                           struct organism organism);
/* In order of id. Free the array. */
struct organism *organisms_where(const struct world *world, struct organism_filter *filter,
                                 size_t *count);
void organism_filter_free(struct organism_filter *filter);

/* The key of the draws of --sample. It differs from every key that changes a history. */
uint64_t sample_key(const struct world *world, int64_t tick);
/* Keeps the `wanted` whose ids draw lowest under the key, in their order, and returns how many. */
size_t organisms_draw(struct organism *organisms, size_t count, size_t wanted, uint64_t key);

#endif
