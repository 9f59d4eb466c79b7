/* How forces move a body, and what moving and living cost. */
#include "base/maths.h"
#include "models/zoo/zoo.h"

/* Friction alone never brings a body to rest, and the tiniest numbers are slow to work with. So a
 * speed or spin below this, in units a time, is taken as 0. */
static const double at_rest = 1e-30;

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

void zoo_keep_inside(const struct world *world, size_t row)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    struct creatures *it = &zoo->creatures;
    const double radius = zoo_shape(zoo, row)->radius * params->diameter;

    bounce(&it->x[row], &it->velocity_x[row], radius, params->width);
    bounce(&it->y[row], &it->velocity_y[row], radius, params->height);
    maths_sincos(it->heading[row], &it->sine[row], &it->cosine[row]);
}

/* Moves a body by one tick, and returns the energy that this costs, in units. */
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
    if (speed + change < at_rest)
        it->velocity_x[row] = it->velocity_y[row] = 0;
    if (fabs(it->spin[row]) < at_rest)
        it->spin[row] = 0;
    it->x[row] += it->velocity_x[row] * step;
    it->y[row] += it->velocity_y[row] * step;
    it->heading[row] = maths_wrap(it->heading[row] + it->spin[row] * step, MATHS_TAU);
    zoo_keep_inside(world, row);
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
        /* The cap is more than any body holds, and keeps the quanta from overflowing. */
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
