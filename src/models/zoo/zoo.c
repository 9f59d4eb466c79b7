#include "models/zoo/zoo.h"

#include "base/maths.h"
#include "base/text.h"
#include "models/zoo/observe.h"

/* Ticks between sweeps of unused plans, and sortings of the rows by place. */
enum { TIDY_EVERY = 64 };

/* clang-format off */
static const struct column creature_columns[] = {
    POPULATION_COLUMNS,
    { COLUMN("plan", struct creatures, plan, ROLE_STATE) },
    { COLUMN("x", struct creatures, x, ROLE_STATE) },
    { COLUMN("y", struct creatures, y, ROLE_STATE) },
    { COLUMN("velocity_x", struct creatures, velocity_x, ROLE_STATE) },
    { COLUMN("velocity_y", struct creatures, velocity_y, ROLE_STATE) },
    { COLUMN("heading", struct creatures, heading, ROLE_STATE) },
    { COLUMN("spin", struct creatures, spin, ROLE_STATE) },
    { COLUMN("force_x", struct creatures, force_x, ROLE_STATE) },
    { COLUMN("force_y", struct creatures, force_y, ROLE_STATE) },
    { COLUMN("torque", struct creatures, torque, ROLE_STATE) },
    { COLUMN("energy", struct creatures, energy, ROLE_STATE) },
    { COLUMN("manure_pull", struct creatures, manure_pull, ROLE_RECORD) },
    { COLUMN("body_pull", struct creatures, body_pull, ROLE_RECORD) },
    { COLUMN("prey_eaten", struct creatures, prey_eaten, ROLE_RECORD) },
    { COLUMN("drained", struct creatures, drained, ROLE_RECORD) },
    { COLUMN("plan_row", struct creatures, plan_row, ROLE_CACHE) },
    { COLUMN("sine", struct creatures, sine, ROLE_CACHE) },
    { COLUMN("cosine", struct creatures, cosine, ROLE_CACHE) },
    { COLUMN("first_point", struct creatures, first_point, ROLE_CACHE) },
    { COLUMN("from_manure", struct creatures, from_manure, ROLE_CACHE) },
    { COLUMN("from_prey", struct creatures, from_prey, ROLE_CACHE) },
    { COLUMN("to_others", struct creatures, to_others, ROLE_CACHE) },
};

static const struct column pile_columns[] = {
    { COLUMN("x", struct piles, x, ROLE_STATE) },
    { COLUMN("y", struct piles, y, ROLE_STATE) },
    { COLUMN("energy", struct piles, energy, ROLE_STATE) },
};

static const struct column plan_columns[] = {
    { COLUMN("id", struct plans, id, ROLE_STATE) },
    { COLUMN("size", struct plans, size, ROLE_STATE) },
    { COLUMN("species", struct plans, species, ROLE_RECORD) },
    { COLUMN("first_bearer", struct plans, first_bearer, ROLE_RECORD) },
    { COLUMN("changed_cell", struct plans, changed_cell, ROLE_RECORD) },
    { ARRAY_COLUMN("mutation", struct plans, mutation, ROLE_RECORD) },
    { COLUMN("shape", struct plans, shape, ROLE_CACHE) },
    { COLUMN("next_row", struct plans, next_row, ROLE_CACHE) },
};

static const struct column cell_columns[] = {
    { COLUMN("column", struct plan_cells, column, ROLE_STATE) },
    { COLUMN("row", struct plan_cells, row, ROLE_STATE) },
    { ARRAY_COLUMN("abilities", struct plan_cells, abilities, ROLE_STATE) },
    { COLUMN("x", struct plan_cells, x, ROLE_CACHE) },
    { COLUMN("y", struct plan_cells, y, ROLE_CACHE) },
};

static const struct column total_columns[] = {
    { SINGLE("spent", struct zoo_totals, spent, ROLE_STATE) },
    { SINGLE("mutations", struct zoo_totals, mutations, ROLE_RECORD) },
};

static const struct store_def stores[] = {
    STORE("creatures", struct zoo, creatures, STORE_SET, creature_columns),
    STORE("piles", struct zoo, piles, STORE_SET, pile_columns),
    STORE("plans", struct zoo, plans, STORE_ARRAY, plan_columns),
    STORE("cells", struct zoo, cells, STORE_ARRAY, cell_columns),
    STORE("totals", struct zoo, totals, STORE_SINGLE, total_columns),
};

static const struct population_def populations[] = {
    { .name = "creatures", .offset = offsetof(struct zoo, creatures) },
};

