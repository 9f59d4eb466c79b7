/*
 * Eating. Each creature first claims all that it could take, and adds that to a whole-number total
 * on each point. Where a total passes what the point holds, its claimants are found again, and they
 * share.
 */
#include "base/maths.h"
#include "models/zoo/lanes.h"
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
    bool shared; /* Whether other threads may be claiming too. */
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
        .shared = world->threads > 1 && zoo->creatures.all.rows.count > ZOO_GRAIN,
    };
}

/* The cells with which one creature eats one sort of food. */
struct mouths {
    size_t count;
    uint32_t self; /* The owner that it must not eat. */
    struct {
        float x, y, ability;
    } list[BODY_MAX_CELLS];
};

static inline void find_mouths(const struct zoo *zoo, const struct larder *larder, uint32_t row,
                               struct mouths *mouths)
{
    const size_t first = zoo->creatures.first_point[row], end = first + zoo_size(zoo, row);
    size_t count = 0;

    for (size_t cell = first; cell < end; cell++) {
        mouths->list[count].x = zoo->cell_points.x[cell];
        mouths->list[count].y = zoo->cell_points.y[cell];
        mouths->list[count].ability = larder->mouths[cell];
        count += larder->mouths[cell] > 0;
    }
    mouths->count = count;
    mouths->self = larder->alive ? row : ZOO_NOBODY;
}

/* How hard the mouths bite the points from `at` on, of which there are `left`. */
static inline lanes bites(const struct larder *larder, const struct mouths *mouths, uint32_t at,
                          uint32_t left)
{
    const struct points *points = larder->points;
    const lanes at_x = lanes_load(points->x + at), at_y = lanes_load(points->y + at);
    lanes sum = { 0 };

    for (size_t i = 0; i < mouths->count; i++) {
        const lanes x = at_x - mouths->list[i].x, y = at_y - mouths->list[i].y;
        const lanes squared = x * x + y * y + 1e-12F;

        sum += lanes_where(squared <= larder->range_squared,
                           mouths->list[i].ability * lanes_at_most_one(1 / squared));
    }
    return lanes_where(lanes_of_others(points->owner + at, left, mouths->self), sum);
}

static inline int64_t bite_quanta(const struct larder *larder, float bite)
{
    return (int64_t)(larder->rate * bite + 0.5);
}

/* A locked addition is slow, so it is left out where no other thread could interfere. */
static inline void add_claim(const struct larder *larder, uint32_t point, int64_t claim)
{
    _Atomic int64_t *total = &larder->points->claimed[point];

    if (!larder->shared)
        atomic_store_explicit(total, atomic_load_explicit(total, memory_order_relaxed) + claim,
                              memory_order_relaxed);
    else if (claim > 0)
        atomic_fetch_add_explicit(total, claim, memory_order_relaxed);
}

static struct grid_search search_within_reach(const struct world *world,
                                              const struct points *points, uint32_t row)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    return zoo_search(params, points, zoo->creatures.x[row], zoo->creatures.y[row],
                      params->eat_range + zoo_shape(zoo, row)->radius - 0.5);
}

static void claim_food(const struct world *world, const struct larder *larder, uint32_t row)
{
    const struct points *points = larder->points;
    struct mouths mouths;
    int64_t total = 0;

    find_mouths(world->state, larder, row, &mouths);
    larder->taken[row] = 0;
    if (mouths.count == 0)
        return;
    for (struct grid_search search = search_within_reach(world, points, row);
         grid_next_run(&search);) {
        const uint32_t end = points->first[search.end];

        for (uint32_t at = points->first[search.at]; at < end; at += LANES) {
            const lanes bitten = bites(larder, &mouths, at, end - at);

            if (!lanes_any(bitten > 0))
                continue;
            for (uint32_t lane = 0; lane < LANES; lane++) {
                const int64_t claim = bite_quanta(larder, bitten[lane]);

                add_claim(larder, at + lane, claim);
                total += claim;
            }
        }
    }
    larder->taken[row] = total;
}

