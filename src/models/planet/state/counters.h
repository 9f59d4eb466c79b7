/* How often each mechanism has fired. No rule reads these. */
#ifndef MODELS_PLANET_STATE_COUNTERS_H
#define MODELS_PLANET_STATE_COUNTERS_H

#include "models/planet/state/animals.h"
#include "models/planet/state/plants.h"

/* Causes of death. Saves hold these numbers: add at the end. */
enum planet_cause {
    CAUSE_STARVED = CAUSE_FIRST,
    CAUSE_OLD_AGE,
    CAUSE_KILLED,
    CAUSE_WOUNDS,
    CAUSE_THIRST,
    CAUSE_WITHERED,
    CAUSE_PLANT_AGE,
    CAUSE_TRAMPLED,
    CAUSE_DROWNED,
    CAUSE_END,
};

/* Each of the first four starts a run of counters, one for each member of another list. */
enum counter {
    COUNTER_DEATHS, /* Plus the cause, less CAUSE_FIRST. */
    COUNTER_TURNS = COUNTER_DEATHS + CAUSE_END - CAUSE_FIRST, /* Plus the behaviour. */
    COUNTER_KILLS = COUNTER_TURNS + BEHAVIOUR_COUNT,          /* Plus the type of damage. */
    COUNTER_ROOTED = COUNTER_KILLS + DAMAGE_COUNT,            /* Plus the way of dispersal. */
    COUNTER_DECISIONS = COUNTER_ROOTED + DISPERSAL_COUNT,
    COUNTER_PATH_SEARCHES,
    COUNTER_PREY_TRAILS,
    COUNTER_MATE_TRAILS,
    COUNTER_HERD_TRAILS,
    COUNTER_ALARMS,
    COUNTER_CHASES,
    COUNTER_STRIKES,
    COUNTER_AMBUSH_KILLS,
    COUNTER_PACK_KILLS,
    COUNTER_WOUNDS_HEALED,
    COUNTER_MATINGS,
    COUNTER_POLLINATIONS,
    COUNTER_SELFINGS,
    COUNTER_SEEDS_WOKEN,
    COUNTER_MISFITS,
    COUNTER_POISONINGS,
    COUNTER_PRICKS,
    COUNTER_FALLS,
    COUNTER_HYBRID_DEATHS,
    COUNTER_COUNT,
};

struct counter_def {
    const char *name, *help;
};

/* Totals since tick 0. */
struct counters {
    struct rows rows;
    int64_t total[COUNTER_COUNT];
};

extern const struct counter_def counter_defs[COUNTER_COUNT];
extern const char *const cause_names[CAUSE_END - CAUSE_FIRST];

void counter_name(size_t counter, char name[NAME_SIZE]);
const char *counter_help(size_t counter);

#endif