static const struct account accounts[] = {
    [ZOO_CREATURES] = { "creatures", false },
    [ZOO_MANURE] = { "manure", false },
    [ZOO_SPENT] = { "spent", false },
    [ZOO_KEEPER] = { "interventions", true },
};
/* clang-format on */

static const char *const causes[] = { "starved", "eaten" };

static struct extent extent(const void *values)
{
    const struct zoo_params *params = values;

    return (struct extent){ .width = params->width, .height = params->height };
}

static bool reserve(struct world *world)
{
    struct zoo *zoo = world->state;
    const size_t count = zoo->creatures.all.rows.count, cells = zoo_count_cells(zoo);

    return rows_reserve(&zoo->creatures.all.rows, 2 * count) &&
           rows_reserve(&zoo->piles.rows, zoo->piles.rows.count + cells + 1) &&
           zoo_reserve_plans(zoo, count, cells + count + BODY_MAX_CELLS) &&
           zoo_reserve_points(world, cells) && claims_reserve(&zoo->claims, cells);
}

/* The order of rows changes no result, so it does not matter if there is no memory to sort them. */
static void tidy(struct world *world)
{
    struct zoo *zoo = world->state;

    zoo_sweep_plans(zoo);
    zoo_lay_out(world);
    rows_permute(&zoo->creatures.all.rows, 0, zoo->cell_points.grid.items);
    rows_permute(&zoo->piles.rows, 0, zoo->pile_points.grid.items);
}

static void tick(struct world *world)
{
    if (world->now.tick % TIDY_EVERY == 1)
        tidy(world);
    zoo_lay_out(world);
    world_phase_done(world, "lay out");
    zoo_sense(world);
    world_phase_done(world, "sense");
    zoo_eat(world);
    world_phase_done(world, "eat");
    zoo_move(world);
    world_phase_done(world, "move");
    zoo_split(world);
    zoo_starve(world);
    world_phase_done(world, "split or die");
    zoo_return(world);
    world_phase_done(world, "return");
}

static bool is_inside(const struct zoo_params *params, double x, double y)
{
    return x >= 0 && x <= params->width && y >= 0 && y <= params->height;
}

/* Takes a store from `room`, so that their sum is known not to overflow. */
static bool fits(int64_t *room, int64_t store)
{
    return store >= 0 && energy_take(room, store) == store;
}

static bool is_sound(const struct world *world, size_t row, int64_t *room)
{
    const struct zoo *zoo = world->state;
    const struct creatures *it = &zoo->creatures;
    const int64_t most = INT64_C(1) << 62;
    const double motion = fabs(it->velocity_x[row]) + fabs(it->velocity_y[row]) +
                          fabs(it->spin[row]) + fabs(it->force_x[row]) + fabs(it->force_y[row]) +
                          fabs(it->torque[row]) + fabsf(it->manure_pull[row]) +
                          fabsf(it->body_pull[row]);

    return is_inside(world->params, it->x[row], it->y[row]) && motion < 1e36 &&
           it->heading[row] >= 0 && it->heading[row] <= MATHS_TAU && it->prey_eaten[row] >= 0 &&
           it->prey_eaten[row] <= it->all.intake[row] && it->all.intake[row] < most &&
           it->drained[row] >= 0 && it->drained[row] < most && fits(room, it->energy[row]);
}

static bool rebuild(struct world *world, struct error *error)
{
    struct zoo *zoo = world->state;
    struct creatures *it = &zoo->creatures;
    const struct piles *piles = &zoo->piles;
    int64_t room = INT64_C(1) << 56;

    if (!zoo_rebuild_plans(zoo, error))
        return false;
    if (!fits(&room, zoo->totals.spent) || zoo->totals.mutations < 0 ||
        zoo->totals.mutations > world->tally.births)
        return error_input(error, "the totals of spent energy and of mutations are impossible");
    for (size_t row = 0; row < piles->rows.count; row++)
        if (!is_inside(world->params, piles->x[row], piles->y[row]) ||
            !fits(&room, piles->energy[row]))
            return error_input(error, "a pile has an impossible place or energy");
    for (size_t row = 0; row < it->all.rows.count; row++) {
        if (!is_sound(world, row, &room))
            return error_input(error, "a creature has an impossible place, motion or energy");
        maths_sincos(it->heading[row], &it->sine[row], &it->cosine[row]);
    }
    return true;
}

