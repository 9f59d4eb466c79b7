/* After its meal, a large grazer takes leaves from the tiles around its own. There is a round for
 * each further tile, in which an animal is in one queue and a tile has one thread. */
#include "models/planet/animals/bites.h"
#include "models/planet/animals/feed.h"
#include "models/planet/animals/phases.h"
#include "models/planet/state/prefetch.h"

enum { BROWSERS_IN_GRAIN = 512 };

struct round {
    struct world *world;
    uint64_t key;
    unsigned number;
};

/* The tiles lie three eighths of a turn apart. They start on a random side and go round either way,
 * first one tile off and then two. */
static size_t side_tile(const struct round *round, size_t row)
{
    const struct planet *planet = round->world->state;
    const struct animals *animals = &planet->animals;
    const uint64_t draw = random_bits(round->key, animals->life.all.id[row]);
    const size_t direction = (draw + (draw & 8 ? 3 : 5) * (uint64_t)round->number) % 8;
    const int32_t ring = 1 + (int32_t)round->number / 8;
    const int32_t x = (int32_t)animals->x[row], y = (int32_t)animals->y[row];
    const int32_t dx = (int32_t)direction_x[direction], dy = (int32_t)direction_y[direction];
    const size_t between = land_neighbour(&planet->land, x, y, dx, dy);

    if (between == NO_ROW || land_is_barrier(&planet->land, between))
        return NO_ROW;
    return land_neighbour(&planet->land, x, y, ring * dx, ring * dy);
}

static void join_queues(void *context, size_t begin, size_t end, int worker)
{
    const struct round *round = context;
    const struct planet *planet = round->world->state;
    const struct scratch *scratch = planet->scratch;

    (void)worker;
    for (size_t i = begin; i < end; i++) {
        struct turn *turn = &scratch->turns[scratch->list[i]];
        const size_t tile = side_tile(round, turn->row);

        turn->leads_queue = false;
        if (tile == NO_ROW || planet->patch_of_tile[tile] == NO_PATCH)
            continue;
        const size_t first = (size_t)planet->patch_of_tile[tile] * PATCH_SLOTS;

        PREFETCH(planet->plants.tissues[first]);
        PREFETCH(&planet->plants.foliage[first]);
        turn->tile = (uint32_t)tile;
        feed_join_queue(planet, scratch->list[i]);
    }
}

static void browse(struct world *world, struct worker *worker, struct turn *turn)
{
    const struct planet *planet = world->state;
    const struct animal_phenotype *phenotype = &planet->animals.phenotype[turn->row];
    const size_t first = (size_t)planet->patch_of_tile[turn->tile] * PATCH_SLOTS;
    struct bites bites = bites_of_patch(
        &planet->plants, first, phenotype, (float)animal_mass(&planet->animals, turn->row),
        walker_ease(phenotype->swimming, &planet->land, turn->tile));

    for (size_t slot = 0; slot < PATCH_SLOTS; slot++)
        bites.amounts[slot][FOOD_FRUIT] = 0;
    bites_plan(turn, &planet->plants.foliage[first], phenotype, &bites);
    feed_second_helping(world, worker, turn);
}

static void serve_queues(void *context, size_t begin, size_t end, int worker)
{
    const struct round *round = context;
    const struct planet *planet = round->world->state;
    const struct scratch *scratch = planet->scratch;

    for (size_t i = begin; i < end; i++) {
        const struct turn *leader = &scratch->turns[scratch->list[i]];

        if (!leader->leads_queue)
            continue;
        for (uint32_t next = feed_shuffle_queue(planet, leader->tile, ~round->key);
             next != NO_INDEX; next = scratch->turns[next].next)
            browse(round->world, &scratch->workers[worker], &scratch->turns[next]);
    }
}

static void drop_finished(struct scratch *scratch, unsigned rounds)
{
    size_t kept = 0;

    for (size_t i = 0; i < scratch->browser_count; i++) {
        scratch->list[kept] = scratch->list[i];
        kept += scratch->turns[scratch->list[i]].side_tiles > rounds;
    }
    scratch->browser_count = kept;
}

void animals_browse(struct world *world)
{
    struct scratch *scratch = ((const struct planet *)world->state)->scratch;
    struct round round = { world, world_key(world, PURPOSE_BROWSE), 0 };

    while (scratch->browser_count > 0) {
        world_share(world, scratch->browser_count, BROWSERS_IN_GRAIN, join_queues, &round);
        world_share(world, scratch->browser_count, BROWSERS_IN_GRAIN, serve_queues, &round);
        drop_finished(scratch, ++round.number);
    }
}
