#include "models/meadow/meadow.h"

#include <inttypes.h>
#include <stdlib.h>

#include "models/meadow/genome.h"
#include "models/meadow/observe.h"

/* Days between sortings of the rows by place, which keep a large field within the cache. */
enum { SORT_EVERY = 64 };

/* clang-format off */
static const struct column sphere_columns[] = {
    POPULATION_COLUMNS,
    { COLUMN("kind", struct spheres, kind, ROLE_STATE) },
    { COLUMN("x", struct spheres, x, ROLE_STATE) },
    { COLUMN("y", struct spheres, y, ROLE_STATE) },
    { COLUMN("heading_x", struct spheres, heading_x, ROLE_STATE) },
    { COLUMN("heading_y", struct spheres, heading_y, ROLE_STATE) },
    { COLUMN("volume", struct spheres, volume, ROLE_STATE) },
    { COLUMN("gullet", struct spheres, gullet, ROLE_STATE) },
    { COLUMN("digestible", struct spheres, digestible, ROLE_STATE) },
    { COLUMN("wakes", struct spheres, wakes, ROLE_STATE) },
    { COLUMN("bitten", struct spheres, bitten, ROLE_RECORD) },
    { COLUMN("radius", struct spheres, radius, ROLE_CACHE) },
    { COLUMN("target", struct spheres, target, ROLE_CACHE) },
    { COLUMN("amount", struct spheres, amount, ROLE_CACHE) },
    { COLUMN("spare", struct spheres, spare, ROLE_CACHE) },
};

static const struct store_def stores[] = {
    STORE("plants", struct meadow, plants, STORE_SET, sphere_columns),
    STORE("animals", struct meadow, animals, STORE_SET, sphere_columns),
};

static const struct population_def populations[] = {
    { .name = "plants", .offset = offsetof(struct meadow, plants) },
    { .name = "animals", .offset = offsetof(struct meadow, animals) },
};

static const struct account accounts[] = {
    [MEADOW_PLANTS] = { "plants", false },
    [MEADOW_ANIMALS] = { "animals", false },
    [MEADOW_GULLETS] = { "gullets", false },
    [MEADOW_GROUND] = { "ground", true },
    [MEADOW_WASTE] = { "waste", true },
    [MEADOW_HEAT] = { "heat", true },
    [MEADOW_LITTER] = { "litter", true },
    [MEADOW_KEEPER] = { "interventions", true },
};
/* clang-format on */

static const char *const causes[] = { "starved", "eaten" };

static struct extent extent(const void *values)
{
    const struct meadow_params *params = values;

    return (struct extent){ .width = params->width, .height = params->height };
}

/* Buckets about as wide as a grown creature, but never many more of them than creatures. */
static double bucket_side(const struct world *world, size_t population)
{
    const struct meadow_params *params = world->params;
    const double count = (double)meadow_spheres(world, population)->all.rows.count;
    double side = sqrt(params->width * params->height / (2 * count + 64));

    for (size_t kind = 0; kind < params->kind_count; kind++)
        if (meadow_population_of(world, kind) == population)
            side = maths_max(side, 1.5 * params->kinds[kind].breeding_radius);
    return side;
}

static bool reserve(struct world *world)
{
    struct meadow *meadow = world->state;

    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        struct rows *rows = &meadow_spheres(world, population)->all.rows;
        struct spots *spots = &meadow->spots[population];
        const size_t room = 2 * rows->count;

        if (!rows_reserve(rows, room) || !grid_reserve(&spots->grid, room) ||
            !grid_shape(&spots->grid, extent(world->params), bucket_side(world, population)) ||
            !memory_reserve(&spots->list, &spots->capacity, room, sizeof *spots->list))
            return false;
    }
    return memory_reserve(&meadow->shades, &meadow->shade_capacity,
                          2 * meadow->plants.all.rows.count, sizeof *meadow->shades) &&
           claims_reserve(&meadow->claims,
                          meadow->plants.all.rows.count + 2 * meadow->animals.all.rows.count);
}

static void feed(struct world *world)
{
    meadow_sun(world);
    world_phase_done(world, "sun");
    meadow_graze(world);
    world_phase_done(world, "graze");
    meadow_hunt(world);
    world_phase_done(world, "hunt");
}

/* The order of rows changes no result, so it does not matter if there is no memory for this. */
static void sort_by_place(struct world *world, size_t population)
{
    struct meadow *meadow = world->state;
    struct rows *rows = &meadow_spheres(world, population)->all.rows;

    meadow_locate(world, population);
    rows_permute(rows, 0, meadow->spots[population].grid.items);
}

static void tick(struct world *world)
{
    if (world->now.tick % SORT_EVERY == 1) {
        sort_by_place(world, MEADOW_PLANTS);
        sort_by_place(world, MEADOW_ANIMALS);
        world_phase_done(world, "sort");
    }
    meadow_metabolise(world);
    world_phase_done(world, "metabolise");
    meadow_move_animals(world);
    world_phase_done(world, "move");
    meadow_breed(world);
    world_phase_done(world, "breed");
    feed(world);
}

