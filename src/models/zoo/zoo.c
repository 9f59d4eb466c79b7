/* The zoo's tick, and what the model tells the engine. */
#include "models/zoo/zoo.h"

#include "models/zoo/view.h"

/* Once in this many ticks, unused plans are dropped and the rows are sorted by place. */
enum { TIDY_EVERY = 64 };

/* Without memory for the sort, the rows stay as they are, which is only slower. */
static void tidy(struct world *world)
{
    struct zoo *zoo = world->state;

    zoo_drop_unused_plans(zoo);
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

/* clang-format off */
static const struct population_def populations[] = {
    { .name = "creatures", .offset = offsetof(struct zoo, creatures) },
};

static const struct account accounts[] = {
    [ZOO_CREATURES] = { "creatures", false },
    [ZOO_MANURE] = { "manure", false },
    [ZOO_SPENT] = { "spent", false },
    [ZOO_INTERVENTIONS] = { "interventions", true },
};

static const struct feeding_flow feeding_flows[] = {
    { ZOO_MANURE, ZOO_CREATURES },
    { ZOO_CREATURES, ZOO_CREATURES },
};
/* clang-format on */

static const char *const causes[] = { "starved", "eaten" };

_Static_assert(COUNT_OF(accounts) <= LEDGER_ACCOUNTS, "the ledger has too few accounts");
_Static_assert(COUNT_OF(zoo_trait_fields) <= MAX_TRAITS, "raise MAX_TRAITS");
_Static_assert((int)BODY_MAX_CELLS <= (int)SHEET_MAX_CELLS, "a sheet must hold a whole body");

const struct model zoo_model = {
    .name = "zoo",
    .help = "Bodies of cells in a closed world, after Studio Blue Planet's Bug-a-Zoo",
    .rules_version = 1,
    .sample_every = 20,
    .report_every = 100,
    .watch_speed = 40,
    .params = PARAM_TABLE(struct zoo_params, zoo_param_list),
    .check = zoo_check,
    .why_inert = zoo_why_inert,
    .why_inert_unless_released = zoo_why_inert_unless_released,
    .extent = zoo_extent,
    .state_size = sizeof(struct zoo),
    .stores = zoo_stores,
    .store_count = COUNT_OF(zoo_stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = zoo_populate,
    .rebuild = zoo_rebuild,
    .reserve = zoo_reserve,
    .tick = tick,
    .destroy = zoo_destroy,
    .quanta = ZOO_QUANTA,
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .feeding_flows = feeding_flows,
    .feeding_flow_count = COUNT_OF(feeding_flows),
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
    .portray = zoo_portray,
    .describe = zoo_describe,
    .describe_species = zoo_describe_species,
    .kill = zoo_cull,
    .move = zoo_carry,
    .genome = { .table = PARAM_TABLE(struct drawing, zoo_genome_params),
                .check = zoo_check_genome,
                .why_inert = zoo_why_gene_inert,
                .read = zoo_read_genome,
                .write = zoo_write_genome,
                .release = zoo_release },
};
