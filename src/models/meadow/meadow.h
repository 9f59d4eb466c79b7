/* Plants, grazers and hunters as spheres, after Ginger Booth's Gecko. */
#ifndef MEADOW_MEADOW_H
#define MEADOW_MEADOW_H

#include "engine/claims.h"
#include "engine/grid.h"
#include "engine/world.h"
#include "models/meadow/params.h"

enum { MEADOW_PLANTS, MEADOW_ANIMALS, MEADOW_POPULATIONS };

/* The first two accounts are those of the two populations. */
enum meadow_account {
    MEADOW_GULLETS = MEADOW_POPULATIONS,
    MEADOW_GROUND,
    MEADOW_WASTE,
    MEADOW_HEAT,
    MEADOW_LITTER,
    MEADOW_INTERVENTIONS,
};

enum { MEADOW_STARVED = CAUSE_FIRST, MEADOW_EATEN };

enum {
    MEADOW_DRAW_FOUNDER = PURPOSE_FIRST,
    MEADOW_DRAW_VEER,
    MEADOW_DRAW_CHILD,
    MEADOW_DRAW_TIE,
    MEADOW_DRAW_CONTEST,
};

/* How many rows a thread takes at a time. The default field has fewer, and so uses one thread. */
enum { MEADOW_GRAIN = 2048 };

#define MEADOW_NOBODY UINT32_MAX

struct spheres {
    struct population all;
    uint8_t *kind;
    double *x, *y;
    double *heading_x, *heading_y; /* A unit vector. */
    int64_t *volume;
    int64_t *gullet, *digestible; /* Today's food, and the part of it that will become body. */
    int64_t *wakes;               /* The first day on which it is awake. */
    int64_t *bitten;              /* The day after it was last bitten. */
    double *radius;
    uint32_t *target; /* Scratch: the row that it is about to eat. */
    double *amount;   /* Scratch: the size of its bite, or its radius before it grew. */
    int64_t *spare;   /* Scratch: the volume that it would have left after all bites. */
};

/* A copy of a creature's outline, seen from above. */
struct disc {
    double x, y, radius;
    uint32_t row, kind;
};

/* A population's discs, in the order of the grid's items, so that a search reads memory in order.
 */
struct disc_index {
    struct grid grid;
    struct disc *list;
    size_t capacity;
    double widest; /* The largest radius. */
};

/* The area that a plant loses to competitors, and the direction away from them. They are whole
 * numbers, so that their sums do not depend on the order of the competitors. */
struct shade {
    int64_t area, away_x, away_y;
};

struct meadow {
    struct spheres plants, animals;

    struct disc_index discs[MEADOW_POPULATIONS];
    struct shade *shades; /* One for each of the plants' discs. */
    size_t shade_capacity;
    struct claims claims;
    struct niche niches[MEADOW_MAX_KINDS];
    struct rectangle sites[MEADOW_MAX_SITES];
};

extern const struct model meadow_model;

static inline struct spheres *meadow_spheres(const struct world *world, size_t population)
{
    struct meadow *meadow = world->state;

    return population == MEADOW_PLANTS ? &meadow->plants : &meadow->animals;
}

static inline size_t meadow_population_of(const struct world *world, size_t kind)
{
    const struct meadow *meadow = world->state;

    return meadow->niches[kind].diet == DIET_PLANT ? MEADOW_PLANTS : MEADOW_ANIMALS;
}

static inline void spheres_resize(struct spheres *spheres, size_t row, int64_t volume)
{
    spheres->volume[row] = volume;
    spheres->radius[row] = sphere_radius(volume);
}

/* Puts food in a gullet. It becomes body at the next metabolism. */
static inline void spheres_swallow(struct spheres *it, size_t row, int64_t food,
                                   double assimilation)
{
    int64_t rest = food;

    it->gullet[row] += food;
    it->digestible[row] += energy_take(&rest, (int64_t)((double)food * assimilation + 0.5));
    it->all.intake[row] += food;
}

/* The phases of a day, in order. Each is in the file of its name, and meadow_sun in sunlight.c. */
void meadow_metabolise(struct world *world);
void meadow_move_animals(struct world *world);
void meadow_breed(struct world *world);
void meadow_sun(struct world *world);
void meadow_graze(struct world *world);
void meadow_hunt(struct world *world);

/* metabolism.c: a day's cost of living, which is never more than the body. */
int64_t meadow_tax(const struct meadow_kind *kind, int64_t volume);
/* movement.c: folds a place back between two walls, however far beyond them it lies. */
void meadow_bounce(double *place, double *heading, double wall);
/* hunting.c: after a `set`, lengthens or shortens the sleep of the hunters that are asleep. */
void meadow_reschedule_sleep(struct world *world, const void *old_params);
/* neighbours.c: puts rows that are near in the field near in memory, which changes no result. */
void meadow_sort_by_place(struct world *world, size_t population);

/* death.c */
/* Records a death, sends what is left of the body and gullet to litter, and frees the row. */
void meadow_bury(struct world *world, size_t population, size_t row, unsigned cause);
/* The same for one whose death has been recorded. */
void meadow_remove(struct world *world, size_t population, size_t row);
void meadow_cull(struct world *world, size_t population, const uint8_t *marked);

/* founders.c */
bool meadow_populate(struct world *world, struct error *error);
bool meadow_carry(struct world *world, const struct organism *organisms, size_t count, double x,
                  double y, struct error *error);
bool meadow_release(struct world *world, const struct release *release, struct error *error);

/* state.c */
extern const struct store_def meadow_stores[MEADOW_POPULATIONS];
bool meadow_reserve(struct world *world);
bool meadow_rebuild(struct world *world, struct error *error);
void meadow_destroy(struct world *world);
void meadow_stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS]);

#endif
