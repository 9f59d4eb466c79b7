/* The forager's parameters, state and founders, and what it tells the engine. */
#include "models/forager/forager.h"

/* The size whose radius is the default one. */
enum { PLAIN_SIZE = 9 };

/* Bounds, in units, on the energy that one tick may bring and one store may hold. */
static const double most_income = 1e10, most_held = 1e13;

/* clang-format off */
static const struct param parameters[] = {
    { .name = "world.width", REAL(struct forager_params, width), .min = 10, .max = 1e5, .initial = 600,
      .unit = "length", .help = "The width of the field" },
    { .name = "world.height", REAL(struct forager_params, height), .min = 10, .max = 1e5, .initial = 400,
      .unit = "length", .help = "The height of the field" },
    { .name = "world.wrap", TRUTH(struct forager_params, wrap), .initial = true,
      .help = "Whether opposite edges join; if not, creatures bounce off walls" },
    { .name = "food.rate", REAL(struct forager_params, food_rate), .min = 0, .max = 1e5, .initial = 0.1,
      .unit = "items/tick", .help = "How much food appears, on average", .live = true },
    { .name = "food.energy", REAL(struct forager_params, food_energy), .min = 0, .max = 1e6, .initial = 500,
      .unit = "energy", .help = "What a new item holds", .live = true },
    { .name = "food.radius", REAL(struct forager_params, food_radius), .min = 0, .max = 1000, .initial = 1,
      .unit = "length", .help = "The radius of an item", .live = true },
    { .name = "creature.radius", REAL(struct forager_params, radius), .min = 0, .max = 1000, .initial = 3,
      .unit = "length", .help = "A creature eats what it touches", .live = true },
    { .name = "creature.speed", REAL(struct forager_params, speed), .min = 0, .max = 1000, .initial = 0.2,
      .unit = "length/tick", .help = "How far a creature moves", .live = true },
    { .name = "creature.turn_chance", REAL(struct forager_params, turn_chance), .min = 0, .max = 1, .initial = 0.05,
      .unit = "1/tick", .help = "The chance that it turns", .live = true },
    { .name = "creature.turn_angle", REAL(struct forager_params, turn_angle), .min = 0, .max = 3.1416, .initial = 0.5,
      .unit = "rad", .help = "The largest turn, either way", .live = true },
    { .name = "creature.metabolism", REAL(struct forager_params, metabolism), .min = 0, .max = 1e6, .initial = 1,
      .unit = "energy/tick", .help = "The cost of living; at 0 energy a creature dies", .live = true },
    { .name = "creature.split_energy", REAL(struct forager_params, split_energy), .min = 1, .max = 1e9, .initial = 1000,
      .unit = "energy", .help = "Above this, it splits into equal halves", .live = true },
    { .name = "creature.heritable_size", TRUTH(struct forager_params, heritable_size),
      .help = "Whether the gene size sets radius and speed, in place of the two settings" },
    { .name = "mutation.rate", REAL(struct forager_params, mutation_rate), .min = 0, .max = 1, .initial = 0.5,
      .unit = "1/birth", .help = "The chance that a heritable size changes", .live = true },
    { .name = "mutation.step", WHOLE(struct forager_params, mutation_step), .min = 0, .max = 99, .initial = 1,
      .help = "How far it then moves, up or down", .live = true },
    { .name = "start.creatures", WHOLE(struct forager_params, start_creatures), .min = 0, .max = 1e7, .initial = 10,
      .unit = "count", .help = "Creatures at tick 0" },
    { .name = "start.food", WHOLE(struct forager_params, start_food), .min = 0, .max = 1e7, .initial = 200,
      .unit = "items", .help = "Food at tick 0" },
    { .name = "start.energy", REAL(struct forager_params, start_energy), .min = 1, .max = 1e6, .initial = 500,
      .unit = "energy", .help = "What a founder or a released creature holds" },
};

static const struct param genome_params[] = {
    { .name = "size", WHOLE(struct forager_genome, size), .min = FORAGER_MIN_SIZE, .max = FORAGER_MAX_SIZE,
      .initial = PLAIN_SIZE, .help = "Larger creatures reach farther and move slower" },
};

static const struct column creature_columns[] = {
    POPULATION_COLUMNS,
    { COLUMN("x", struct forager_creatures, x, ROLE_STATE) },
    { COLUMN("y", struct forager_creatures, y, ROLE_STATE) },
    { COLUMN("heading", struct forager_creatures, heading, ROLE_STATE) },
    { COLUMN("energy", struct forager_creatures, energy, ROLE_STATE) },
    { COLUMN("size", struct forager_creatures, size, ROLE_STATE), .initial = PLAIN_SIZE },
    { COLUMN("mutated", struct forager_creatures, mutated, ROLE_RECORD) },
    { COLUMN("step_x", struct forager_creatures, step_x, ROLE_CACHE) },
    { COLUMN("step_y", struct forager_creatures, step_y, ROLE_CACHE) },
};

