/* Bodies of cells in a world whose energy is closed, after Studio Blue Planet's Bug-a-Zoo. */
#ifndef ZOO_ZOO_H
#define ZOO_ZOO_H

#include <stdatomic.h>

#include "engine/claims.h"
#include "engine/grid.h"
#include "engine/world.h"
#include "models/zoo/params.h"

enum zoo_account { ZOO_CREATURES, ZOO_MANURE, ZOO_SPENT, ZOO_KEEPER };

enum { ZOO_STARVED = CAUSE_FIRST, ZOO_EATEN };

enum {
    ZOO_DRAW_FOUNDER = PURPOSE_FIRST,
    ZOO_DRAW_PILE,
    ZOO_DRAW_SPLIT,
    ZOO_DRAW_SHARE,
    ZOO_DRAW_NOTE,
};

/* Creatures that one thread takes at a time. The default world is not worth a second thread. */
enum { ZOO_GRAIN = 512 };

#define ZOO_NOBODY UINT32_MAX

/* What follows from a plan's cells. Lengths are in cell diameters. */
struct plan_shape {
    size_t first; /* Its first row among the cells. */
    double radius, inertia;
    double shares[ABILITIES]; /* Each ability's mean over the cells. */
    uint64_t signature;
    enum diet diet;
};

/* Body plans, in order of id. A clone shares its parent's. */
struct plans {
    struct rows rows;
    uint64_t *id;
    uint8_t *size;
    uint32_t *species;
    uint64_t *first_bearer;
    uint8_t *changed_cell;
    char (*mutation)[NAME_SIZE];
    struct plan_shape *shape;
    uint32_t *next_row; /* While the unused are swept away. */
};

/* Every plan's cells, in the plans' order. */
struct plan_cells {
    struct rows rows;
    uint8_t *column, *row;
    uint16_t (*abilities)[ABILITIES];
    double *x, *y; /* From the centre of mass, in diameters. */
};

struct creatures {
    struct population all;
    uint64_t *plan;
    double *x, *y, *velocity_x, *velocity_y, *heading, *spin;
    double *force_x, *force_y, *torque;
    int64_t *energy;
    float *manure_pull, *body_pull; /* The strength of each sort of signal. */
    int64_t *prey_eaten, *drained;  /* Over its life. */
    uint32_t *plan_row;
    double *sine, *cosine; /* Of its heading. */
    /* Within a tick. */
    uint32_t *first_point;
    int64_t *from_manure, *from_prey, *to_others;
};

struct piles {
    struct rows rows;
    double *x, *y;
    int64_t *energy;
};

struct zoo_totals {
    struct rows rows;
    int64_t spent; /* Not yet returned: between ticks, less than a quantum a pile. */
    int64_t mutations;
};

/*
 * What can be sensed and eaten, as it was at the tick's start: the piles, or every creature's
 * cells. Points follow the grid's items, so that a search reads in a line. Lengths are diameters.
 * They are read several at a time, so a few spare rows follow the last.
 */
struct points {
    struct rows rows;
    uint32_t *first; /* Of each of the grid's items. */
    uint32_t *owner; /* A row among the piles or creatures. */
    float *x, *y;
    float *food; /* Its energy, as a share of that at which a cell splits. */
    float *teeth, *gut;
    int64_t *store;
    _Atomic int64_t *claimed;
    struct grid grid;
    double margin; /* How far a point may lie from its owner's centre. */
    float richest;
};

struct zoo {
    struct creatures creatures;
    struct piles piles;
    struct plans plans;
    struct plan_cells cells;
    struct zoo_totals totals;

    struct points pile_points, cell_points;
    struct claims claims;
};

extern const struct model zoo_model;

static inline size_t zoo_size(const struct zoo *zoo, size_t creature)
{
    return zoo->plans.size[zoo->creatures.plan_row[creature]];
}

static inline const struct plan_shape *zoo_shape(const struct zoo *zoo, size_t creature)
{
    return &zoo->plans.shape[zoo->creatures.plan_row[creature]];
}

static inline float zoo_ability(const struct zoo *zoo, size_t cell, enum ability ability)
{
    return (float)(zoo->cells.abilities[cell][ability] * (1.0 / ABILITY_FULL));
}

struct offset {
    double x, y;
};

/* From a creature's centre to one of the rows of cells, in diameters. */
static inline struct offset zoo_arm(const struct zoo *zoo, size_t creature, size_t cell)
{
    const double sine = zoo->creatures.sine[creature], cosine = zoo->creatures.cosine[creature];

    return (struct offset){ zoo->cells.x[cell] * cosine - zoo->cells.y[cell] * sine,
                            zoo->cells.x[cell] * sine + zoo->cells.y[cell] * cosine };
}

/* The owners whose points may lie within `reach` diameters of a place, which is in world units. */
static inline struct grid_search zoo_search(const struct zoo_params *params,
                                            const struct points *points, double x, double y,
                                            double reach)
{
    /* The quarter is for the rounding of places to floats. */
    return grid_search(&points->grid, x, y, (reach + points->margin + 0.25) * params->diameter);
}

/* plans.c */
bool zoo_reserve_plans(struct zoo *zoo, size_t more_plans, size_t more_cells);
/* Returns its row. It has no species yet. */
size_t zoo_add_plan(struct world *world, const struct body *body);
void zoo_plan_body(const struct zoo *zoo, size_t plan, struct body *body);
/* Gives a new plan the species of a living one like it, or else a new species below `parent`. */
void zoo_classify(struct world *world, size_t plan, uint32_t parent);
void zoo_sweep_plans(struct zoo *zoo);
bool zoo_rebuild_plans(struct zoo *zoo, struct error *error);

/* points.c */
bool zoo_reserve_points(struct world *world, size_t cells);
void zoo_lay_out(struct world *world);
void zoo_free_points(struct zoo *zoo);

/* sense.c and eat.c */
void zoo_sense(struct world *world);
void zoo_eat(struct world *world);

/* life.c */
/* Moves each creature, and makes it pay for that and for its upkeep. */
void zoo_move(struct world *world);
void zoo_split(struct world *world);
void zoo_starve(struct world *world);
void zoo_return(struct world *world);
/* Adds a pile at a uniform place, in reserved room. */
void zoo_scatter_pile(struct world *world, int64_t energy, struct random *stream);
/* Turns a creature into piles, in reserved room. */
void zoo_bury(struct world *world, size_t row, unsigned cause);
/* Founds a species within `spread` of a place, and returns its energy; or -1 without memory. */
int64_t zoo_found(struct world *world, const struct body *body, struct new_species species,
                  size_t count, struct offset place, double spread, uint64_t key);

#endif
