/* How grazers choose a plant and bite it. */
#include "models/meadow/neighbours.h"

static void choose_plant(const struct world *world, size_t row)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = &meadow->animals;
    const uint64_t *plant_ids = meadow->plants.all.id;
    const struct disc grazer = { it->x[row], it->y[row], it->radius[row], MEADOW_NOBODY, 0 };
    const struct disc *best = NULL;
    double most = 0;
    struct overlaps overlaps;

    overlaps_start(&overlaps, meadow, grazer, meadow->niches[it->kind[row]].grazes);
    while (overlaps_next(&overlaps)) {
        for (size_t i = 0; i < overlaps.count; i++) {
            const struct disc *plant = overlaps.found[i];
            const double distance =
                sqrt(maths_square(plant->x - grazer.x) + maths_square(plant->y - grazer.y));
            const double shared = discs_shared(distance, grazer.radius, plant->radius);

            if (shared > most || (shared == most && best &&
                                  meadow_wins_tie(world, it->all.id[row], plant_ids[plant->row],
                                                  plant_ids[best->row]))) {
                most = shared;
                best = plant;
            }
        }
    }
    if (best) {
        it->target[row] = best->row;
        it->amount[row] = params->kinds[it->kind[row]].bite * most * best->radius;
    }
}

static void choose_plants(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        it->target[row] = MEADOW_NOBODY;
        if (meadow->niches[it->kind[row]].grazes && it->wakes[row] <= world->now.tick)
            choose_plant(world, row);
    }
}

static int64_t bite_wanted(const struct spheres *animals, size_t row)
{
    /* The cap is more than any plant holds, and keeps the quanta from overflowing. */
    return energy_quanta(maths_min(animals->amount[row], 0x1p45));
}

static void bite(struct world *world, size_t row)
{
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals, *plants = &meadow->plants;
    const uint32_t plant = it->target[row];
    const int64_t food = energy_take(&plants->volume[plant], bite_wanted(it, row));

    if (food == 0)
        return;
    plants->bitten[plant] = world->now.tick + 1;
    spheres_swallow(it, row, food, meadow->niches[it->kind[row]].from_kind[plants->kind[plant]]);
    ledger_book(&world->ledger, MEADOW_PLANTS, MEADOW_GULLETS, food);
    food_web_note_meal(world, 0, it->all.species[row], plants->all.species[plant], FEEDING_GRAZING,
                       food);
}

/* Where a plant is too small for all its grazers, they bite in the order of a random draw. */
void meadow_graze(struct world *world)
{
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals, *plants = &meadow->plants;
    struct claims *contested = &meadow->claims;
    const uint32_t count = (uint32_t)it->all.rows.count;
    const uint64_t key = world_key(world, MEADOW_DRAW_CONTEST);

    world_share(world, count, MEADOW_GRAIN, choose_plants, world);
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            plants->spare[it->target[row]] = plants->volume[it->target[row]];
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            energy_take(&plants->spare[it->target[row]], bite_wanted(it, row));
    contested->count = 0;
    for (uint32_t row = 0; row < count; row++) {
        if (it->target[row] == MEADOW_NOBODY)
            continue;
        if (plants->spare[it->target[row]] > 0)
            bite(world, row);
        else
            claims_add(contested, (struct claim){ 0, random_bits(key, it->all.id[row]), row, 0 });
    }
    claims_sort(contested);
    for (size_t i = 0; i < contested->count; i++)
        bite(world, contested->list[i].row);
    for (uint32_t row = 0; row < count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            plants->radius[it->target[row]] = sphere_radius(plants->volume[it->target[row]]);
}
