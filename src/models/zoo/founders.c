/* The creatures and piles of tick 0, and the creatures that are released or moved later. */
#include "base/maths.h"
#include "models/zoo/zoo.h"

/* Released bodies are spread so that each cell has a square of this many diameters a side. That is
 * about as thinly as a thriving population lies, so they do not eat each other at once. */
static const double release_spacing = 5;

static double spread_of(const struct zoo_params *params, size_t count, double cells)
{
    return count > 1 ? release_spacing / 2 * params->diameter * sqrt(cells) : 0;
}

static double draw_near(struct random *stream, double place, double spread, double wall)
{
    place = maths_clamp(place, 0, wall);
    return random_between(stream, maths_max(place - spread, 0), maths_min(place + spread, wall));
}

/* Founds a species within `spread` of a place, and returns its energy; or -1 without memory. */
static int64_t found_species(struct world *world, const struct body *body,
                             struct new_species species, size_t count, struct offset place,
                             double spread, uint64_t key)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    const int64_t energy = zoo_quanta(params->founder_energy) * (int64_t)body->count;

    if (!rows_reserve(&it->all.rows, it->all.rows.count + count) ||
        !zoo_reserve_plans(zoo, 1, body->count))
        return -1;

    const size_t plan = zoo_add_plan(world, body);
    species.diet = zoo->plans.shape[plan].diet;
    zoo->plans.species[plan] = lineage_add(world, species);
    for (size_t i = 0; i < count; i++) {
        struct random stream = random_stream(key, i);
        const size_t row =
            zoo_add_creature(world, plan, (struct birth){ .species = zoo->plans.species[plan] });

        it->x[row] = draw_near(&stream, place.x, spread, params->width);
        it->y[row] = draw_near(&stream, place.y, spread, params->height);
        it->heading[row] = random_between(&stream, 0, MATHS_TAU);
        it->energy[row] = energy;
        zoo_keep_inside(world, row);
    }
    return energy * (int64_t)count;
}

bool zoo_populate(struct world *world, struct error *error)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const uint64_t key = world_key(world, ZOO_DRAW_FOUNDER);
    struct random stream = random_stream(world_key(world, ZOO_DRAW_PILE), 0);
    struct body body;

    if (!rows_reserve(&zoo->piles.rows, (size_t)params->piles))
        return error_failure(error, "there is no memory for so many piles");
    for (int64_t i = 0; i < params->piles; i++)
        zoo_scatter_pile(world, zoo_quanta(params->pile_energy), &stream);
    for (size_t i = 0; i < params->founder_count; i++) {
        const struct zoo_founder *founder = &params->founders[i];

        if (founder->count == 0)
            continue;
        if (!body_read(&body, &founder->drawing, error))
            return false;
        if (found_species(world, &body, (struct new_species){ .name = founder->name },
                          (size_t)founder->count, (struct offset){ 0, 0 }, INFINITY,
                          random_bits(key, i)) < 0)
            return error_failure(error, "there is no memory for so many founders");
    }
    return true;
}

bool zoo_release(struct world *world, const void *genome, const char *name, size_t count, double x,
                 double y, struct error *error)
{
    const struct zoo_params *params = world->params;
    struct body body;

    if (!body_read(&body, genome, error))
        return false;
    const double cells = (double)count * (double)body.count;
    const double held = (double)world_energy(world).stored / ZOO_QUANTA;
    if (!zoo_check_load(params, cells + (double)zoo_count_cells(world->state),
                        held + cells * params->founder_energy, error))
        return false;

    const double spread = spread_of(params, count, cells);
    const int64_t energy = found_species(
        world, &body, (struct new_species){ .name = name, .detail = "released" }, count,
        (struct offset){ x, y }, spread, world_action_key(world, ZOO_DRAW_FOUNDER));
    if (energy < 0)
        return error_failure(error, "there is no memory for %zu more creatures", count);
    ledger_book(&world->ledger, ZOO_INTERVENTIONS, ZOO_CREATURES, energy);
    return true;
}

bool zoo_carry(struct world *world, const struct organism *organisms, size_t count, double x,
               double y, struct error *error)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const uint64_t key = world_action_key(world, ZOO_DRAW_FOUNDER);
    size_t cells = 0;

    (void)error;
    for (size_t i = 0; i < count; i++)
        cells += zoo_size(zoo, organisms[i].row);

    const double spread = spread_of(params, count, (double)cells);
    for (size_t i = 0; i < count; i++) {
        struct random stream = random_stream(key, i);
        const size_t row = organisms[i].row;

        zoo->creatures.x[row] = draw_near(&stream, x, spread, params->width);
        zoo->creatures.y[row] = draw_near(&stream, y, spread, params->height);
        zoo_keep_inside(world, row);
    }
    return true;
}
