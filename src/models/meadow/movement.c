/* How animals move. A plant moves as it grows, in metabolism.c. */
#include "models/meadow/neighbours.h"

void meadow_bounce(double *place, double *heading, double wall)
{
    *place = maths_wrap(*place, 2 * wall);
    if (*place > wall) {
        *place = 2 * wall - *place;
        *heading = -*heading;
    }
}

static void veer(struct spheres *it, size_t row, double cone, uint64_t key)
{
    double sine, cosine;

    maths_sincos(cone * (random_unit(random_bits(key, it->all.id[row])) - 0.5), &sine, &cosine);
    const double x = it->heading_x[row] * cosine - it->heading_y[row] * sine;
    const double y = it->heading_x[row] * sine + it->heading_y[row] * cosine;
    /* One step of Newton's method restores the unit length, which rounding would slowly change. */
    const double to_unit = 1.5 - (x * x + y * y) / 2;
    it->heading_x[row] = x * to_unit;
    it->heading_y[row] = y * to_unit;
}

/* Turns toward the nearest prey, and shortens the step so as not to pass it. */
static bool stalk(const struct world *world, struct spheres *it, size_t row, double smell,
                  double *step)
{
    const struct disc *prey = meadow_nearest_prey(world, row, smell, false);

    if (!prey)
        return false;
    const double x = prey->x - it->x[row], y = prey->y - it->y[row];
    const double distance = sqrt(x * x + y * y);
    if (distance > 1e-9) {
        it->heading_x[row] = x / distance;
        it->heading_y[row] = y / distance;
    }
    *step = maths_min(*step, distance);
    return true;
}

struct walk {
    const struct world *world;
    bool hunters;
};

/* Hunters search the discs, which are copies, so one can move while another searches. */
static void walk(void *context, size_t begin, size_t end, int worker)
{
    const struct walk *job = context;
    const struct meadow_params *params = job->world->params;
    struct meadow *meadow = job->world->state;
    struct spheres *it = &meadow->animals;
    const uint64_t key = world_key(job->world, MEADOW_DRAW_VEER);

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        const struct meadow_kind *kind = &params->kinds[it->kind[row]];
        const bool hunter = meadow->niches[it->kind[row]].hunts != 0;
        double step = kind->speed;

        if (hunter != job->hunters || it->wakes[row] > job->world->now.tick)
            continue;
        if (!hunter || !stalk(job->world, it, row, kind->smell, &step))
            veer(it, row, kind->veer, key);
        it->x[row] += step * it->heading_x[row];
        it->y[row] += step * it->heading_y[row];
        meadow_bounce(&it->x[row], &it->heading_x[row], params->width);
        meadow_bounce(&it->y[row], &it->heading_y[row], params->height);
    }
}

void meadow_move_animals(struct world *world)
{
    const size_t count = meadow_spheres(world, MEADOW_ANIMALS)->all.rows.count;

    world_share(world, count, MEADOW_GRAIN, walk, &(struct walk){ world, false });
    meadow_locate(world, MEADOW_ANIMALS);
    world_share(world, count, MEADOW_GRAIN, walk, &(struct walk){ world, true });
}
