/* The creatures of day 0, and those that are released or moved later. */
#include "models/meadow/genome.h"

/* Released creatures start about this many diameters apart, so that few overlap. */
static const double release_spacing = 2;

/* Adds a creature with a random place and heading, in reserved room. It books no energy. */
static void add_founder(struct world *world, uint32_t species, size_t kind, double radius,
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

static bool found_kind(struct world *world, size_t index)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const struct meadow_kind *kind = &params->kinds[index];
    const enum diet diet = meadow->niches[index].diet;
    const double least = diet == DIET_PLANT ? kind->minimum_radius : kind->child_radius;
    const struct rectangle field = { 0, 0, params->width, params->height };
    const uint64_t key = random_bits(world_key(world, MEADOW_DRAW_FOUNDER), index);
    struct rows *rows = &meadow_spheres(world, meadow_population_of(world, index))->all.rows;

    if (!rows_reserve(rows, rows->count + (size_t)kind->founders))
        return false;
    const uint32_t species =
        lineage_add(world, (struct new_species){ .name = kind->name, .diet = diet });
    for (int64_t i = 0; i < kind->founders; i++) {
        struct random stream = random_stream(key, (uint64_t)i);
        const double radius = random_between(&stream, least, kind->breeding_radius);

        add_founder(world, species, index,
                    isnan(kind->founder_radius) ? radius : kind->founder_radius, &field, &stream);
    }
    return true;
}

bool meadow_populate(struct world *world, struct error *error)
{
    const struct meadow_params *params = world->params;
    bool room = true;

    if (!meadow_rebuild(world, error))
        return false;
    for (size_t kind = 0; room && kind < params->kind_count; kind++)
        room = params->kinds[kind].founders == 0 || found_kind(world, kind);
    if (!room || !meadow_reserve(world))
        return error_failure(error, "there is no memory for so many founders");
    organisms_deliver_founders(world, 0);
    /* Day 0 has only the feeding phases, so that founders start with food in their gullets. */
    meadow_sun(world);
    meadow_graze(world);
    meadow_hunt(world);
    /* The first day's food is part of the opening balance. */
    for (size_t i = 0; i < COUNT_OF(world->ledger.flow); i++)
        world->ledger.flow[i] = 0;
    return true;
}

/* Where a number of creatures are put down around a place. */
static struct rectangle square_around(const struct meadow_params *params, double x, double y,
                                      double radius, size_t count)
{
    const double spread = release_spacing * radius * sqrt((double)count - 1);

    return (struct rectangle){ maths_max(x - spread, 0), maths_max(y - spread, 0),
                               maths_min(x + spread, params->width),
                               maths_min(y + spread, params->height) };
}

static bool finds_food(const struct world *world, size_t kind, struct rectangle area, double radius)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;

    for (size_t i = 0; i < params->site_count; i++) {
        const struct rectangle *site = &meadow->sites[i];

        if (meadow->niches[kind].from_site[i] >= 0 && params->sites[i].yield > 0 &&
            area.left - radius < site->right && area.right + radius > site->left &&
            area.top - radius < site->bottom && area.bottom + radius > site->top)
            return true;
    }
    return false;
}

/* A sample of several kinds founds a species for each, which is named after the kind. */
static uint32_t species_of_kind(struct world *world, const struct release *release, size_t kind,
                                bool mixed)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;

    return release_species(world, release, (uint32_t)kind,
                           (struct new_species){ mixed ? params->kinds[kind].name : NULL, 0,
                                                 meadow->niches[kind].diet, "released" });
}

bool meadow_release(struct world *world, const struct release *release, struct error *error)
{
    const struct meadow_params *params = world->params;
    const uint64_t key = world_action_key(world, MEADOW_DRAW_FOUNDER);
    const size_t first_kind = meadow_genome_kind(params, release_genome(release, 0));
    double cover = 0, widest = 0;
    bool mixed = false, barren = false;

    for (size_t i = 0; i < release->count; i++) {
        const struct meadow_genome *genome = release_genome(release, i);

        cover += MATHS_PI * maths_square(genome->radius);
        widest = maths_max(widest, genome->radius);
        mixed |= meadow_genome_kind(params, genome) != first_kind;
    }
    if (cover > MEADOW_MAX_LAYERS * params->width * params->height)
        return error_input(error, "so many would cover the field over %d times; release fewer",
                           MEADOW_MAX_LAYERS);
    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        struct rows *rows = &meadow_spheres(world, population)->all.rows;

        if (!rows_reserve(rows, rows->count + release->count))
            return error_failure(error, "there is no memory for %zu more creatures",
                                 release->count);
    }

    const struct rectangle square =
        square_around(params, release->x, release->y, widest, release->count);
    for (size_t i = 0; i < release->count; i++) {
        const struct meadow_genome *genome = release_genome(release, i);
        const size_t kind = meadow_genome_kind(params, genome);
        struct random stream = random_stream(key, i);

        add_founder(world, species_of_kind(world, release, kind, mixed), kind, genome->radius,
                    &square, &stream);
        ledger_book(&world->ledger, MEADOW_INTERVENTIONS, (int)meadow_population_of(world, kind),
                    sphere_volume(genome->radius));
        barren |= meadow_population_of(world, kind) == MEADOW_PLANTS &&
                  !finds_food(world, kind, square, genome->radius);
    }
    if (barren)
        world_remark(world, "the plants released at %g, %g stand on barren ground, and will starve",
                     release->x, release->y);
    return true;
}

bool meadow_carry(struct world *world, const struct organism *organisms, size_t count, double x,
                  double y, struct error *error)
{
    const uint64_t key = world_action_key(world, MEADOW_DRAW_FOUNDER);
    double widest = 0;

    (void)error;
    for (size_t i = 0; i < count; i++)
        widest = maths_max(
            widest, meadow_spheres(world, organisms[i].population)->radius[organisms[i].row]);

    const struct rectangle square = square_around(world->params, x, y, widest, count);
    for (size_t i = 0; i < count; i++) {
        struct spheres *it = meadow_spheres(world, organisms[i].population);
        struct random stream = random_stream(key, i);

        it->x[organisms[i].row] = random_between(&stream, square.left, square.right);
        it->y[organisms[i].row] = random_between(&stream, square.top, square.bottom);
    }
    return true;
}
