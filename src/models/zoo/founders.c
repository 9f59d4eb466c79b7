/* The creatures and piles of tick 0, and the creatures that are released or moved later. */
#include <stdlib.h>
#include <string.h>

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

/* Adds a creature within `spread` of a place, in reserved room, and returns its energy. */
static int64_t add_founder(struct world *world, size_t plan, struct offset place, double spread,
                           struct random stream)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    const size_t row =
        zoo_add_creature(world, plan, (struct birth){ .species = zoo->plans.species[plan] });

    it->x[row] = draw_near(&stream, place.x, spread, params->width);
    it->y[row] = draw_near(&stream, place.y, spread, params->height);
    it->heading[row] = random_between(&stream, 0, MATHS_TAU);
    it->energy[row] = zoo_quanta(params->founder_energy) * (int64_t)zoo->plans.size[plan];
    zoo_keep_inside(world, row);
    return it->energy[row];
}

/* Spreads a species over the whole world. False without memory. */
static bool found_species(struct world *world, const struct body *body, const char *name,
                          size_t count, uint64_t key)
{
    struct zoo *zoo = world->state;
    struct rows *rows = &zoo->creatures.all.rows;

    if (!rows_reserve(rows, rows->count + count) || !zoo_reserve_plans(zoo, 1, body->count))
        return false;

    const size_t plan = zoo_add_plan(world, body);
    zoo->plans.species[plan] = lineage_add(
        world, (struct new_species){ .name = name, .diet = zoo->plans.shape[plan].diet });
    for (size_t i = 0; i < count; i++)
        add_founder(world, plan, (struct offset){ 0, 0 }, INFINITY, random_stream(key, i));
    return true;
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
        if (!found_species(world, &body, founder->name, (size_t)founder->count,
                           random_bits(key, i)))
            return error_failure(error, "there is no memory for so many founders");
    }
    return true;
}

static bool same_drawing(const struct drawing *a, const struct drawing *b)
{
    return strcmp(a->cells, b->cells) == 0 && strcmp(a->tuned, b->tuned) == 0;
}

/* Gives each of the first `count` founders a plan, which those that are drawn alike share. Their
 * drawings have been checked. Free the array. */
static size_t *add_plans(struct world *world, const struct release *release, size_t count)
{
    struct plans *plans = &((struct zoo *)world->state)->plans;
    size_t *plan = memory_zeroed(count, sizeof *plan);
    struct error never;
    struct body body;

    for (size_t i = 0; i < count; i++) {
        size_t twin = 0;

        while (!same_drawing(release_genome(release, twin), release_genome(release, i)))
            twin++;
        plan[i] = plan[twin];
        if (twin < i)
            continue;
        body_read(&body, release_genome(release, i), &never);
        plan[i] = zoo_add_plan(world, &body);
        plans->species[plan[i]] = release_species(
            world, release, 0,
            (struct new_species){ .diet = plans->shape[plan[i]].diet, .detail = "released" });
    }
    return plan;
}

bool zoo_release(struct world *world, const struct release *release, struct error *error)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const size_t count = release->count;
    const size_t members = count < release->source->count ? count : release->source->count;
    const double held = (double)world_energy(world).stored / ZOO_QUANTA;
    size_t cells = 0, plan_cells = 0;
    struct body body;

    for (size_t i = 0; i < members; i++) {
        if (!body_read(&body, release_genome(release, i), error))
            return false;
        plan_cells += body.count;
        cells += body.count * (count / members + (i < count % members));
    }
    if (!zoo_check_load(params, (double)(cells + zoo_count_cells(zoo)),
                        held + (double)cells * params->founder_energy, error))
        return false;
    if (!rows_reserve(&zoo->creatures.all.rows, zoo->creatures.all.rows.count + count) ||
        !zoo_reserve_plans(zoo, members, plan_cells))
        return error_failure(error, "there is no memory for %zu more creatures", count);

    const uint64_t key = world_action_key(world, ZOO_DRAW_FOUNDER);
    const double spread = spread_of(params, count, (double)cells);
    size_t *plans = add_plans(world, release, members);
    for (size_t i = 0, member = 0; i < count; i++) {
        ledger_book(&world->ledger, ZOO_INTERVENTIONS, ZOO_CREATURES,
                    add_founder(world, plans[member], (struct offset){ release->x, release->y },
                                spread, random_stream(key, i)));
        member = member + 1 < members ? member + 1 : 0;
    }
    free(plans);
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
