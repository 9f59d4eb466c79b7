#include "models/planet/animals/deadlines.h"

/* In ticks. It is beyond any lifespan, and keeps the numbers in a damaged save from overflowing. */
#define OLDEST_AGE 1e15

void deadline_set_old_age(const struct animals *animals, size_t row, int64_t tick)
{
    const double age =
        maths_clamp((double)tick - (double)animals->life.all.birth_tick[row], 0, OLDEST_AGE);

    animals->old_age_tick[row] = tick;
    /* With half a tick added, rounding down gives the same age again. */
    animals->longevity[row] = (age + 0.5) / animals->phenotype[row].lifespan;
}

/* A large litter, and a large body, take longer to recover from. */
static int64_t breeding_pause(const struct planet_params *params,
                              const struct animal_phenotype *phenotype)
{
    return (int64_t)(params->breeding_pause * phenotype->litter *
                     sqrt(sqrt((double)phenotype->adult_mass)));
}

void deadline_after_litter(const struct world *world, size_t row)
{
    const struct animals *animals = &((const struct planet *)world->state)->animals;

    animals->litter_tick[row] = world->now.tick;
    animals->breed_tick[row] =
        world->now.tick + breeding_pause(world->params, &animals->phenotype[row]);
}

void deadline_after_chase(const struct world *world, size_t row)
{
    const struct animals *animals = &((const struct planet *)world->state)->animals;
    const struct planet_params *params = world->params;

    animals->chase_end_tick[row] = world->now.tick;
    animals->hunt_tick[row] = world->now.tick + params->hunting_pause;
}

void deadline_postpone_breeding(const struct animals *animals, size_t row, int64_t tick)
{
    animals->litter_tick[row] = 0;
    animals->breed_tick[row] = tick;
}

void deadlines_update(const struct world *world, size_t row)
{
    const struct animals *animals = &((const struct planet *)world->state)->animals;
    const struct planet_params *params = world->params;
    const struct animal_phenotype *phenotype = &animals->phenotype[row];

    /* A save from older rules has the deadlines alone. */
    if (animals->longevity[row] == 0)
        deadline_set_old_age(animals, row, animals->old_age_tick[row]);
    animals->old_age_tick[row] =
        animals->life.all.birth_tick[row] +
        (int64_t)maths_min(animals->longevity[row] * phenotype->lifespan, OLDEST_AGE);
    if (animals->litter_tick[row] != 0)
        animals->breed_tick[row] = animals->litter_tick[row] + breeding_pause(params, phenotype);
    if (animals->chase_end_tick[row] != 0)
        animals->hunt_tick[row] = animals->chase_end_tick[row] + params->hunting_pause;
}
