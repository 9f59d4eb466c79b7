/* How often each mechanism has fired. No rule reads these. */
#ifndef MODELS_PLANET_COUNTERS_H
#define MODELS_PLANET_COUNTERS_H

#include "engine/organism.h"

/* Saves hold the numbers of these three lists: add at the end. */
enum behaviour {
    BEHAVIOUR_REST,
    BEHAVIOUR_FLEE,
    BEHAVIOUR_MATE,
    BEHAVIOUR_DRINK,
    BEHAVIOUR_HUNT,
    BEHAVIOUR_SCAVENGE,
    BEHAVIOUR_WANDER,
    BEHAVIOUR_EAT_FRUIT,
    BEHAVIOUR_GRAZE,
    BEHAVIOUR_COUNT,
};

enum dispersal {
    DISPERSAL_GRAVITY,
    DISPERSAL_WIND,
    DISPERSAL_POD,
    DISPERSAL_RUNNER,
    DISPERSAL_FRUIT,
    DISPERSAL_BURR,
    DISPERSAL_COUNT,
};

enum planet_cause {
    CAUSE_STARVED = CAUSE_FIRST,
    CAUSE_OLD_AGE,
    CAUSE_KILLED,
    CAUSE_WOUNDS,
    CAUSE_THIRST,
    CAUSE_WITHERED,
    CAUSE_PLANT_AGE,
    CAUSE_TRAMPLED,
    CAUSE_END,
};

enum damage { DAMAGE_PIERCING, DAMAGE_SLASHING, DAMAGE_BLUNT, DAMAGE_COUNT };
enum covering { COVERING_FUR, COVERING_SCALES, COVERING_SHELL, COVERING_COUNT };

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
extern const char *const dispersal_names[DISPERSAL_COUNT];
extern const char *const damage_names[DAMAGE_COUNT];
extern const char *const covering_names[COVERING_COUNT];

void counter_name(size_t counter, char name[NAME_SIZE]);
const char *counter_help(size_t counter);

#endif
