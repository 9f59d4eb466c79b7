/* The forager's parameters, and the radius and speed that follow from them. */
#ifndef MODELS_FORAGER_PARAMS_H
#define MODELS_FORAGER_PARAMS_H

#include "base/maths.h"
#include "engine/model.h"

/* The range of the gene size, and the size whose radius is the default one. */
enum { FORAGER_MIN_SIZE = 1, FORAGER_MAX_SIZE = 100, FORAGER_DEFAULT_SIZE = 9 };

/* The speed, in length a tick, that each step of the gene size costs. It is Collingridge's figure,
 * and gives the smallest creature a speed of 0.5. */
#define FORAGER_SPEED_PER_SIZE 0.005

/* The most units of energy that a world may hold, so that sums of quanta cannot overflow. */
#define FORAGER_MAX_ENERGY 1e13

enum { FORAGER_PARAM_COUNT = 18 };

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

extern const struct param forager_param_list[FORAGER_PARAM_COUNT];

bool forager_check(const void *values, struct error *error);
const char *forager_why_inert(const void *values, const struct setting *setting);
const char *forager_why_inert_unless_released(const void *values, const struct setting *setting);
struct extent forager_extent(const void *values);

/* A heritable size is in proportion to the area of the body. */
static inline double forager_radius(const struct forager_params *params, uint8_t size)
{
    return params->heritable_size ? sqrt(size) : params->radius;
}

static inline double forager_speed(const struct forager_params *params, uint8_t size)
{
    return params->heritable_size ? FORAGER_SPEED_PER_SIZE * (FORAGER_MAX_SIZE + 1 - size)
                                  : params->speed;
}

/* The distance from a creature's centre to that of the farthest item that it can eat in a tick. */
double forager_longest_reach(const struct forager_params *params);

#endif