static bool populate(struct world *world, struct error *error)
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
        if (zoo_found(world, &body, (struct new_species){ .name = founder->name },
                      (size_t)founder->count, (struct offset){ 0, 0 }, INFINITY,
                      random_bits(key, i)) < 0)
            return error_failure(error, "there is no memory for so many founders");
    }
    return true;
}

static void destroy(struct world *world)
{
    struct zoo *zoo = world->state;

    zoo_free_points(zoo);
    claims_free(&zoo->claims);
}

static void cull(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = world_population(world, population)->rows.count; row-- > 0;)
        if (marked[row])
            zoo_bury(world, row, CAUSE_CULLED);
}

static bool check_genome(const void *params, const void *genome, struct error *error)
{
    struct body body;

    (void)params;
    return body_read(&body, genome, error);
}

static void read_genome(const struct world *world, struct organism organism, void *genome)
{
    const struct zoo *zoo = world->state;
    char letters[BODY_MAX_CELLS];
    struct body body;

    zoo_plan_body(zoo, zoo->creatures.plan_row[organism.row], &body);
    body_draw(&body, genome, letters);
}

/* The new cells share the energy that the old ones had. */
static void write_genome(struct world *world, struct organism organism, const void *genome)
{
    struct zoo *zoo = world->state;
    struct creatures *it = &zoo->creatures;
    struct error checked;
    struct body body;

    if (!body_read(&body, genome, &checked))
        return;
    const size_t plan = zoo_add_plan(world, &body);
    text_copy(zoo->plans.mutation[plan], NAME_SIZE, "edited");
    zoo->plans.first_bearer[plan] = organism_id(organism);
    zoo_classify(world, plan, organism_species(organism));
    if (zoo->plans.species[plan] != organism_species(organism))
        organism_set_species(world, &it->all, organism.row, zoo->plans.species[plan]);
    it->plan[organism.row] = zoo->plans.id[plan];
    it->plan_row[organism.row] = (uint32_t)plan;
}

static bool release(struct world *world, const void *genome, const char *name, size_t count,
                    double x, double y, struct error *error)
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

    /* About as thinly as a thriving population lies, so that they do not eat each other at once. */
    const double spread = count > 1 ? 2.5 * params->diameter * sqrt(cells) : 0;
    const int64_t energy =
        zoo_found(world, &body, (struct new_species){ .name = name, .detail = "released" }, count,
                  (struct offset){ x, y }, spread, world_action_key(world, ZOO_DRAW_FOUNDER));
    if (energy < 0)
        return error_failure(error, "there is no memory for %zu more creatures", count);
    ledger_book(&world->ledger, ZOO_KEEPER, ZOO_CREATURES, energy);
    return true;
}

const struct model zoo_model = {
    .name = "zoo",
    .help = "Bodies of cells in a closed world, after Studio Blue Planet's Bug-a-Zoo",
    .rules_version = 1,
    .sample_every = 20,
    .report_every = 100,
    .watch_speed = 40,
    .params = PARAM_TABLE(struct zoo_params, zoo_param_list),
    .check = zoo_check,
    .extent = extent,
    .state_size = sizeof(struct zoo),
    .stores = stores,
    .store_count = COUNT_OF(stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = populate,
    .rebuild = rebuild,
    .reserve = reserve,
    .tick = tick,
    .destroy = destroy,
    .quanta = ZOO_QUANTA,
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .stored = zoo_stored,
    .causes = causes,
    .cause_count = COUNT_OF(causes),
    .stats_fields = FIELDS(zoo_stats_fields),
    .organism_fields = FIELDS(zoo_organism_fields),
    .stats = zoo_stats,
    .organism_row = zoo_organism_row,
    .tables = zoo_tables,
    .table_count = COUNT_OF(zoo_tables),
    .traits = { FIELDS(zoo_trait_fields), zoo_trait_values, zoo_trait_range },
    .view = zoo_view,
    .layers = zoo_layers,
    .layer_count = COUNT_OF(zoo_layers),
    .legend = zoo_legend,
    .legend_count = COUNT_OF(zoo_legend),
    .draw_scenery = zoo_draw_piles,
    .draw_body = zoo_draw_body,
    .draw_overlay = zoo_draw_overlay,
    .describe_place = zoo_describe_place,
    .describe = zoo_describe,
    .describe_species = zoo_describe_species,
    .kill = cull,
    .genome = { .table = PARAM_TABLE(struct drawing, zoo_genome_params),
                .check = check_genome,
                .read = read_genome,
                .write = write_genome,
                .release = release },
};
