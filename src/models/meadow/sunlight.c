/* How plants feed from the ground, less the shade of their competitors. */
#include "models/meadow/neighbours.h"

/* Shade is summed in whole quanta, and a unit of area has this many. */
#define AREA_QUANTA 65536.0

/* Two plants that overlap split their common area equally, so each loses this share of it. */
#define SHARE_OF_OVERLAP 0.5

/*
 * Adds up one plant's shade. This thread takes the plants from `begin` up to `end` in order. Where
 * both plants of a pair are in that range, their overlap is measured once and added to both.
 */
static void gather_shade(struct meadow *meadow, size_t index, size_t begin, size_t end)
{
    const struct disc *plants = meadow->discs[MEADOW_PLANTS].list, plant = plants[index];
    struct shade own = meadow->shades[index], spare = { 0 };
    struct overlaps overlaps;

    overlaps_start(&overlaps, meadow, plant, meadow->niches[plant.kind].competitors);
    overlaps.skip_from = (uint32_t)begin;
    overlaps.skip_to = (uint32_t)index + 1;
    while (overlaps_next(&overlaps)) {
        for (size_t i = 0; i < overlaps.count; i++) {
            const struct disc *other = overlaps.found[i];
            const size_t at = (size_t)(other - plants);
            struct shade *its = at - begin < end - begin ? &meadow->shades[at] : &spare;
            const double x = plant.x - other->x, y = plant.y - other->y;
            const double distance = sqrt(x * x + y * y);
            const double cost = discs_shared(distance, plant.radius, other->radius) *
                                (AREA_QUANTA * SHARE_OF_OVERLAP);
            const double weight = cost / maths_max(distance, 1e-9);
            const struct shade cast = { (int64_t)cost, (int64_t)(x * weight),
                                        (int64_t)(y * weight) };

            own.area += cast.area;
            own.away_x += cast.away_x;
            own.away_y += cast.away_y;
            its->area += cast.area;
            its->away_x -= cast.away_x;
            its->away_y -= cast.away_y;
        }
    }
    meadow->shades[index] = own;
}

static void turn_away(struct spheres *plants, size_t row, struct shade shade)
{
    const double x = (double)shade.away_x, y = (double)shade.away_y, length = sqrt(x * x + y * y);

    if (length > 0) {
        plants->heading_x[row] = x / length;
        plants->heading_y[row] = y / length;
    }
}

static int64_t take_yield(const struct world *world, struct disc plant, double shade)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const double *rates = meadow->niches[plant.kind].from_site;
    double fertile = 0, yield = 0, useful = 0;

    for (size_t i = 0; i < params->site_count; i++) {
        if (rates[i] < 0)
            continue;
        const double area = disc_in_rectangle(plant.x, plant.y, plant.radius, &meadow->sites[i]);
        fertile += area;
        yield += area * params->sites[i].yield;
        useful += area * params->sites[i].yield * rates[i];
    }
    fertile = maths_min(fertile, MATHS_PI * plant.radius * plant.radius);
    if (fertile <= shade || yield <= 0)
        return 0;
    const int64_t food = energy_quanta(yield * (1 - shade / fertile));
    spheres_swallow(&meadow->plants, plant.row, food, useful / yield);
    return food;
}

struct sunlight {
    const struct world *world;
    _Atomic int64_t taken;
};

static void feed_plants(void *context, size_t begin, size_t end, int worker)
{
    struct sunlight *job = context;
    struct meadow *meadow = job->world->state;
    const struct disc *plants = meadow->discs[MEADOW_PLANTS].list;
    int64_t taken = 0;

    (void)worker;
    for (size_t i = begin; i < end; i++)
        meadow->shades[i] = (struct shade){ 0 };
    for (size_t i = begin; i < end; i++)
        gather_shade(meadow, i, begin, end);
    for (size_t i = begin; i < end; i++) {
        turn_away(&meadow->plants, plants[i].row, meadow->shades[i]);
        taken += take_yield(job->world, plants[i], (double)meadow->shades[i].area / AREA_QUANTA);
    }
    job->taken += taken;
}

void meadow_sun(struct world *world)
{
    struct sunlight job = { .world = world };

    meadow_locate(world, MEADOW_PLANTS);
    world_share(world, meadow_spheres(world, MEADOW_PLANTS)->all.rows.count, MEADOW_GRAIN,
                feed_plants, &job);
    ledger_book(&world->ledger, MEADOW_GROUND, MEADOW_GULLETS, job.taken);
}
