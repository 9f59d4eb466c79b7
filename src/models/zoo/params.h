/* The zoo's parameters. */
#ifndef ZOO_PARAMS_H
#define ZOO_PARAMS_H

#include "engine/model.h"
#include "models/zoo/body.h"

enum { ZOO_MAX_FOUNDERS = 64, ZOO_PARAM_COUNT = 26, ZOO_GENOME_PARAMS = 2 };

/* Quanta in a unit. A cell holds about a million units, so the usual quantum would soon fill the
 * books. */
#define ZOO_QUANTA 256.0

struct zoo_founder {
    char name[NAME_SIZE];
    int64_t count;
    struct drawing drawing;
};

struct zoo_params {
    double width, height, time_step, friction;
    int64_t piles;
    double pile_energy;
    double diameter, mass, upkeep, minimum_energy, split_energy, founder_energy;
    double move_cost, max_force, least_kick, most_kick;
    double sense_range, prey_weight, threat_weight, manure_weight;
    double eat_range, prey_rate, manure_rate;
    double mutation_rate, mutation_step;
    size_t founder_count;
    struct zoo_founder founders[ZOO_MAX_FOUNDERS];
};

extern const struct param zoo_param_list[ZOO_PARAM_COUNT];
/* These describe a struct drawing. */
extern const struct param zoo_genome_params[ZOO_GENOME_PARAMS];

bool zoo_check(const void *values, struct error *error);
const char *zoo_why_inert(const void *values, const struct setting *setting);
const char *zoo_why_inert_unless_released(const void *values, const struct setting *setting);
struct extent zoo_extent(const void *values);
/* Whether a world could run with this many cells now, and this many units of energy in all. */
bool zoo_check_load(const struct zoo_params *params, double cells, double energy,
                    struct error *error);

static inline int64_t zoo_quanta(double units)
{
    return (int64_t)(units * ZOO_QUANTA + 0.5);
}

#endif
