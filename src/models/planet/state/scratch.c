#include "models/planet/state/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "models/planet/state/index.h"

static bool reserve_workers(struct scratch *scratch, size_t count)
{
    const size_t before = scratch->worker_capacity;

    if (count <= before)
        return true;
    free(scratch->workers);
    scratch->workers = calloc(count, sizeof *scratch->workers);
    scratch->worker_capacity = scratch->workers ? count : 0;
    return scratch->workers != NULL;
}

static bool reserve_queue(struct scratch *scratch, size_t tiles)
{
    if (tiles <= scratch->queue_capacity)
        return true;
    if (!memory_reserve(&scratch->queue, &scratch->queue_capacity, tiles, sizeof *scratch->queue))
        return false;
    memset(scratch->queue, 0xff, scratch->queue_capacity * sizeof *scratch->queue);
    return true;
}

bool scratch_reserve(struct world *world)
{
    struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const size_t turns = planet->index.cohorts[(uint64_t)(-world->now.tick - 1) % ANIMAL_TURN];
    const size_t births = turns * MOST_IN_LITTER;
    const size_t animals = planet->animals.life.all.rows.count + births;
    /* By tiles and not by patches, since a falling sea may add patches within the tick. */
    const size_t growing =
        (land_tile_count(&planet->land) / PLANT_TURN + PATCHES_IN_BLOCK) * PATCH_SLOTS;
    const size_t landings = growing + planet->seeds.rows.count;
    const size_t pickups = turns * PATCH_SLOTS * 2;

    return animals < NO_INDEX && reserve_workers(scratch, (size_t)world->threads) &&
           reserve_queue(scratch, land_tile_count(&planet->land)) &&
           rows_reserve(&planet->animals.life.all.rows, animals) &&
           rows_reserve(&planet->seeds.rows, landings + pickups) &&
           index_reserve(planet, animals) &&
           memory_reserve(&scratch->turns, &scratch->turn_capacity, turns + 1,
                          sizeof *scratch->turns) &&
           memory_reserve(&scratch->landings, &scratch->landing_capacity, landings,
                          sizeof *scratch->landings) &&
           memory_reserve(&scratch->newborns, &scratch->newborn_capacity, births + 1,
                          sizeof *scratch->newborns) &&
           memory_reserve(&scratch->list, &scratch->list_capacity, animals + 1,
                          sizeof *scratch->list) &&
           claims_reserve(&scratch->pursuers, animals) &&
           claims_reserve(&scratch->claims, landings + turns) &&
           claims_reserve(&scratch->dead, animals + landings);
}

void scratch_collect_totals(struct world *world)
{
    struct planet *planet = world->state;

    for (size_t i = 0; i < planet->scratch->worker_capacity; i++) {
        struct worker *worker = &planet->scratch->workers[i];

        for (int from = 0; from < ACCOUNT_COUNT; from++) {
            for (int to = 0; to < ACCOUNT_COUNT; to++)
                ledger_book(&world->ledger, from, to, worker->flow[from][to]);
        }
        for (size_t counter = 0; counter < COUNTER_COUNT; counter++)
            planet->counters.total[counter] += worker->counts[counter];
        memset(worker->flow, 0, sizeof worker->flow);
        memset(worker->counts, 0, sizeof worker->counts);
    }
}

void scratch_free(struct scratch *scratch)
{
    if (!scratch)
        return;

    claims_free(&scratch->claims);
    claims_free(&scratch->dead);
    claims_free(&scratch->pursuers);

    free(scratch->workers);
    free(scratch->turns);
    free(scratch->landings);
    free(scratch->newborns);
    free(scratch->queue);
    free(scratch->list);
    free(scratch);
}
