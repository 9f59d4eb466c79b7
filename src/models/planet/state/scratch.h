/* Scratch space, in which one phase of a tick leaves things for the next. None outlasts the tick.
 */
#ifndef MODELS_PLANET_STATE_SCRATCH_H
#define MODELS_PLANET_STATE_SCRATCH_H

#include "engine/claims.h"
#include "models/planet/land/path.h"
#include "models/planet/state/state.h"

enum { MOST_IN_LITTER = 8 };

enum meal { MEAL_NONE, MEAL_PLANTS, MEAL_FRESH, MEAL_ROTTEN };
enum intent { INTENT_NONE, INTENT_CHASE, INTENT_NEW_CHASE, INTENT_BREED };

/* What an animal has decided to do in this tick. The later phases carry it out. */
struct turn {
    double x, y; /* Where it moves to. */
    uint32_t row, tile;
    uint32_t other; /* The row of its prey or mate. */
    uint32_t next;  /* The next turn in the feeding queue of its tile. */
    uint8_t meal, intent;
    uint8_t cause; /* Of its death, if it dies instead of acting; else 0. */
    bool calls;    /* Whether it calls its kin to a new chase. */
    uint8_t picks; /* The ripe seeds that it takes: bit 2 x slot for fruit, the next for a burr. */
    bool alarms;   /* Whether it leaves an alarm scent. */
    uint8_t side_tiles; /* From which it browses, after its meal. */
    bool leads_queue;   /* It joined its tile's queue first, so its thread feeds the whole queue. */

    /* What feeding needs of its phenotype is copied here, which saves a cache miss. */
    float bites[PATCH_SLOTS][FOOD_FRESH]; /* In quanta. A meal of meat uses only the first. */
    float assimilation[PATCH_SLOTS], fruit_assimilation;
    float capacity;
    int64_t growth; /* In quanta; below 0 if it shrinks. */
    uint64_t trail;
};

/* A seed that comes to the ground in this tick. */
struct landing {
    uint64_t mother, draw;
    int64_t energy;
    /* Its mother's genome is in a row of the plants or of the seeds. The other is NO_INDEX. */
    uint32_t plant, seed;
    uint32_t origin, tile; /* Where its mother stood, and where it lands. */
    uint32_t slot, father; /* Rows of the plants, or NO_INDEX. */
    float persistence;
    uint8_t mode;
    bool in_dung;
};

struct newborn {
    uint32_t mother, father;
    int64_t body, reserve;
    struct random stream;
};

/* What one thread keeps to itself. Its energy flows and counts are added up when the tick ends. */
struct worker {
    int64_t flow[ACCOUNT_COUNT][ACCOUNT_COUNT];
    int64_t counts[COUNTER_COUNT];
    struct path_search search;
};

struct scratch {
    struct worker *workers;
    struct turn *turns;
    struct landing *landings;
    struct newborn *newborns;
    uint32_t *queue; /* For each tile, the last turn to join its feeding queue, or NO_INDEX. */
    uint32_t *list;  /* Rows or turns, as each phase needs. */
    /* Holds seeds' claims to slots; then the chases, from moving to fighting; and then the
     * matings, from feeding to breeding. */
    struct claims claims;
    struct claims dead;     /* The rows that are to be freed. */
    struct claims pursuers; /* See packs.c. */
    size_t turn_count, landing_count, browser_count;
    size_t worker_capacity, turn_capacity, landing_capacity, newborn_capacity, queue_capacity,
        list_capacity;
};

/* Books a transfer of energy between two accounts. */
static inline void worker_book(struct worker *worker, enum planet_account from,
                               enum planet_account to, int64_t quanta)
{
    worker->flow[from][to] += quanta;
}

/* Makes room, here and in the stores, for all that the next tick could add. */
bool scratch_reserve(struct world *world);
/* Adds each worker's energy flows and counts to the world's. */
void scratch_collect_totals(struct world *world);
void scratch_free(struct scratch *scratch);

#endif
