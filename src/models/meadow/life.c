/* Growth, movement, birth and death. */
#include "models/meadow/meadow.h"

struct digestion {
    const struct world *world;
    size_t population;
    _Atomic int64_t gained, wasted, taxed;
};

void meadow_found(struct world *world, uint32_t species, size_t kind, double radius,
                  const struct rectangle *within, struct random *stream)
{
    struct spheres *it = meadow_spheres(world, meadow_population_of(world, kind));
    const size_t row = rows_add(&it->all.rows);

    organism_born(world, &it->all, row, (struct birth){ .species = species });
    it->kind[row] = (uint8_t)kind;
    it->x[row] = random_between(stream, within->left, within->right);
    it->y[row] = random_between(stream, within->top, within->bottom);
    maths_sincos(random_between(stream, 0, MATHS_TAU), &it->heading_y[row], &it->heading_x[row]);
    spheres_resize(it, row, sphere_volume(radius));
}

void meadow_bury(struct world *world, size_t population, size_t row, unsigned cause)
{
    struct spheres *it = meadow_spheres(world, population);

    ledger_book(&world->ledger, (int)population, MEADOW_LITTER, it->volume[row]);
    ledger_book(&world->ledger, MEADOW_GULLETS, MEADOW_LITTER, it->gullet[row]);
    organism_died(world, &it->all, row, cause);
    rows_remove(&it->all.rows, row);
}

int64_t meadow_tax(const struct meadow_kind *kind, int64_t volume)
{
    const double units = energy_units(volume);
    const double power =
        kind->tax_exponent == 0.75 ? maths_pow34(units) : maths_pow(units, kind->tax_exponent);

    return energy_quanta(maths_min(kind->tax * power, units));
}

/* A plant moves here too, as its step is the growth of this phase alone. */
static void digest(void *context, size_t begin, size_t end, int worker)
{
    struct digestion *job = context;
    const struct meadow_params *params = job->world->params;
    struct spheres *it = meadow_spheres(job->world, job->population);
    int64_t gained = 0, wasted = 0, taxed = 0;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        int64_t volume = it->volume[row] + it->digestible[row];

        gained += it->digestible[row];
        wasted += it->gullet[row] - it->digestible[row];
        it->gullet[row] = it->digestible[row] = 0;
        taxed += energy_take(&volume, meadow_tax(&params->kinds[it->kind[row]], volume));
        it->volume[row] = volume;
        it->amount[row] = it->radius[row];
    }
    /* Short loops let the processor work on several rows' roots at once. */
    for (size_t row = begin; row < end; row++)
        it->radius[row] = sphere_radius(it->volume[row]);
    for (size_t row = begin; job->population == MEADOW_PLANTS && row < end; row++) {
        const double step = 2 * (it->radius[row] - it->amount[row]);

        it->x[row] = maths_clamp(it->x[row] + step * it->heading_x[row], 0, params->width);
        it->y[row] = maths_clamp(it->y[row] + step * it->heading_y[row], 0, params->height);
    }
    job->gained += gained;
    job->wasted += wasted;
    job->taxed += taxed;
}

void meadow_metabolise(struct world *world)
{
    const struct meadow *meadow = world->state;

    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);
        struct digestion job = { .world = world, .population = population };

        world_share(world, it->all.rows.count, MEADOW_GRAIN, digest, &job);
        ledger_book(&world->ledger, MEADOW_GULLETS, (int)population, job.gained);
        ledger_book(&world->ledger, MEADOW_GULLETS, MEADOW_WASTE, job.wasted);
        ledger_book(&world->ledger, (int)population, MEADOW_HEAT, job.taxed);
        for (size_t row = it->all.rows.count; row-- > 0;)
            if (it->volume[row] < meadow->niches[it->kind[row]].minimum_volume)
                meadow_bury(world, population, row,
                            it->bitten[row] == world->now.tick ? MEADOW_EATEN : MEADOW_STARVED);
    }
}

/* Folds a place back between two walls, however far beyond them it lies. */
static void bounce(double *place, double *heading, double wall)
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
    /* One of Newton's steps keeps rounding from changing its length over a long life. */
    const double to_unit = 1.5 - (x * x + y * y) / 2;
    it->heading_x[row] = x * to_unit;
    it->heading_y[row] = y * to_unit;
}

/* Turns toward the nearest prey, and shortens the step so as not to pass it. */
static bool stalk(const struct world *world, struct spheres *it, size_t row, double smell,
                  double *step)
{
    const struct spot *prey = meadow_nearest_prey(world, row, smell, false);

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

/* Hunters read the spots, which are copies, so one may move while another looks. */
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
        bounce(&it->x[row], &it->heading_x[row], params->width);
        bounce(&it->y[row], &it->heading_y[row], params->height);
    }
}

void meadow_move_animals(struct world *world)
{
    const size_t count = meadow_spheres(world, MEADOW_ANIMALS)->all.rows.count;

    world_share(world, count, MEADOW_GRAIN, walk, &(struct walk){ world, false });
    meadow_locate(world, MEADOW_ANIMALS);
    world_share(world, count, MEADOW_GRAIN, walk, &(struct walk){ world, true });
}

static void have_child(struct world *world, size_t population, size_t parent, uint64_t key)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = meadow_spheres(world, population);
    const uint8_t kind = it->kind[parent];
    const int64_t volume = meadow->niches[kind].child_volume;
    struct random stream = random_stream(key, it->all.id[parent]);
    double heading_x, heading_y;

    maths_sincos(random_between(&stream, 0, MATHS_TAU), &heading_y, &heading_x);
    const double distance = (it->radius[parent] + params->kinds[kind].child_radius) *
                            maths_exp(random_uniform(&stream));
    double x = it->x[parent] + distance * heading_x, y = it->y[parent] + distance * heading_y;

    spheres_resize(it, parent, it->volume[parent] - volume);
    if (population == MEADOW_ANIMALS) {
        bounce(&x, &heading_x, params->width);
        bounce(&y, &heading_y, params->height);
    } else if (x < 0 || x > params->width || y < 0 || y > params->height) {
        ledger_book(&world->ledger, MEADOW_PLANTS, MEADOW_LITTER, volume);
        return;
    }
    const size_t row = rows_add(&it->all.rows);
    organism_born(world, &it->all, row, organism_conceive(&it->all, parent, NO_ROW));
    it->kind[row] = kind;
    it->x[row] = x;
    it->y[row] = y;
    it->heading_x[row] = heading_x;
    it->heading_y[row] = heading_y;
    spheres_resize(it, row, volume);
}

void meadow_breed(struct world *world)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const uint64_t key = world_key(world, MEADOW_DRAW_CHILD);
    struct claims *parents = &meadow->claims;

    if (!params->breeding)
        return;
    parents->count = 0;
    for (uint32_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);

        for (uint32_t row = 0; row < it->all.rows.count; row++)
            if (it->volume[row] >= meadow->niches[it->kind[row]].breeding_volume)
                claims_add(parents, (struct claim){ 0, it->all.id[row], row, population });
    }
    claims_sort(parents);
    for (size_t i = 0; i < parents->count; i++)
        have_child(world, parents->list[i].detail, parents->list[i].row, key);
}
