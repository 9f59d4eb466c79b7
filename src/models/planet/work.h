/* What the phases of a tick share. None of it outlasts a tick, but for the two indexes. */
#ifndef MODELS_PLANET_WORK_H
#define MODELS_PLANET_WORK_H

#include "engine/claims.h"
#include "engine/grid.h"
#include "models/planet/fetch.h"
#include "models/planet/path.h"
#include "models/planet/planet.h"

enum purpose {
    PURPOSE_FOUND = PURPOSE_FIRST,
    PURPOSE_SOW,
    PURPOSE_GROW,
    PURPOSE_ROOT,
    PURPOSE_POLLINATE,
    PURPOSE_DECIDE,
    PURPOSE_CHASE,
    PURPOSE_QUEUE,
    PURPOSE_FEED,
    PURPOSE_LITTER,
    PURPOSE_BIRTH,
    PURPOSE_RELEASE,
};

#define NOBODY UINT32_MAX

/* Inbreeding: the chance that a selfed seed sprouts, and the share of its reserve that a selfed
 * newborn keeps. */
#define SELFED_VIGOUR 0.45

enum { MOST_IN_LITTER = 8, PLOTS_IN_BLOCK = 16 };

enum meal { MEAL_NONE, MEAL_PLANTS, MEAL_FRESH, MEAL_ROTTEN };
enum intent { INTENT_NONE, INTENT_CHASE, INTENT_NEW_CHASE, INTENT_BREED };

/* What an animal has decided in this tick. */
struct turn {
    double x, y; /* Where it moves to. */
    uint32_t row, tile;
    uint32_t other; /* The row of its prey or mate. */
    uint32_t next;  /* The turn after it in the queue on its tile. */
    uint8_t meal, intent, cause;
    bool calls;         /* Its kin, to a new chase. */
    uint8_t picks;      /* Ripe seeds: bit 2 x slot for a fruit, and the next for a burr. */
    uint8_t eaten_slot; /* Plus 1, for the few meals that the food web samples. */
    bool alarms;
    bool serves; /* It came first to its tile, and so its thread feeds the whole queue. */

    /* What feeding needs to know of the animal, so that it need not look at its build again. */
    float bites[PLOT_SLOTS][FOOD_FRESH]; /* In quanta. Of meat, only the first. */
    float keeps[PLOT_SLOTS], keeps_fruit;
    float capacity;
    int64_t growth;
    uint64_t trail;
};

/* A seed at the end of its journey. */
struct landing {
    uint64_t mother, draw;
    int64_t energy;
    uint32_t plant, seed; /* The row that holds its mother's genome; the other is NOBODY. */
    uint32_t origin, tile, slot, father;
    float hardiness;
    uint8_t way;
    bool tramples;
};

struct newborn {
    uint32_t mother, father;
    int64_t body, reserve;
    struct random stream;
};

/* One thread's own. Its books are added up when the tick ends. */
struct worker {
    int64_t flow[ACCOUNT_COUNT][ACCOUNT_COUNT];
    int64_t counts[COUNTER_COUNT];
    struct path_search search;
};

struct work {
    struct grid grid; /* Of the animals. */
    /* An open hash table of rows, by id. An entry counts only while that row has that id. */
    uint32_t *finder;
    size_t finder_size, finder_used;
    size_t cohorts[ANIMAL_TURN]; /* How many animals there are with each remainder of their id. */

    struct worker *workers;
    struct turn *turns;
    struct landing *landings;
    struct newborn *newborns;
    uint32_t *queue; /* For each tile, the last turn to join it, or NOBODY. */
    uint32_t *list;  /* Of rows or turns. */
    struct claims claims, dead, pursuers;
    size_t turn_count, landing_count, sampled_meals;
    size_t worker_room, turn_room, landing_room, newborn_room, queue_room, list_room;
};

static inline void worker_book(struct worker *worker, enum planet_account from,
                               enum planet_account to, int64_t quanta)
{
    worker->flow[from][to] += quanta;
}

FETCHER fetch_parent(const struct organisms *life, size_t row)
{
    fetch_bytes(life->genome[row], sizeof life->genome[row]);
    fetch_bytes(life->markers[row], sizeof life->markers[row]);
}

/* What the record of a death reads. */
FETCHER fetch_pedigree(const struct population *all, size_t row)
{
    FETCH(&all->birth_tick[row]);
    FETCH(&all->parent1[row]);
    FETCH(&all->parent2[row]);
    FETCH(&all->species[row]);
    FETCH(&all->offspring[row]);
}

/* Two draws with mean 0 and standard deviation 1, bell-shaped enough for a heading or an offset. */
static inline void random_scatter(struct random *stream, double *first, double *second)
{
    const uint64_t bits = random_next(stream);
    const uint64_t pairs = (bits & 0x00ff00ff00ff00ff) + ((bits >> 8) & 0x00ff00ff00ff00ff);

    *first = ((int32_t)(pairs & 0xffff) + (int32_t)((pairs >> 16) & 0xffff) - 510) * (1 / 147.8);
    *second = ((int32_t)((pairs >> 32) & 0xffff) + (int32_t)(pairs >> 48) - 510) * (1 / 147.8);
}

/* Makes room for all that the next tick could add. */
bool work_reserve(struct world *world);
/* Adds the workers' books and counts to the world's. */
void work_settle(struct world *world);
void work_free(struct work *work);

/* Whether a state that came from outside is safe to run and to show. */
bool planet_check_state(const struct planet *planet, struct error *error);

/* index.c */
bool index_reserve(struct planet *planet, size_t animal_count);
void index_rebuild(struct planet *planet);
/* These three keep the indexes true as an animal comes, moves and goes. */
void index_add(struct planet *planet, size_t row);
void index_remove(struct planet *planet, size_t row);
/* Sorts the grid, now and then the rows too, and lists the turns of this tick. */
void index_refresh(struct world *world);

static inline void index_move(struct planet *planet, size_t row, double x, double y)
{
    planet->animals.x[row] = x;
    planet->animals.y[row] = y;
    planet->work->grid.bucket[row] = grid_bucket(&planet->work->grid, x, y);
}

/* The phases, in order. Moving leaves the chases in `claims`, and feeding leaves the matings. */
void plants_grow(struct world *world);
void seeds_root(struct world *world);
void animals_decide(struct world *world);
void animals_move(struct world *world);
void animals_fight(struct world *world);
void animals_feed(struct world *world);
void animals_breed(struct world *world);
void animals_bury(struct world *world);

/* Starts the life of a new row that has its genome, build, place and energy. */
void animal_start(struct world *world, size_t row, struct birth birth, struct random *stream);
/* Frees a plant's slot. Its energy is lost as heat. */
void plant_die(struct world *world, size_t row, unsigned cause);
/* Marks a living animal for animals_bury. Any thread may call this, and those below it. */
void animal_doom(struct planet *planet, size_t row, unsigned cause);
void animal_end_chase(const struct world *world, size_t row);
/* Puts a turn in the queue of its tile. */
void animal_queue(const struct planet *planet, uint32_t index);
/* A plant lets a seed go. */
void seeds_release(const struct world *world, struct worker *worker, size_t plant,
                   enum dispersal way, struct random *stream);
/* An animal takes one of a plant's ripe seeds along. */
void seeds_board(const struct world *world, struct worker *worker, size_t plant, enum dispersal way,
                 size_t animal);

#endif
