/* The entries of a chronicle, and what those who write them share. */
#ifndef ENGINE_CHRONICLE_ENTRIES_H
#define ENGINE_CHRONICLE_ENTRIES_H

#include "engine/world.h"

enum chronicle_kind {
    CHRONICLE_SUMMARY,
    CHRONICLE_ERA,
    CHRONICLE_MASS_EXTINCTION,
    CHRONICLE_RADIATION,
    CHRONICLE_FIRST,
    CHRONICLE_LAST,
    CHRONICLE_RECORD,
    CHRONICLE_INTERVENTION,
    CHRONICLE_KINDS,
};

extern const char *const chronicle_kind_names[CHRONICLE_KINDS];

enum { CHRONICLE_TEXT_SIZE = 256 };

struct chronicle_entry {
    enum chronicle_kind kind;
    int64_t tick, end_tick; /* Equal for what happened at one tick. */
    uint32_t species;       /* 0 for none. */
    double weight;          /* How much it matters, from 0 to 1. */
    size_t rank;            /* By weight, from 1. */
    char text[CHRONICLE_TEXT_SIZE];
};

struct chronicle {
    int64_t since;
    struct chronicle_entry *entries;
    size_t count;
};

/* An entry that ends before the chronicle starts is left out. */
void chronicle_add(struct chronicle *chronicle, struct chronicle_entry entry, const char *format,
                   ...) PRINTF_LIKE(3);

/* A species that ends sooner than this is short-lived. The chronicle counts it and never names it.
 */
int64_t chronicle_short_life(const struct world *world);
bool chronicle_is_short_lived(const struct world *world, size_t row);
/* The tick at which a species ended, or the next one if it lives. */
int64_t chronicle_end_of(const struct world *world, size_t row);
/* Its way of life, or else its diet. */
const char *chronicle_way_of_life(const struct lineage *lineage, size_t row);

#endif
