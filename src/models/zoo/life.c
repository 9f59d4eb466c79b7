/* Motion and its cost, splitting, death, and the return of what was spent. */
#include "base/maths.h"
#include "base/text.h"
#include "models/zoo/zoo.h"

/* Keeps a body's bounding circle between two walls. */
static void bounce(double *place, double *velocity, double radius, double wall)
{
    radius = maths_min(radius, wall / 2);
    if (*place < radius) {
        *place = radius;
        *velocity = fabs(*velocity);
    } else if (*place > wall - radius) {
        *place = wall - radius;
        *velocity = -fabs(*velocity);
    }
}

static void keep_inside(const struct world *world, size_t row)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    const double radius = zoo_shape(zoo, row)->radius * params->diameter;

    bounce(&it->x[row], &it->velocity_x[row], radius, params->width);
    bounce(&it->y[row], &it->velocity_y[row], radius, params->height);
    maths_sincos(it->heading[row], &it->sine[row], &it->cosine[row]);
}

/* Returns what the move costs, in units. */
static double advance(const struct world *world, size_t row)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    const double step = params->time_step, mass = params->mass * (double)zoo_size(zoo, row);
    const double inertia =
        params->mass * zoo_shape(zoo, row)->inertia * maths_square(params->diameter);
    const struct offset kept = { it->velocity_x[row] * params->friction,
                                 it->velocity_y[row] * params->friction };
    const struct offset added = { it->force_x[row] * step / mass, it->force_y[row] * step / mass };
    const double speed = sqrt(kept.x * kept.x + kept.y * kept.y);
    const double change = sqrt(added.x * added.x + added.y * added.y);

    it->velocity_x[row] = kept.x + added.x;
    it->velocity_y[row] = kept.y + added.y;
    it->spin[row] = it->spin[row] * params->friction + it->torque[row] / inertia * step;
    /* Friction alone would never reach rest, and the smallest numbers are slow to work with. */
    if (speed + change < 1e-30)
        it->velocity_x[row] = it->velocity_y[row] = 0;
    if (fabs(it->spin[row]) < 1e-30)
        it->spin[row] = 0;
    it->x[row] += it->velocity_x[row] * step;
    it->y[row] += it->velocity_y[row] * step;
    it->heading[row] = maths_wrap(it->heading[row] + it->spin[row] * step, MATHS_TAU);
    keep_inside(world, row);
    return params->move_cost * mass * change * (change + 2 * speed);
}

struct motion {
    const struct world *world;
    _Atomic int64_t spent;
};

static void move(void *context, size_t begin, size_t end, int worker)
{
    struct motion *job = context;
    struct zoo *zoo = job->world->state;
    const struct zoo_params *params = job->world->params;
    int64_t spent = 0;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        const double upkeep = params->time_step * (double)zoo_size(zoo, row) * params->upkeep;
        /* More than any store holds, and still within range. */
        const double cost = maths_min(advance(job->world, row) + upkeep, 0x1p54);

        spent += energy_take(&zoo->creatures.energy[row], zoo_quanta(cost));
    }
    job->spent += spent;
}

void zoo_move(struct world *world)
{
    struct zoo *zoo = world->state;
    struct motion job = { .world = world };

    world_share(world, zoo->creatures.all.rows.count, ZOO_GRAIN, move, &job);
    zoo->totals.spent += job.spent;
    ledger_book(&world->ledger, ZOO_CREATURES, ZOO_SPENT, job.spent);
}

/* The row of a child's plan: its parent's, or a new one. */
static size_t inherit(struct world *world, size_t parent, struct random *stream)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    size_t plan = zoo->creatures.plan_row[parent];
    struct mutation mutation;
    struct body body;

    if (!random_chance(stream, params->mutation_rate))
        return plan;
    zoo->totals.mutations++;
    zoo_plan_body(zoo, plan, &body);
    if (!body_mutate(&body, params->mutation_step, stream, &mutation))
        return plan;
    plan = zoo_add_plan(world, &body);
    zoo->plans.changed_cell[plan] = (uint8_t)mutation.cell;
    text_copy(zoo->plans.mutation[plan], NAME_SIZE, mutation.text);
    zoo_classify(world, plan, zoo->creatures.all.species[parent]);
    return plan;
}

static size_t add_creature(struct world *world, size_t plan, struct birth birth)
{
    struct zoo *zoo = world->state;
    struct creatures *it = &zoo->creatures;
    const size_t row = rows_add(&it->all.rows);

    organism_born(world, &it->all, row, birth);
    it->plan[row] = zoo->plans.id[plan];
    it->plan_row[row] = (uint32_t)plan;
    if (zoo->plans.first_bearer[plan] == 0)
        zoo->plans.first_bearer[plan] = it->all.id[row];
    return row;
}

