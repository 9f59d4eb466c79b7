/*
 * The plotted series, in bounded memory: every number in `stats`, each trait's mean in each
 * population (of some hundreds of its members, if it is larger), and each species' count. They are
 * sampled on the model's fixed schedule.
 */
#ifndef ENGINE_HISTORY_H
#define ENGINE_HISTORY_H

#include "engine/store.h"

struct world;

enum { HISTORY_POINTS = 256, HISTORY_EXTINCT_KEPT = 64 };

enum series_kind { SERIES_STAT, SERIES_TRAIT, SERIES_SPECIES };

enum history_span {
    SPAN_RECENT, /* The latest samples. */
    SPAN_ALL,    /* From tick 0, at an interval that doubles whenever the points run out. */
};

/* A row is a series, named "herbivores", "animals.size" or "species.12". */
struct history {
    struct rows rows;
    char (*name)[NAME_SIZE];
    uint8_t *kind;
    uint32_t *species;
    float (*recent)[HISTORY_POINTS];
    float (*all)[HISTORY_POINTS];
};

/* Point i is at first_tick + i x interval. A value is NaN where it is not defined. */
struct series {
    int64_t first_tick, interval;
    size_t count;
    float values[HISTORY_POINTS];
};

/* A series' row, or NO_ROW. */
size_t history_find(const struct history *history, const char *name);
size_t history_find_species(const struct history *history, uint32_t species);
void history_read(const struct world *world, size_t row, enum history_span span,
                  struct series *series);

/* For the engine: takes a sample if one is due. */
void history_sample(struct world *world);

#endif
