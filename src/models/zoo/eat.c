/*
 * Eating. Each creature first claims all that it could take, and adds that to a whole-number total
 * on each point. Where a total passes what the point holds, its claimants are found again, and they
 * share.
 */
#include "base/maths.h"
#include "base/parallel.h"
#include "models/zoo/zoo.h"

/* Bites on other creatures are too many for the food web to count them all. */
enum { BITES_PER_NOTE = 64 };

/* One sort of food, and how it is eaten. */
struct larder {
    struct points *points;
    const float *mouths; /* The ability of each of the cells' points. */
    int64_t *taken;      /* By each creature. */
    double rate;         /* In quanta a tick. */
    float range_squared;
    bool alive;
};

static struct larder open_larder(const struct world *world, bool alive)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    return (struct larder){
        .points = alive ? &zoo->cell_points : &zoo->pile_points,
        .mouths = alive ? zoo->cell_points.teeth : zoo->cell_points.gut,
        .taken = alive ? zoo->creatures.from_prey : zoo->creatures.from_manure,
        .rate = (alive ? params->prey_rate : params->manure_rate) * params->time_step * ZOO_QUANTA,
        .range_squared = (float)maths_square(params->eat_range),
        .alive = alive,
    };
}

struct mouth {
    float x, y;
    double rate;
};

static inline struct mouth mouth_of(const struct larder *larder, const struct points *cells,
                                    size_t cell)
{
    return (struct mouth){ cells->x[cell], cells->y[cell], larder->rate * larder->mouths[cell] };
}

static inline int64_t bite(const struct larder *larder, struct mouth mouth, size_t point)
{
    const float x = larder->points->x[point] - mouth.x, y = larder->points->y[point] - mouth.y;
    const float squared = x * x + y * y;

    return (int64_t)(mouth.rate / maths_max(squared, 1) + 0.5) *
           (squared <= larder->range_squared);
}

struct victim {
    uint32_t row;
    int64_t bite;
};

static void keep_worst_bitten(struct victim *victim, const uint64_t *ids, uint32_t row, int64_t bite)
{
    if (bite > victim->bite || (bite == victim->bite && ids[row] < ids[victim->row]))
        *victim = (struct victim){ row, bite };
}

/* Returns the row of the owner that it bit hardest. */
static uint32_t claim_food(const struct world *world, const struct larder *larder, uint32_t row)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct creatures *creatures = &zoo->creatures;
    struct points *points = larder->points;
    struct mouth mouths[BODY_MAX_CELLS];
    struct victim victim = { ZOO_NOBODY, 0 };
    size_t count = 0;
    int64_t total = 0;

    for (size_t i = 0; i < zoo_size(zoo, row); i++) {
        mouths[count] = mouth_of(larder, &zoo->cell_points, creatures->first_point[row] + i);
        count += mouths[count].rate > 0;
    }
    larder->taken[row] = 0;
    if (count == 0)
        return ZOO_NOBODY;

    const double reach = params->eat_range + zoo_shape(zoo, row)->radius - 0.5;
    const float x = (float)(creatures->x[row] / params->diameter);
    const float y = (float)(creatures->y[row] / params->diameter);
    const float near = (float)maths_square(reach + 0.25);
    const uint32_t self = larder->alive ? row : ZOO_NOBODY;
    struct grid_search search =
        zoo_search(params, points, creatures->x[row], creatures->y[row], reach);
    while (grid_next_run(&search)) {
        for (size_t at = points->first[search.at]; at < points->first[search.end]; at++) {
            const float across = points->x[at] - x, down = points->y[at] - y;
            int64_t claim = 0;

            if (across * across + down * down > near || points->owner[at] == self)
                continue;
            for (size_t i = 0; i < count; i++)
                claim += bite(larder, mouths[i], at);
            if (claim == 0)
                continue;
            atomic_fetch_add_explicit(&points->claimed[at], claim, memory_order_relaxed);
            total += claim;
            if (larder->alive)
                keep_worst_bitten(&victim, creatures->all.id, points->owner[at], claim);
        }
    }
    larder->taken[row] = total;
    return victim.row;
}

