#include "models/planet/plants/die.h"

#include "models/planet/state/prefetch.h"
#include "models/planet/state/scratch.h"

enum { DEAD_IN_GRAIN = 128 };

static void record_death(struct world *world, size_t row, unsigned cause)
{
    struct planet *planet = world->state;
    const struct plants *plants = &planet->plants;

    ledger_book(&world->ledger, ACCOUNT_PLANTS, ACCOUNT_HEAT, plant_energy(plants, row));
    if (cause >= CAUSE_FIRST)
        planet->counters.total[COUNTER_DEATHS + cause - CAUSE_FIRST]++;
    organism_died(world, &plants->life.all, row, cause);
}

void plant_die(struct world *world, size_t row, unsigned cause)
{
    record_death(world, row, cause);
    rows_clear(&world_population(world, POPULATION_PLANTS)->rows, row);
}

static void clear_dead(void *context, size_t begin, size_t end, int worker)
{
    struct planet *planet = context;

    (void)worker;
    for (size_t i = begin; i < end; i++)
        rows_clear(&planet->plants.life.all.rows, planet->scratch->dead.list[i].row);
}

void plant_mark_dead(const struct planet *planet, size_t row, unsigned cause)
{
    const struct population *all = &planet->plants.life.all;

    /* The record of its death will read these. */
    PREFETCH(&all->birth_tick[row]);
    PREFETCH(&all->parent1[row]);
    PREFETCH(&all->parent2[row]);
    PREFETCH(&all->species[row]);
    PREFETCH(&all->offspring[row]);
    PREFETCH(&planet->plants.life.kinship[row].means[GENE_HEIGHT]);
    prefetch_bytes(planet->plants.life.genome[row], sizeof *planet->plants.life.genome);
    claims_add_shared(&planet->scratch->dead,
                      (struct claim){ .row = (uint32_t)row, .detail = cause });
}

void plants_remove_dead(struct world *world)
{
    struct planet *planet = world->state;
    struct claims *dead = &planet->scratch->dead;

    for (size_t i = 0; i < dead->count; i++)
        record_death(world, dead->list[i].row, dead->list[i].detail);
    world_share(world, dead->count, DEAD_IN_GRAIN, clear_dead, planet);
    dead->count = 0;
}
