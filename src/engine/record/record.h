/* The log, and the latest births and deaths. Each entry has a serial number, so that a reader can
 * take only the entries that are new to it. */
#ifndef ENGINE_RECORD_RECORD_H
#define ENGINE_RECORD_RECORD_H

#include "base/error.h"
#include "engine/store.h"

struct world;

/* Saves hold these numbers: add at the end. */
enum event_kind {
    EVENT_SPECIATION,
    EVENT_EXTINCTION,
    EVENT_INTERVENTION,
    EVENT_CLIMATE,
    EVENT_MERGER,
    EVENT_KINDS,
};

extern const char *const event_kind_names[EVENT_KINDS];

enum { EVENT_DETAIL_SIZE = 192, EVENTS_KEPT = 4096, DEATHS_KEPT = 2048 };

/* Oldest first. Past EVENTS_KEPT, the older half is thinned when the next tick starts. */
struct events {
    struct rows rows;
    int64_t *serial, *tick;
    uint8_t *kind;
    uint32_t *species; /* 0 for none. */
    char (*detail)[EVENT_DETAIL_SIZE];
};

/* In order of tick and id. The last row's serial is tally.deaths - 1. All but about DEATHS_KEPT
 * are dropped when the next tick starts. */
struct deaths {
    struct rows rows;
    int64_t *tick, *birth_tick;
    uint64_t *id, *parent1, *parent2;
    uint32_t *species, *offspring;
    uint8_t *cause;
    double *x, *y, *mass; /* NaN in a save of 1.0. */
    uint64_t *killer;
    uint32_t *killer_species;
    uint32_t *genes_read; /* Scratch: 1 plus its place in gene_trends.read, or 0. */
};

/* Founders too, in order of id, and kept as deaths are. The last row's serial is one less than the
 * number that have ever lived. */
struct births {
    struct rows rows;
    int64_t *tick;
    uint64_t *id, *parent1, *parent2;
    uint32_t *species, *generation;
    double *x, *y;
};

/* Totals since tick 0. */
struct tally {
    struct rows rows;
    int64_t births, deaths, events;
    int64_t alive;
    uint32_t species_made;
    uint32_t actions_done; /* How many of the scenario's interventions have started. */
    uint64_t repeats_done; /* How many times they have acted again. */
};

static inline int64_t tally_ever_lived(const struct tally *tally)
{
    return tally->alive + tally->deaths;
}

void record_event(struct world *world, enum event_kind kind, uint32_t species, const char *format,
                  ...) PRINTF_LIKE(4);
const char *record_cause_name(const struct world *world, unsigned cause);

/* For the engine. */
void record_thin(struct world *world);
void record_sort_deaths(struct world *world, size_t first);

#endif