static bool is_sound(const struct world *world, size_t population, size_t row, int64_t *room)
{
    const struct meadow_params *params = world->params;
    const struct spheres *it = meadow_spheres(world, population);
    const double heading = maths_square(it->heading_x[row]) + maths_square(it->heading_y[row]);

    return it->kind[row] < params->kind_count &&
           meadow_population_of(world, it->kind[row]) == population && it->x[row] >= 0 &&
           it->x[row] <= params->width && it->y[row] >= 0 && it->y[row] <= params->height &&
           fabs(heading - 1) < 1e-3 && it->volume[row] >= 0 && it->digestible[row] >= 0 &&
           it->gullet[row] >= it->digestible[row] &&
           energy_take(room, it->volume[row]) == it->volume[row] &&
           energy_take(room, it->gullet[row]) == it->gullet[row];
}

static bool rebuild(struct world *world, struct error *error)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    int64_t room = INT64_C(1) << 62;

    if (!meadow_find_niches(params, meadow->niches, error))
        return false;
    for (size_t site = 0; site < params->site_count; site++)
        meadow->sites[site] = meadow_site_bounds(params, site);
    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        struct spheres *it = meadow_spheres(world, population);

        for (size_t row = 0; row < it->all.rows.count; row++) {
            if (!is_sound(world, population, row, &room))
                return error_input(error,
                                   "creature %" PRIu64 " has an impossible kind, place, heading "
                                   "or volume",
                                   it->all.id[row]);
            it->radius[row] = sphere_radius(it->volume[row]);
        }
    }
    return true;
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

        meadow_found(world, species, index,
                     isnan(kind->founder_radius) ? radius : kind->founder_radius, &field, &stream);
    }
    return true;
}

static bool populate(struct world *world, struct error *error)
{
    const struct meadow_params *params = world->params;
    bool room = true;

    if (!rebuild(world, error))
        return false;
    for (size_t kind = 0; room && kind < params->kind_count; kind++)
        room = params->kinds[kind].founders == 0 || found_kind(world, kind);
    if (!room || !reserve(world))
        return error_failure(error, "there is no memory for so many founders");
    feed(world);
    /* The first day's food is part of the opening balance. */
    for (size_t i = 0; i < COUNT_OF(world->ledger.flow); i++)
        world->ledger.flow[i] = 0;
    return true;
}

static void destroy(struct world *world)
{
    struct meadow *meadow = world->state;

    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        grid_free(&meadow->spots[population].grid);
        free(meadow->spots[population].list);
    }
    free(meadow->shades);
    claims_free(&meadow->claims);
}

static void stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS])
{
    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);

        for (size_t row = 0; row < it->all.rows.count; row++) {
            held[population] += it->volume[row];
            held[MEADOW_GULLETS] += it->gullet[row];
        }
    }
}

static void cull(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = meadow_spheres(world, population)->all.rows.count; row-- > 0;)
        if (marked[row])
            meadow_bury(world, population, row, CAUSE_CULLED);
}

const struct model meadow_model = {
    .name = "meadow",
    .help = "Plants, grazers and hunters as spheres, after Ginger Booth's Gecko",
    .rules_version = 1,
    .sample_every = 10,
    .report_every = 10,
    .watch_speed = 20,
    .params = PARAM_TABLE(struct meadow_params, meadow_param_list),
    .check = meadow_check,
    .extent = extent,
    .state_size = sizeof(struct meadow),
    .stores = stores,
    .store_count = COUNT_OF(stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = populate,
    .rebuild = rebuild,
    .reserve = reserve,
    .tick = tick,
    .destroy = destroy,
    .quanta = ENERGY_QUANTA,
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .stored = stored,
    .causes = causes,
    .cause_count = COUNT_OF(causes),
    .stats_fields = FIELDS(meadow_stats_fields),
    .organism_fields = FIELDS(meadow_organism_fields),
    .stats = meadow_stats,
    .organism_row = meadow_organism_row,
    .traits = { FIELDS(meadow_trait_fields), meadow_trait_values, meadow_trait_range },
    .view = meadow_view,
    .layers = meadow_layers,
    .layer_count = COUNT_OF(meadow_layers),
    .legend = meadow_legend,
    .legend_count = COUNT_OF(meadow_legend),
    .draw_body = meadow_draw_body,
    .draw_overlay = meadow_draw_overlay,
    .describe_time = meadow_describe_time,
    .describe_place = meadow_describe_place,
    .describe = meadow_describe,
    .describe_species = meadow_describe_species,
    .kill = cull,
    .genome = { .table = PARAM_TABLE(struct meadow_genome, meadow_genome_params),
                .check = meadow_genome_check,
                .read = meadow_genome_read,
                .write = meadow_genome_write,
                .release = meadow_genome_release },
};
