/* The state of a planet. */
#ifndef MODELS_PLANET_PLANET_H
#define MODELS_PLANET_PLANET_H

#include "engine/world.h"
#include "models/planet/animals.h"
#include "models/planet/plants.h"

enum { POPULATION_PLANTS, POPULATION_ANIMALS };

enum planet_account {
    ACCOUNT_LIGHT,
    ACCOUNT_HEAT,
    ACCOUNT_USER,
    ACCOUNT_PLANTS,
    ACCOUNT_SEEDS,
    ACCOUNT_ANIMALS,
    ACCOUNT_CARRION,
    ACCOUNT_COUNT,
};

enum meat { MEAT_FRESH, MEAT_ROTTEN, MEAT_COUNT };

/* What lies on each tile. */
struct ground {
    struct rows rows;
    int64_t (*carrion)[MEAT_COUNT]; /* In quanta. */
    uint64_t *trail, *alarm;        /* See scent.h. */
};

struct planet {
    struct land land;
    struct ground ground;
    struct plots plots;
    struct plants plants;
    struct seeds seeds;
    struct animals animals;
    struct counters counters;
    struct observer observer;

    uint32_t *plot_of_tile; /* A cache: NO_PLOT where nothing can grow. */
    struct work *work;      /* Caches and scratch space of the tick. */
};

extern const struct model planet_model;

static inline uint32_t plant_tile(const struct planet *planet, size_t row)
{
    return planet->plots.tile[row / PLOT_SLOTS];
}

/* The row of the living animal with this id, or NO_ROW. It is quick. */
size_t planet_find_animal(const struct planet *planet, uint64_t id);

#endif
