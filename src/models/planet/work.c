#include "models/planet/work.h"

#include <stdlib.h>
#include <string.h>

static bool reserve_workers(struct work *work, size_t count)
{
    const size_t before = work->worker_room;

    if (count <= before)
        return true;
    free(work->workers);
    work->workers = calloc(count, sizeof *work->workers);
    work->worker_room = work->workers ? count : 0;
    return work->workers != NULL;
}

static bool reserve_queue(struct work *work, size_t tiles)
{
    if (tiles <= work->queue_room)
        return true;
    if (!memory_reserve(&work->queue, &work->queue_room, tiles, sizeof *work->queue))
        return false;
    memset(work->queue, 0xff, work->queue_room * sizeof *work->queue);
    return true;
}

bool work_reserve(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;
    const size_t turns = work->cohorts[(uint64_t)(-world->now.tick - 1) % ANIMAL_TURN];
    const size_t births = turns * MOST_IN_LITTER;
    const size_t animals = planet->animals.life.all.rows.count + births;
    const size_t growing = (planet->plots.rows.count / PLANT_TURN + PLOTS_IN_BLOCK) * PLOT_SLOTS;
    const size_t landings = growing + planet->seeds.rows.count;
    const size_t pickups = turns * PLOT_SLOTS * 2;

    return animals < NOBODY && reserve_workers(work, (size_t)world->threads) &&
           reserve_queue(work, land_tile_count(&planet->land)) &&
           rows_reserve(&planet->animals.life.all.rows, animals) &&
           rows_reserve(&planet->seeds.rows, landings + pickups) &&
           index_reserve(planet, animals) &&
           memory_reserve(&work->turns, &work->turn_room, turns + 1, sizeof *work->turns) &&
           memory_reserve(&work->landings, &work->landing_room, landings, sizeof *work->landings) &&
           memory_reserve(&work->newborns, &work->newborn_room, births + 1,
                          sizeof *work->newborns) &&
           memory_reserve(&work->list, &work->list_room, animals + 1, sizeof *work->list) &&
           claims_reserve(&work->pursuers, animals) &&
           claims_reserve(&work->claims, landings + turns) &&
           claims_reserve(&work->dead, animals + landings);
}

void work_settle(struct world *world)
{
    struct planet *planet = world->state;

    for (size_t i = 0; i < planet->work->worker_room; i++) {
        struct worker *worker = &planet->work->workers[i];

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

void work_free(struct work *work)
{
    if (!work)
        return;
    grid_free(&work->grid);
    claims_free(&work->claims);
    claims_free(&work->dead);
    claims_free(&work->pursuers);
    free(work->finder);
    free(work->workers);
    free(work->turns);
    free(work->landings);
    free(work->newborns);
    free(work->queue);
    free(work->list);
    free(work);
}
