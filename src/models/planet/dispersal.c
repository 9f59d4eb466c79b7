/* How a seed leaves its mother. */
#include "models/planet/seeds.h"

#include <string.h>

/* The square of the distance, in tiles, at which its mother's pests are half as deadly. */
#define PEST_REACH 4.0
/* The chance that a runner takes hold. It bears all its mother's genes, where a seed bears half. */
#define RUNNER_TAKES 0.6
/* Ticks that a burr clings to an animal that never grooms, at most. */
#define BURR_TICKS 96.0

static void draw_offset(const struct planet *planet, size_t plant, enum dispersal way,
                        struct random *stream, double *dx, double *dy)
{
    const struct form *form = &planet->plants.form[plant];
    const uint32_t tile = plant_tile(planet, plant);
    double x, y;

    if (way == DISPERSAL_RUNNER) {
        const uint32_t direction = random_below(stream, 8);

        *dx = direction_x[direction];
        *dy = direction_y[direction];
        return;
    }
    random_scatter(stream, &x, &y);
    if (way == DISPERSAL_WIND) {
        *dx = form->flight * (0.6 * x + 0.6 * planet->land.wind_x[tile]);
        *dy = form->flight * (0.6 * y + 0.6 * planet->land.wind_y[tile]);
        return;
    }
    const double scale =
        way == DISPERSAL_POD ? form->throw / sqrt(x * x + y * y + 0.1) : form->fall;

    *dx = scale * x;
    *dy = scale * y;
}

uint32_t seeds_tile_at(const struct land *land, uint32_t origin, double dx, double dy)
{
    const uint32_t row = origin / (uint32_t)land->width;
    const double from_x = origin % (uint32_t)land->width + 0.5, from_y = row + 0.5;
    const double x = maths_wrap(from_x + dx, land->width), y = from_y + dy;

    if (y < 0 || y >= land->height ||
        (land->has_barriers && land_barrier_between(land, from_x, from_y, x, y)))
        return NOBODY;
    return (uint32_t)land_tile(land, x, y);
}

static struct landing pay_for_seed(const struct planet *planet, struct worker *worker, size_t plant,
                                   enum dispersal way)
{
    const struct plants *plants = &planet->plants;
    const struct form *form = &plants->form[plant];
    const int64_t energy =
        energy_take(&plants->tissues[plant][TISSUE_ROOT], energy_quanta(form->seed_energy));

    worker_book(worker, ACCOUNT_PLANTS, ACCOUNT_SEEDS, energy);
    return (struct landing){ .mother = plants->life.all.id[plant],
                             .energy = energy,
                             .plant = (uint32_t)plant,
                             .seed = NOBODY,
                             .origin = plant_tile(planet, plant),
                             .tile = plant_tile(planet, plant),
                             .hardiness = way == DISPERSAL_RUNNER ? 0 : form->hardiness,
                             .way = (uint8_t)way };
}

void seeds_release(const struct world *world, struct worker *worker, size_t plant,
                   enum dispersal way, struct random *stream)
{
    const struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    struct landing landing = pay_for_seed(planet, worker, plant, way);
    double dx, dy;

    draw_offset(planet, plant, way, stream, &dx, &dy);
    landing.draw = random_next(stream);
    landing.tile = seeds_tile_at(&planet->land, landing.origin, dx, dy);
    const double pests = params->crowding * PEST_REACH / (PEST_REACH + dx * dx + dy * dy);

    if (!random_chance(stream, (1 - pests) * planet->plants.form[plant].vigour *
                                   (way == DISPERSAL_RUNNER ? RUNNER_TAKES : 1)))
        landing.tile = NOBODY;
    planet->work->landings[parallel_take(&planet->work->landing_count)] = landing;
}

size_t seeds_keep(struct planet *planet, const struct landing *landing)
{
    const struct organisms *life = &planet->plants.life;
    struct seeds *seeds = &planet->seeds;
    const size_t row = parallel_take(&seeds->rows.count), plant = landing->plant;

    rows_clear(&seeds->rows, row);
    seeds->mother[row] = landing->mother;
    seeds->draw[row] = landing->draw;
    seeds->energy[row] = landing->energy;
    seeds->origin[row] = landing->origin;
    seeds->tile[row] = landing->tile;
    seeds->way[row] = landing->way;
    seeds->hardiness[row] = landing->hardiness;
    memcpy(seeds->genome[row], life->genome[plant], sizeof seeds->genome[row]);
    memcpy(seeds->markers[row], life->markers[plant], sizeof seeds->markers[row]);
    seeds->species[row] = life->all.species[plant];
    seeds->label[row] = life->label[plant];
    seeds->generation[row] = life->all.generation[plant];
    return row;
}

void seeds_board(const struct world *world, struct worker *worker, size_t plant, enum dispersal way,
                 size_t animal)
{
    struct planet *planet = world->state;
    const struct build *build = &planet->animals.build[animal];
    const struct form *form = &planet->plants.form[plant];
    const uint64_t carrier = planet->animals.life.all.id[animal];
    struct landing landing = pay_for_seed(planet, worker, plant, way);
    struct random stream = random_stream(random_bits(world_key(world, PURPOSE_FEED), carrier),
                                         2 * landing.mother + way);

    if (!random_chance(&stream, form->vigour * (way == DISPERSAL_FRUIT ? form->seed_coat : 1))) {
        worker_book(worker, ACCOUNT_SEEDS, ACCOUNT_HEAT, landing.energy);
        return;
    }
    landing.draw = random_next(&stream);

    const size_t row = seeds_keep(planet, &landing);
    const double ride = way == DISPERSAL_FRUIT
                            ? build->gut_transit
                            : BURR_TICKS * (1 - 0.7 * build->grooming) * random_uniform(&stream);

    planet->seeds.carrier[row] = carrier;
    planet->seeds.due_tick[row] = world->now.tick + ANIMAL_TURN + (int64_t)ride;
}