static void split(struct world *world, size_t parent, uint64_t key)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    struct random stream = random_stream(key, it->all.id[parent]);
    struct birth birth = organism_conceive(&it->all, parent, NO_ROW);
    const double kick = random_between(&stream, params->least_kick, params->most_kick);
    double sine, cosine;

    maths_sincos(random_between(&stream, 0, MATHS_TAU), &sine, &cosine);
    const size_t plan = inherit(world, parent, &stream);
    if (plan != it->plan_row[parent])
        birth.species = zoo->plans.species[plan];

    const size_t child = add_creature(world, plan, birth);
    it->energy[child] = energy_take(&it->energy[parent], it->energy[parent] / 2);
    it->x[child] = it->x[parent];
    it->y[child] = it->y[parent];
    it->heading[child] = it->heading[parent];
    it->spin[child] = it->spin[parent];
    it->velocity_x[child] = it->velocity_x[parent] + kick * cosine;
    it->velocity_y[child] = it->velocity_y[parent] + kick * sine;
    it->velocity_x[parent] -= kick * cosine;
    it->velocity_y[parent] -= kick * sine;
    keep_inside(world, child);
}

void zoo_split(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct creatures *it = &zoo->creatures;
    const int64_t enough = zoo_quanta(params->split_energy);
    struct claims *parents = &zoo->claims;

    parents->count = 0;
    for (uint32_t row = 0; row < it->all.rows.count; row++)
        if (it->energy[row] > enough * (int64_t)zoo_size(zoo, row))
            claims_add(parents, (struct claim){ .draw = it->all.id[row], .row = row });
    claims_sort(parents);
    for (size_t i = 0; i < parents->count; i++)
        split(world, parents->list[i].row, world_key(world, ZOO_DRAW_SPLIT));
}

static void add_pile(struct world *world, double x, double y, int64_t energy)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    if (energy == 0)
        return;
    const size_t row = rows_add(&zoo->piles.rows);
    zoo->piles.x[row] = maths_clamp(x, 0, params->width);
    zoo->piles.y[row] = maths_clamp(y, 0, params->height);
    zoo->piles.energy[row] = energy;
}

void zoo_scatter_pile(struct world *world, int64_t energy, struct random *stream)
{
    const struct zoo_params *params = world->params;
    const double x = random_between(stream, 0, params->width);

    add_pile(world, x, random_between(stream, 0, params->height), energy);
}

void zoo_bury(struct world *world, size_t row, unsigned cause)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    size_t cell = zoo_shape(zoo, row)->first;

    ledger_book(&world->ledger, ZOO_CREATURES, ZOO_MANURE, it->energy[row]);
    for (int64_t left = (int64_t)zoo_size(zoo, row); left > 0; left--) {
        const struct offset arm = zoo_arm(zoo, row, cell++);

        add_pile(world, it->x[row] + arm.x * params->diameter,
                 it->y[row] + arm.y * params->diameter,
                 energy_take(&it->energy[row], it->energy[row] / left));
    }
    organism_died(world, &it->all, row, cause);
    rows_remove(&it->all.rows, row);
}

/* It counts as eaten if others took more from it in this tick than its upkeep did. */
void zoo_starve(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct creatures *it = &zoo->creatures;
    const int64_t least = zoo_quanta(params->minimum_energy);
    const int64_t upkeep = zoo_quanta(params->upkeep * params->time_step);

    for (size_t row = it->all.rows.count; row-- > 0;) {
        const int64_t size = (int64_t)zoo_size(zoo, row);

        if (it->energy[row] < least * size && it->all.birth_tick[row] != world->now.tick)
            zoo_bury(world, row, it->to_others[row] > upkeep * size ? ZOO_EATEN : ZOO_STARVED);
    }
}

void zoo_return(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const int64_t count = (int64_t)zoo->piles.rows.count;
    struct random stream = random_stream(world_key(world, ZOO_DRAW_PILE), 0);
    int64_t returned = zoo->totals.spent;

    if (count == 0 || (count < params->piles && random_below(&stream, (uint32_t)count) == 0)) {
        zoo_scatter_pile(world, returned, &stream);
    } else {
        const int64_t each = returned / count;

        for (int64_t row = 0; row < count; row++)
            zoo->piles.energy[row] += each;
        returned = each * count;
    }
    zoo->totals.spent -= returned;
    ledger_book(&world->ledger, ZOO_SPENT, ZOO_MANURE, returned);
}

static double draw_near(struct random *stream, double place, double spread, double wall)
{
    place = maths_clamp(place, 0, wall);
    return random_between(stream, maths_max(place - spread, 0), maths_min(place + spread, wall));
}

int64_t zoo_found(struct world *world, const struct body *body, struct new_species species,
                  size_t count, struct offset place, double spread, uint64_t key)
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
            add_creature(world, plan, (struct birth){ .species = zoo->plans.species[plan] });

        it->x[row] = draw_near(&stream, place.x, spread, params->width);
        it->y[row] = draw_near(&stream, place.y, spread, params->height);
        it->heading[row] = random_between(&stream, 0, MATHS_TAU);
        it->energy[row] = energy;
        keep_inside(world, row);
    }
    return energy * (int64_t)count;
}
