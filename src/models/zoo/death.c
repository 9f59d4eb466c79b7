/* Starvation, and what becomes of a dead body. */
#include "models/zoo/zoo.h"

void zoo_bury(struct world *world, size_t row, unsigned cause)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    size_t cell = zoo_shape(zoo, row)->first;

    organism_died(world, &it->all, row, cause);
    ledger_book(&world->ledger, ZOO_CREATURES, ZOO_MANURE, it->energy[row]);
    for (int64_t left = (int64_t)zoo_size(zoo, row); left > 0; left--) {
        const struct offset arm = zoo_arm(zoo, row, cell++);

        zoo_add_pile(world, it->x[row] + arm.x * params->diameter,
                     it->y[row] + arm.y * params->diameter,
                     energy_take(&it->energy[row], it->energy[row] / left));
    }
    rows_remove(&it->all.rows, row);
}

/* A newborn is spared for its first tick. A death counts as `eaten` if other creatures took more
 * from the body in this tick than its upkeep did. */
void zoo_starve(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    struct claims *dead = &zoo->claims;
    const int64_t least = zoo_quanta(params->minimum_energy);
    const int64_t upkeep = zoo_quanta(params->upkeep * params->time_step);

    /* Killers are found while every row is still where it was when they ate. */
    dead->count = 0;
    for (uint32_t row = (uint32_t)it->all.rows.count; row-- > 0;) {
        const int64_t size = (int64_t)zoo_size(zoo, row);

        if (it->energy[row] >= least * size || it->all.birth_tick[row] == world->now.tick)
            continue;
        const unsigned cause = it->to_others[row] > upkeep * size ? ZOO_EATEN : ZOO_STARVED;

        if (cause == ZOO_EATEN)
            organism_kills(world, &it->all, zoo_hardest_biter(world, row), row);
        claims_add(dead, (struct claim){ .row = row, .detail = cause });
    }
    for (size_t i = 0; i < dead->count; i++)
        zoo_bury(world, dead->list[i].row, dead->list[i].detail);
}

void zoo_cull(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = world_population(world, population)->rows.count; row-- > 0;)
        if (marked[row])
            zoo_bury(world, row, CAUSE_CULLED);
}