static const struct column food_columns[] = {
    { COLUMN("x", struct forager_food, x, ROLE_STATE) },
    { COLUMN("y", struct forager_food, y, ROLE_STATE) },
    { COLUMN("energy", struct forager_food, energy, ROLE_STATE) },
    { COLUMN("next", struct forager_food, next, ROLE_CACHE) },
    { COLUMN("claimant", struct forager_food, claimant, ROLE_CACHE) },
};

static const struct store_def stores[] = {
    STORE("creatures", struct forager, creatures, STORE_SET, creature_columns),
    STORE("food", struct forager, food, STORE_SET, food_columns),
};

static const struct population_def populations[] = {
    { .name = "creatures", .offset = offsetof(struct forager, creatures) },
};

static const struct account accounts[] = {
    [FORAGER_OUTSIDE] = { "outside", true },
    [FORAGER_FOOD] = { "food", false },
    [FORAGER_CREATURES] = { "creatures", false },
    [FORAGER_HEAT] = { "heat", true },
};

static const char *const causes[] = { "starvation" };

static const struct field stats_fields[] = {
    { .name = "creatures", .type = FIELD_WHOLE, .unit = "count", .help = "Living creatures", .plotted = true },
    { .name = "food", .type = FIELD_WHOLE, .unit = "items", .help = "Food on the ground", .plotted = true },
    { .name = "mean_size", .type = FIELD_REAL, .help = "The mean of the gene size" },
};

static const struct field trait_fields[] = {
    { .name = "size", .type = FIELD_REAL, .help = "Larger creatures reach farther and move slower" },
};
/* clang-format on */

static bool check(const void *values, struct error *error)
{
    const struct forager_params *params = values;
    const double side = maths_min(params->width, params->height);
    const double opening = (double)params->start_food * params->food_energy +
                           (double)params->start_creatures * params->start_energy;

    if (2 * forager_longest_reach(params) >= side)
        return error_at_key(error, side == params->width ? "world.width" : "world.height",
                            "a creature's speed and radius and the food's radius add up to %g; "
                            "world.width and world.height must be more than twice that",
                            forager_longest_reach(params));
    if (params->food_rate * params->food_energy > most_income)
        return error_at_key(error, "food.rate",
                            "food.rate times food.energy is too large; the limit is %g",
                            most_income);
    if (opening > most_held / 2)
        return error_at_key(error, "start.energy",
                            "the world starts with too much energy; the limit is %g",
                            most_held / 2);
    return true;
}

static struct extent extent(const void *values)
{
    const struct forager_params *params = values;

    return (struct extent){ .width = params->width,
                            .height = params->height,
                            .wraps_x = params->wrap,
                            .wraps_y = params->wrap };
}

static bool populate(struct world *world, struct error *error)
{
    const struct forager_params *params = world->params;
    struct forager *forager = world->state;
    struct random stream = { world_key(world, FORAGER_DRAW_FOUNDER) };
    struct birth founder = { 0 };

    if (!rows_reserve(&forager->creatures.all.rows, (size_t)params->start_creatures) ||
        !rows_reserve(&forager->food.rows, (size_t)params->start_food) ||
        !forager_index_food(world))
        return error_failure(error, "out of memory for the founders and their food");
    if (params->start_creatures > 0)
        founder.species =
            lineage_add(world, (struct new_species){ .name = "Forager", .diet = DIET_HERBIVORE });
    for (int64_t i = 0; i < params->start_creatures; i++) {
        const double x = random_uniform(&stream) * params->width;
        const double y = random_uniform(&stream) * params->height;
        const uint8_t any_size =
            (uint8_t)(FORAGER_MIN_SIZE + random_below(&stream, FORAGER_MAX_SIZE));
        const size_t row = forager_add_creature(
            world, founder, x, y, params->heritable_size ? any_size : PLAIN_SIZE, &stream);

        forager->creatures.energy[row] = energy_quanta(params->start_energy);
    }
    forager_scatter_food(world, (uint64_t)params->start_food, &stream);
    return true;
}

/* Checks places and energies, and takes the energies from `room`. */
static bool are_sound(const struct forager_params *params, size_t count, const double *x,
                      const double *y, const int64_t *energy, int64_t *room)
{
    for (size_t row = 0; row < count; row++) {
        if (!(x[row] >= 0 && x[row] <= params->width && y[row] >= 0 && y[row] <= params->height) ||
            energy[row] < 0 || energy[row] > *room)
            return false;
        *room -= energy[row];
    }
    return true;
}

static bool rebuild(struct world *world, struct error *error)
{
    const struct forager *forager = world->state;
    const struct forager_creatures *creatures = &forager->creatures;
    const struct forager_food *food = &forager->food;
    int64_t room = 2 * energy_quanta(most_held);

    if (!are_sound(world->params, creatures->all.rows.count, creatures->x, creatures->y,
                   creatures->energy, &room) ||
        !are_sound(world->params, food->rows.count, food->x, food->y, food->energy, &room))
        return error_input(error, "a place or an energy is out of range");
    for (size_t row = 0; row < creatures->all.rows.count; row++) {
        if (creatures->size[row] < FORAGER_MIN_SIZE || creatures->size[row] > FORAGER_MAX_SIZE ||
            creatures->all.id[row] == 0)
            return error_input(error, "a creature's size or id is out of range");
        forager_aim(world, row, creatures->heading[row]);
    }
    return forager_index_food(world) || error_failure(error, "out of memory for the food's index");
}

