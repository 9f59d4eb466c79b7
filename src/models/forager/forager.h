/* Creatures that wander, eat, split and starve. After Peter Collingridge's simulation. */
#ifndef MODELS_FORAGER_H
#define MODELS_FORAGER_H

#include "base/maths.h"
#include "engine/grid.h"
#include "engine/world.h"

enum { FORAGER_MIN_SIZE = 1, FORAGER_MAX_SIZE = 100 };

/* Rows handled at a time, so that their columns stay in the cache from loop to loop. */
enum { FORAGER_BLOCK = 256 };

enum forager_account { FORAGER_OUTSIDE, FORAGER_FOOD, FORAGER_CREATURES, FORAGER_HEAT };

enum { FORAGER_STARVED = CAUSE_FIRST };

enum {
    FORAGER_DRAW_FOOD = PURPOSE_FIRST,
    FORAGER_DRAW_FOUNDER,
    FORAGER_DRAW_TURN,
    FORAGER_DRAW_MEAL,
    FORAGER_DRAW_BIRTH,
};

struct forager_params {
    double width, height;
    bool wrap;
    double food_rate, food_energy, food_radius;
    double radius, speed, turn_chance, turn_angle, metabolism, split_energy;
    bool heritable_size;
    double mutation_rate;
    int64_t mutation_step;
    int64_t start_creatures, start_food;
    double start_energy;
};

struct forager_genome {
    int64_t size;
};

struct forager_creatures {
    struct population all;
    double *x, *y, *heading;
    int64_t *energy;
    uint8_t *size;
    uint8_t *mutated;
    double *step_x, *step_y;
};

struct forager_food {
    struct rows rows;
    double *x, *y;
    int64_t *energy;
    uint32_t *next;     /* In its bucket: a row plus 1, or 0 at the end. */
    uint32_t *claimant; /* Within a tick: a creature's row plus 1, or 0. */
};

/* Where the food is. Most creatures are nowhere near any, and one look at `near` tells them so. */
struct forager_larder {
    struct grid buckets; /* Only its shape is used. */
    uint32_t *first;     /* Of each bucket: a row plus 1, or 0. */
    uint8_t *near;       /* Of each patch of ground: the items that one step from it could reach. */
    size_t first_capacity, near_capacity;
    int32_t columns, rows;
    double per_x, per_y;
    double reach;
};

struct forager {
    struct forager_creatures creatures;
    struct forager_food food;
    struct forager_larder larder;
    struct claims claims;
    uint32_t listed[FORAGER_BLOCK]; /* The rows of a block that need more work. */
};

extern const struct model forager_model;

static inline double forager_radius(const struct forager_params *params, uint8_t size)
{
    return params->heritable_size ? sqrt(size) : params->radius;
}

static inline double forager_speed(const struct forager_params *params, uint8_t size)
{
    return params->heritable_size ? 0.005 * (FORAGER_MAX_SIZE + 1 - size) : params->speed;
}

/* From a creature's centre to that of the farthest item that it can eat in one tick. */
double forager_longest_reach(const struct forager_params *params);

/* food.c */
bool forager_index_food(struct world *world);
void forager_free_larder(struct forager_larder *larder);
void forager_add_food(struct forager *forager, double x, double y, int64_t energy);
/* Scatters items at uniform places, and returns their energy. */
int64_t forager_scatter_food(struct world *world, uint64_t count, struct random *stream);
/* Claims each item that a creature touches on its way to (to_x, to_y). */
void forager_claim_food(struct world *world, uint32_t row, double to_x, double to_y);
void forager_serve_food(struct world *world);

/* creatures.c */
void forager_aim(struct world *world, size_t row, double heading);
/* With a uniform heading and no energy. Returns its row. */
size_t forager_add_creature(struct world *world, struct birth birth, double x, double y,
                            uint8_t size, struct random *stream);
void forager_remove_creature(struct world *world, size_t row, unsigned cause);
void forager_tick(struct world *world);

/* describe.c */
extern const struct layer forager_layers[2];
extern const struct look forager_legend[3];
void forager_view(const struct world *world, struct organism organism, struct organism_view *view);
void forager_draw_food(const struct world *world, struct scene *scene);
void forager_draw_overlay(const struct world *world, struct organism organism, struct scene *scene);
void forager_describe(const struct world *world, struct organism organism, struct sheet *sheet);

#endif
