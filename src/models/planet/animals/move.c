/* Animals go where they decided to, and queue there to feed. Those that died are marked instead,
 * and those that chase are left for fight.c, as they must run at where their prey has moved to. */
#include "models/planet/animals/die.h"
#include "models/planet/animals/feed.h"
#include "models/planet/animals/fight.h"
#include "models/planet/animals/phases.h"
#include "models/planet/state/draws.h"
#include "models/planet/state/index.h"
#include "models/planet/state/prefetch.h"
#include "models/planet/state/scratch.h"

enum { TURNS_IN_GRAIN = 1024, LOOK_AHEAD = 8 };

static void move_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const struct animals *animals = &planet->animals;
    const uint64_t key = world_key(world, PURPOSE_CHASE);

    (void)worker;
    for (uint32_t i = (uint32_t)begin; i < end; i++) {
        const struct turn *turn = &scratch->turns[i];

        if (i + 2 * LOOK_AHEAD < end)
            PREFETCH(&turn[(size_t)2 * LOOK_AHEAD]);
        if (i + LOOK_AHEAD < end) {
            PREFETCH(&scratch->queue[turn[LOOK_AHEAD].tile]);
            PREFETCH(&animals->x[turn[LOOK_AHEAD].row]);
            PREFETCH(&animals->y[turn[LOOK_AHEAD].row]);
            PREFETCH(&animals->quarry[turn[LOOK_AHEAD].row]);
        }
        if (turn->cause != 0) {
            animal_mark_dead(planet, turn->row, turn->cause);
            animals->quarry[turn->row] = 0;
        } else if (turn->intent == INTENT_CHASE || turn->intent == INTENT_NEW_CHASE) {
            claims_add_shared(
                &scratch->claims,
                (struct claim){ .target = animals->life.all.id[turn->other],
                                .draw = random_bits(key, animals->life.all.id[turn->row]),
                                .row = i });
        } else {
            if (animals->quarry[turn->row] != 0)
                chase_end(world, turn->row);
            index_move(planet, turn->row, turn->x, turn->y);
            feed_join_queue(planet, i);
        }
    }
}

void animals_move(struct world *world)
{
    const struct planet *planet = world->state;

    planet->scratch->claims.count = 0;
    world_share(world, planet->scratch->turn_count, TURNS_IN_GRAIN, move_some, world);
}