static bool reserve(struct world *world)
{
    const struct forager_params *params = world->params;
    struct forager *forager = world->state;
    const size_t creatures = forager->creatures.all.rows.count;
    const size_t food = forager->food.rows.count + (size_t)params->food_rate + 1;

    return rows_reserve(&forager->creatures.all.rows, 2 * creatures) &&
           rows_reserve(&forager->food.rows, food) &&
           claims_reserve(&forager->claims, creatures > food ? creatures : food);
}

static void destroy(struct world *world)
{
    struct forager *forager = world->state;

    forager_free_larder(&forager->larder);
    claims_free(&forager->claims);
}

static void stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS])
{
    const struct forager *forager = world->state;

    held[FORAGER_CREATURES] +=
        energy_sum(forager->creatures.energy, forager->creatures.all.rows.count);
    held[FORAGER_FOOD] += energy_sum(forager->food.energy, forager->food.rows.count);
}

static void stats(const struct world *world, struct row *row)
{
    const struct forager *forager = world->state;
    const size_t count = forager->creatures.all.rows.count;
    int64_t sizes = 0;

    for (size_t i = 0; i < count; i++)
        sizes += forager->creatures.size[i];
    row_whole(row, (int64_t)count);
    row_whole(row, (int64_t)forager->food.rows.count);
    row_real(row, count > 0 ? (double)sizes / (double)count : NAN);
}

static void trait_values(const struct world *world, struct organism organism, double *values)
{
    values[0] = ((const struct forager *)world->state)->creatures.size[organism.row];
}

static void trait_range(const struct world *world, size_t trait, double *low, double *high)
{
    (void)world;
    *low = genome_params[trait].min;
    *high = genome_params[trait].max;
}

static void kill_creatures(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = world_population(world, population)->rows.count; row-- > 0;)
        if (marked[row])
            forager_remove_creature(world, row, CAUSE_CULLED);
}

static void read_genome(const struct world *world, struct organism organism, void *genome)
{
    const struct forager *forager = world->state;

    ((struct forager_genome *)genome)->size = forager->creatures.size[organism.row];
}

static void write_genome(struct world *world, struct organism organism, const void *genome)
{
    struct forager *forager = world->state;

    forager->creatures.size[organism.row] = (uint8_t)((const struct forager_genome *)genome)->size;
}

static bool release(struct world *world, const void *genome, const char *name, size_t count,
                    double x, double y, struct error *error)
{
    const struct forager_params *params = world->params;
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const uint8_t size = (uint8_t)((const struct forager_genome *)genome)->size;
    struct random stream = { world_action_key(world, FORAGER_DRAW_FOUNDER) };

    if (!rows_reserve(&creatures->all.rows, creatures->all.rows.count + count))
        return error_failure(error, "out of memory");

    const struct new_species species = { .name = name,
                                         .diet = DIET_HERBIVORE,
                                         .detail = "released" };
    const struct birth founder = { .species = lineage_add(world, species) };
    for (size_t i = 0; i < count; i++) {
        const size_t row = forager_add_creature(world, founder, x, y, size, &stream);

        creatures->energy[row] = energy_quanta(params->start_energy);
        ledger_book(&world->ledger, FORAGER_OUTSIDE, FORAGER_CREATURES, creatures->energy[row]);
    }
    return true;
}

const struct model forager_model = {
    .name = "forager",
    .help = "Creatures that wander, eat, split and starve",
    .rules_version = 1,
    .sample_every = 100,
    .report_every = 100,
    .watch_speed = 50,
    .params = PARAM_TABLE(struct forager_params, parameters),
    .check = check,
    .extent = extent,
    .state_size = sizeof(struct forager),
    .stores = stores,
    .store_count = COUNT_OF(stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = populate,
    .rebuild = rebuild,
    .reserve = reserve,
    .tick = forager_tick,
    .destroy = destroy,
    .quanta = ENERGY_QUANTA,
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .stored = stored,
    .causes = causes,
    .cause_count = COUNT_OF(causes),
    .stats_fields = FIELDS(stats_fields),
    .stats = stats,
    .traits = { .fields = FIELDS(trait_fields), .values = trait_values, .range = trait_range },
    .view = forager_view,
    .layers = forager_layers,
    .layer_count = COUNT_OF(forager_layers),
    .legend = forager_legend,
    .legend_count = COUNT_OF(forager_legend),
    .draw_scenery = forager_draw_food,
    .draw_overlay = forager_draw_overlay,
    .describe = forager_describe,
    .kill = kill_creatures,
    .genome = { .table = PARAM_TABLE(struct forager_genome, genome_params),
                .read = read_genome,
                .write = write_genome,
                .release = release },
};
