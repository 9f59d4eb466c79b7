/* Spheres that live on sunwater and on each other, after Ginger Booth's Gecko. */
#ifndef MEADOW_MEADOW_H
#define MEADOW_MEADOW_H

#include "engine/claims.h"
#include "engine/grid.h"
#include "engine/world.h"
#include "models/meadow/params.h"

enum { MEADOW_PLANTS, MEADOW_ANIMALS, MEADOW_POPULATIONS };

/* The first two follow the populations. */
enum meadow_account {
    MEADOW_GULLETS = MEADOW_POPULATIONS,
    MEADOW_GROUND,
    MEADOW_WASTE,
    MEADOW_HEAT,
    MEADOW_LITTER,
    MEADOW_KEEPER,
};

enum { MEADOW_STARVED = CAUSE_FIRST, MEADOW_EATEN };

enum {
    MEADOW_DRAW_FOUNDER = PURPOSE_FIRST,
    MEADOW_DRAW_VEER,
    MEADOW_DRAW_CHILD,
    MEADOW_DRAW_CHOICE,
    MEADOW_DRAW_CONTEST,
    MEADOW_DRAW_NOTE,
};

/* Rows that one thread takes at a time. The default field is not worth a second thread. */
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
    int64_t *bitten;              /* The last day on which it was, plus one. */
    double *radius;
    uint32_t *target; /* Within a phase: the row that it would eat. */
    double *amount;   /* Within a phase: its bite, or its former radius. */
    int64_t *spare;   /* Within a phase: what would be left of it after every bite. */
};

struct spot {
    double x, y, radius;
    uint32_t row, kind;
};

/* A population by place. The spots follow the grid's items, so that a search reads in a line. */
struct spots {
    struct grid grid;
    struct spot *list;
    size_t capacity;
    double widest;
};

/* What competitors cost a plant, and the way out, in whole numbers so that any order will do. */
struct shade {
    int64_t area, away_x, away_y;
};

struct meadow {
    struct spheres plants, animals;

    struct spots spots[MEADOW_POPULATIONS];
    struct shade *shades; /* Of the plants' spots. */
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

/* life.c */
/* A day's cost of living, which is never more than the body. */
int64_t meadow_tax(const struct meadow_kind *kind, int64_t volume);
void meadow_metabolise(struct world *world);
void meadow_move_animals(struct world *world);
void meadow_breed(struct world *world);
/* Adds a creature with a uniform place and heading, in reserved room, and books nothing. */
void meadow_found(struct world *world, uint32_t species, size_t kind, double radius,
                  const struct rectangle *within, struct random *stream);
/* Records a death, sends what is left of the body and gullet to litter, and frees the row. */
void meadow_bury(struct world *world, size_t population, size_t row, unsigned cause);

/* feed.c */
void meadow_locate(struct world *world, size_t population);
/* The nearest prey whose centre is within `reach`, plus its own radius if `touching`; or NULL. */
const struct spot *meadow_nearest_prey(const struct world *world, size_t hunter, double reach,
                                       bool touching);
void meadow_sun(struct world *world);
void meadow_graze(struct world *world);
void meadow_hunt(struct world *world);

#endif