/* Tells the food web whose cell a creature bites hardest. */
static void note_meal(struct world *world, const struct larder *prey, uint32_t row)
{
    const struct population *all = world_population(world, 0);
    const struct points *points = prey->points;
    struct mouths mouths;
    uint32_t victim = row;
    float hardest = 0;

    find_mouths(world->state, prey, row, &mouths);
    for (struct grid_search search = search_within_reach(world, points, row);
         grid_next_run(&search);) {
        for (uint32_t at = points->first[search.at]; at < points->first[search.end]; at++) {
            const float bite = bites(prey, &mouths, at, 1)[0];

            if (bite > hardest ||
                (bite == hardest && all->id[points->owner[at]] < all->id[victim])) {
                hardest = bite;
                victim = points->owner[at];
            }
        }
    }
    lineage_note_meal(world, all->species[row], all->species[victim]);
}

static void claim_all(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct zoo *zoo = world->state;
    const struct larder manure = open_larder(world, false), prey = open_larder(world, true);

    (void)worker;
    for (size_t item = begin; item < end; item++) {
        const uint32_t row = zoo->cell_points.grid.items[item];

        claim_food(world, &manure, row);
        claim_food(world, &prey, row);
        zoo->creatures.to_others[row] = 0;
    }
}

static int64_t claim_on(const struct zoo *zoo, const struct larder *larder, uint32_t row,
                        uint32_t point)
{
    struct mouths mouths;

    find_mouths(zoo, larder, row, &mouths);
    return bite_quanta(larder, bites(larder, &mouths, point, 1)[0]);
}

/* Rounding the running total, in the order of lots, hands out the remainder too. */
static void share_out(struct world *world, const struct larder *larder, uint32_t point)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct points *points = larder->points;
    const uint64_t key = world_key(world, ZOO_DRAW_SHARE);
    struct claims *eaters = &zoo->claims;
    struct grid_search search =
        zoo_search(params, &zoo->cell_points, points->x[point] * params->diameter,
                   points->y[point] * params->diameter, params->eat_range);
    int64_t claimed = 0, given = 0;

    eaters->count = 0;
    for (uint32_t row; grid_next(&search, &row);)
        if (claim_on(zoo, larder, row, point) > 0)
            claims_add(eaters, (struct claim){ .draw = random_bits(key, zoo->creatures.all.id[row]),
                                               .row = row });
    claims_sort(eaters);
    for (size_t i = 0; i < eaters->count; i++) {
        const int64_t wanted = claim_on(zoo, larder, eaters->list[i].row, point);

        claimed += wanted;
        const int64_t share =
            energy_share(points->store[point], claimed, points->claimed[point]) - given;
        given += share;
        larder->taken[eaters->list[i].row] -= wanted - share;
    }
}

/* What a point gives up. */
static inline int64_t settle(struct world *world, const struct larder *larder, uint32_t point)
{
    const int64_t claimed = larder->points->claimed[point];

    if (claimed <= larder->points->store[point])
        return claimed;
    share_out(world, larder, point);
    return larder->points->store[point];
}

static void digest(struct world *world, const struct larder *prey)
{
    struct zoo *zoo = world->state;
    struct creatures *it = &zoo->creatures;
    const uint64_t key = world_key(world, ZOO_DRAW_NOTE);
    int64_t manure = 0;

    for (uint32_t row = 0; row < it->all.rows.count; row++) {
        it->energy[row] += it->from_manure[row] + it->from_prey[row] - it->to_others[row];
        it->all.intake[row] += it->from_manure[row] + it->from_prey[row];
        it->prey_eaten[row] += it->from_prey[row];
        it->drained[row] += it->to_others[row];
        manure += it->from_manure[row];
        if (random_bits(key, it->all.id[row]) % BITES_PER_NOTE == 0 && it->from_prey[row] > 0)
            note_meal(world, prey, row);
    }
    ledger_book(&world->ledger, ZOO_MANURE, ZOO_CREATURES, manure);
}

void zoo_eat(struct world *world)
{
    struct zoo *zoo = world->state;
    struct piles *piles = &zoo->piles;
    const size_t count = zoo->creatures.all.rows.count;
    const struct larder manure = open_larder(world, false), prey = open_larder(world, true);

    world_share(world, count, ZOO_GRAIN, claim_all, world);
    for (uint32_t point = 0; point < piles->rows.count; point++)
        piles->energy[manure.points->owner[point]] -= settle(world, &manure, point);
    for (uint32_t point = 0; point < prey.points->first[count]; point++)
        zoo->creatures.to_others[prey.points->owner[point]] += settle(world, &prey, point);
    digest(world, &prey);
    for (size_t row = piles->rows.count; row-- > 0;)
        if (piles->energy[row] == 0)
            rows_remove(&piles->rows, row);
}
