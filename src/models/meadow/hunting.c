/* How hunters kill, and then sleep. */
#include "models/meadow/neighbours.h"

static void choose_prey(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct meadow *meadow = world->state;
    struct spheres *it = &meadow->animals;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        const struct disc *prey = NULL;

        if (meadow->niches[it->kind[row]].hunts && it->wakes[row] <= world->now.tick)
            prey = meadow_nearest_prey(world, row, it->radius[row], true);
        it->target[row] = prey ? prey->row : MEADOW_NOBODY;
    }
}

/* Hunters strike in the order of a random draw. One that is killed before its turn does not. */
void meadow_hunt(struct world *world)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = &meadow->animals;
    struct claims *strikes = &meadow->claims;
    const uint64_t key = world_key(world, MEADOW_DRAW_CONTEST);

    meadow_locate(world, MEADOW_ANIMALS);
    world_share(world, it->all.rows.count, MEADOW_GRAIN, choose_prey, world);
    strikes->count = 0;
    for (uint32_t row = 0; row < it->all.rows.count; row++)
        if (it->target[row] != MEADOW_NOBODY)
            claims_add(strikes, (struct claim){ 0, random_bits(key, it->all.id[row]), row, 0 });
    claims_sort(strikes);
    for (size_t i = 0; i < strikes->count; i++) {
        const uint32_t row = strikes->list[i].row, prey = it->target[row];

        if (it->volume[row] == 0 || it->volume[prey] == 0)
            continue;
        spheres_swallow(it, row, it->volume[prey],
                        meadow->niches[it->kind[row]].from_kind[it->kind[prey]]);
        ledger_book(&world->ledger, MEADOW_ANIMALS, MEADOW_GULLETS, it->volume[prey]);
        food_web_note_meal(world, 0, it->all.species[row], it->all.species[prey], FEEDING_PREDATION,
                           it->volume[prey]);
        organism_kills(world, &it->all, row, prey);
        organism_died(world, &it->all, prey, MEADOW_EATEN);
        it->volume[prey] = 0;
        it->wakes[row] = world->now.tick + params->kinds[it->kind[row]].sleep + 1;
    }
    for (size_t row = it->all.rows.count; row-- > 0;)
        if (it->volume[row] == 0)
            meadow_remove(world, MEADOW_ANIMALS, row);
}

void meadow_reschedule_sleep(struct world *world, const void *old_params)
{
    const struct meadow_params *params = world->params, *old = old_params;
    struct spheres *animals = meadow_spheres(world, MEADOW_ANIMALS);

    for (size_t row = 0; row < animals->all.rows.count; row++) {
        const uint8_t kind = animals->kind[row];

        if (animals->wakes[row] > world->now.tick)
            animals->wakes[row] += params->kinds[kind].sleep - old->kinds[kind].sleep;
    }
}
