/* The animals' store, and what their genes make of them. */
#ifndef MODELS_PLANET_ANIMALS_H
#define MODELS_PLANET_ANIMALS_H

#include "engine/record/ledger.h"
#include "models/planet/counters.h"
#include "models/planet/genome.h"

enum {
    ANIMAL_TURN = 4, /* Ticks from one of an animal's turns to the next. */
    PATH_STEPS = 16, /* Of a longer route, only this much is kept. */
    SCORE_MAX = 255,
};

/* Energy in a unit of body mass. */
#define BODY_ENERGY 20.0
/* In tiles a tick: no genes give more. */
#define FASTEST_SPEED 1.0

enum need { NEED_SAFETY, NEED_BREEDING, NEED_THIRST, NEED_FATIGUE, NEED_HUNGER, NEED_COUNT };

/* The state within a behaviour. Saves hold these numbers: add at the end. */
enum stage {
    STAGE_STILL,
    STAGE_SEARCH,
    STAGE_TRACK,
    STAGE_STALK,
    STAGE_CHASE,
    STAGE_STRIKE,
    STAGE_EAT,
    STAGE_TRAVEL,
    STAGE_DRINK,
    STAGE_COURT,
    STAGE_RUN,
    STAGE_AVOID,
    STAGE_COUNT,
};

enum food { FOOD_LEAF, FOOD_CROWN, FOOD_FRUIT, FOOD_FRESH, FOOD_ROTTEN, FOOD_COUNT };

enum deed {
    DEED_KILLS,
    DEED_AMBUSH_KILLS,  /* Of unwary prey, after lying still. */
    DEED_PURSUIT_KILLS, /* Of prey that was alert, and ran. */
    DEED_PACK_KILLS,    /* Its own or an ally's, with kin at hand. */
    DEED_HUNTER_KILLS,  /* Of animals that digest more meat than plants. */
    DEED_ESCAPES,       /* Turns spent running from a hunter. */
    DEED_WITHSTOOD,     /* Strikes survived. */
    DEED_COUNT,
};

/* A cache: the expressed genes, in the form in which the rules use them. build.c has the formulas.
 * What every turn reads comes first. */
struct build {
    float speed, camouflage, guard, armour, spines; /* All that a hunter weighs. */
    float adult_mass, breeding_mass;
    float capacity; /* Of the reserve, for a unit of mass. */
    float upkeep;   /* A tick, for a unit of mass^0.75. */
    float best[2], per_breadth, heat_stress, water_loss, per_water;
    float stamina, swimming, climbing, sensitivity, roaming;
    float bite, fruit_bite, keeps[FOOD_COUNT], colour[2];
    float toxin_harm, thorn_harm, tough_harm;
    float aggression, herding, territoriality, dormancy, fur;
    float hungry_below, thirsty_above, tired_above, hurt_above, breeds_above;
    uint32_t own_scent;
    uint8_t trail_ticks, alarm_ticks, wary_ticks;
    float growth; /* The last that every turn reads. */

    float lifespan, meat_share, gut_transit;
    float sight, memory; /* In tiles. */
    float smell, alertness, fear, pack_hunting, grooming;
    float attack, healing;
    float damage[DAMAGE_COUNT], covering[COVERING_COUNT]; /* Shares that add up to 1. */
    float selfing, newborn_share, litter, care;
};

struct animals {
    struct organisms life;
    double *x, *y;
    float *heading_x, *heading_y;    /* Of length 1. */
    int64_t *body, *reserve;         /* In quanta. */
    float *thirst, *fatigue, *wound; /* From 0 to 1. Thirst and wounds kill at 1. */
    uint8_t *home;                   /* The biome of its birth. */
    uint8_t *behaviour, *stage;

    /* Ticks: of its death by old age, and before which it will not breed, hunt or seek water. */
    int64_t *last_tick, *breed_tick, *hunt_tick, *drink_tick;

    uint64_t *quarry;                  /* The prey that it chases, or 0. */
    uint8_t *chase_turns;              /* Spent on that. */
    uint8_t *ambushing;                /* Whether that chase began from lying still. */
    uint64_t *mate;                    /* The one that it is walking to, or 0. */
    float *threat_x, *threat_y;        /* Where its chaser last was. */
    int64_t *threat_tick, *alert_tick; /* Until when it is chased, and alert. */

    /* The rest of a journey: directions from the tile `path_tile`, the next one last. */
    uint8_t (*path)[PATH_STEPS];
    uint8_t *path_length;
    uint32_t *path_tile, *path_goal;

    /* Record. */
    uint8_t (*scores)[NEED_COUNT]; /* Of its last decision, out of SCORE_MAX. */
    float (*eaten)[FOOD_COUNT];    /* Energy kept over its life. */
    uint16_t (*deeds)[DEED_COUNT];

    struct build *build;
    uint8_t *meat; /* That of its kinship, where a search through a crowd can read it quickly. */
    uint8_t *doom; /* Within a tick: 1 plus the cause of its death, or 0. */
};

extern const char *const need_names[NEED_COUNT];
extern const char *const stage_names[STAGE_COUNT];

/* The step of each direction of a path, clockwise from east. */
extern const int8_t direction_x[8], direction_y[8];

const char *behaviour_name(enum behaviour behaviour);

static inline double animal_mass(const struct animals *animals, size_t row)
{
    return (double)animals->body[row] * (1 / (BODY_ENERGY * ENERGY_QUANTA));
}

/* Its reserve, as a share of what it can store. */
static inline double animal_fullness(const struct animals *animals, size_t row)
{
    return energy_units(animals->reserve[row]) /
           (animals->build[row].capacity * animal_mass(animals, row));
}

/* The most that it can do now, in tiles a tick. */
static inline double animal_speed(const struct animals *animals, size_t row)
{
    return animals->build[row].speed * (1 - 0.3F * animals->fatigue[row]) *
           (1 - 0.4F * animals->wound[row]);
}

static inline bool animal_is_kin(const struct planet_params *params, const struct animals *animals,
                                 size_t a, size_t b)
{
    return kinship_eats_alike(params, animals->meat[a], animals->meat[b]) &&
           kinship_is_kin(params, &animals->life.kinship[a], &animals->life.kinship[b]);
}

static inline void animal_note_deed(const struct animals *animals, size_t row, enum deed deed)
{
    if (animals->deeds[row][deed] < UINT16_MAX)
        animals->deeds[row][deed]++;
}

/* Fills in a row's build and kinship from its genome's expressed values. */
void animal_develop(const struct planet_params *params, struct animals *animals, size_t row,
                    const double values[GENE_COUNT]);

#endif