static void claim(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct zoo *zoo = world->state;
    const struct larder manure = open_larder(world, false), prey = open_larder(world, true);

    (void)worker;
    for (size_t item = begin; item < end; item++) {
        const uint32_t row = zoo->cell_points.grid.items[item];

        claim_food(world, &manure, row);
        zoo->creatures.victim[row] = claim_food(world, &prey, row);
        zoo->creatures.to_others[row] = 0;
    }
}

/* Rounding the running total, in the order of lots, hands out the remainder too. */
static void share_out(struct world *world, const struct larder *larder, size_t point)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct points *cells = &zoo->cell_points, *points = larder->points;
    const uint32_t self = larder->alive ? points->owner[point] : ZOO_NOBODY;
    const uint64_t key = world_key(world, ZOO_DRAW_SHARE);
    struct claims *eaters = &zoo->claims;
    struct grid_search search = zoo_search(params, cells, points->x[point] * params->diameter,
                                           points->y[point] * params->diameter, params->eat_range);
    int64_t claimed = 0, given = 0;

    eaters->count = 0;
    while (grid_next_run(&search)) {
        for (uint32_t at = cells->first[search.at]; at < cells->first[search.end]; at++) {
            const uint32_t row = cells->owner[at];

            if (row != self && bite(larder, mouth_of(larder, cells, at), point) > 0)
                claims_add(eaters,
                           (struct claim){ 0, random_bits(key, zoo->creatures.all.id[row]), row, at });
        }
    }
    claims_sort(eaters);
    for (const struct claim *eater = eaters->list; eater < eaters->list + eaters->count; eater++) {
        const int64_t wanted = bite(larder, mouth_of(larder, cells, eater->detail), point);

        claimed += wanted;
        const int64_t share =
            energy_share(points->store[point], claimed, points->claimed[point]) - given;
        given += share;
        larder->taken[eater->row] -= wanted - share;
    }
}

/* What a point gives up. */
static inline int64_t settle(struct world *world, const struct larder *larder, size_t point)
{
    const int64_t claimed = larder->points->claimed[point];

    if (claimed <= larder->points->store[point])
        return claimed;
    share_out(world, larder, point);
    return larder->points->store[point];
}

static void digest(struct world *world)
{
    struct zoo *zoo = world->state;
    struct creatures *it = &zoo->creatures;
    const uint64_t key = world_key(world, ZOO_DRAW_NOTE);
    int64_t manure = 0;

    for (size_t row = 0; row < it->all.rows.count; row++) {
        it->energy[row] += it->from_manure[row] + it->from_prey[row] - it->to_others[row];
        it->all.intake[row] += it->from_manure[row] + it->from_prey[row];
        it->prey_eaten[row] += it->from_prey[row];
        it->drained[row] += it->to_others[row];
        manure += it->from_manure[row];
        if (random_bits(key, it->all.id[row]) % BITES_PER_NOTE == 0 && it->victim[row] != ZOO_NOBODY)
            lineage_note_meal(world, it->all.species[row], it->all.species[it->victim[row]]);
    }
    ledger_book(&world->ledger, ZOO_MANURE, ZOO_CREATURES, manure);
}

void zoo_eat(struct world *world)
{
    struct zoo *zoo = world->state;
    struct piles *piles = &zoo->piles;
    const size_t count = zoo->creatures.all.rows.count;
    const struct larder manure = open_larder(world, false), prey = open_larder(world, true);

    parallel_for(world->threads, count, ZOO_GRAIN, claim, world);
    for (size_t point = 0; point < piles->rows.count; point++)
        piles->energy[manure.points->owner[point]] -= settle(world, &manure, point);
    for (size_t point = 0; point < prey.points->first[count]; point++)
        zoo->creatures.to_others[prey.points->owner[point]] += settle(world, &prey, point);
    digest(world);
    for (size_t row = piles->rows.count; row-- > 0;)
        if (piles->energy[row] == 0)
            rows_remove(&piles->rows, row);
}
