/* A scenario of each model whose worlds are quick to make. */
#ifndef TESTS_FUZZ_SMALL_WORLDS_H
#define TESTS_FUZZ_SMALL_WORLDS_H

#include <stdlib.h>
#include <string.h>

#include "engine/world.h"
#include "io/config/scenario_file.h"
#include "models/registry.h"

/* `choice` picks the model. Free the scenario. */
static inline struct scenario *small_scenario(uint8_t choice)
{
    static struct scenario *made[8];
    const struct model *const *models = registry_models();
    size_t count = 1;
    struct error error;

    while (count < COUNT_OF(made) && models[count])
        count++;
    struct scenario **scenario = &made[choice % count];
    if (!*scenario) {
        *scenario = scenario_load(models, models[choice % count]->name, &error);
        if (!*scenario)
            abort();
        if (strcmp((*scenario)->name, "planet") == 0 &&
            !(scenario_assign(*scenario, "world.width=16", &error) &&
              scenario_assign(*scenario, "world.height=16", &error)))
            abort();
    }
    return scenario_copy(*scenario);
}

/* Whatever was accepted must run, and keep the energy books. */
static inline void run_briefly(const struct scenario *scenario)
{
    struct error error;
    struct world *world = world_create(scenario, 1, &error);

    if (!world)
        abort();
    if (world_tick(world, &error) && !world_audit(world, &error))
        abort();
    world_free(world);
}

#endif
