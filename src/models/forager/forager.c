/* The forager's tick, and what the model tells the engine. */
#include "models/forager/forager.h"

static void tick(struct world *world)
{
    forager_grow_food(world);
    world_phase_done(world, "food");
    forager_move(world);
    world_phase_done(world, "move");
    forager_eat(world);
    forager_metabolise_split_and_starve(world);
    world_phase_done(world, "live");
}

static const struct population_def populations[] = {
    { .name = "creatures", .offset = offsetof(struct forager, creatures) },
};

static const struct account accounts[] = {
    [FORAGER_OUTSIDE] = { "outside", true },
    [FORAGER_FOOD] = { "food", false },
    [FORAGER_CREATURES] = { "creatures", false },
    [FORAGER_HEAT] = { "heat", true },
};

static const struct feeding_flow feeding_flows[] = {
    { FORAGER_FOOD, FORAGER_CREATURES },
};

static const char *const causes[] = { "starvation" };

_Static_assert(COUNT_OF(accounts) <= LEDGER_ACCOUNTS, "the ledger has too few accounts");
_Static_assert(COUNT_OF(forager_trait_fields) <= MAX_TRAITS, "raise MAX_TRAITS");

const struct model forager_model = {
    .name = "forager",
    .help = "Creatures that wander, eat, split and starve",
    .rules_version = 1,
    .sample_every = 100,
    .report_every = 100,
    .watch_speed = 50,
    .params = PARAM_TABLE(struct forager_params, forager_param_list),
    .check = forager_check,
    .why_inert = forager_why_inert,
    .why_inert_unless_released = forager_why_inert_unless_released,
    .extent = forager_extent,
    .state_size = sizeof(struct forager),
    .stores = forager_stores,
    .store_count = COUNT_OF(forager_stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = forager_populate,
    .rebuild = forager_rebuild,
    .reserve = forager_reserve,
    .tick = tick,
    .destroy = forager_destroy,
    .quanta = ENERGY_QUANTA,
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .feeding_flows = feeding_flows,
    .feeding_flow_count = COUNT_OF(feeding_flows),
    .stored = forager_stored,
    .causes = causes,
    .cause_count = COUNT_OF(causes),
    .stats_fields = FIELDS(forager_stats_fields),
    .stats = forager_stats,
    .traits = { .fields = FIELDS(forager_trait_fields),
                .values = forager_trait_values,
                .range = forager_trait_range },
    .view = forager_view,
    .layers = forager_layers,
    .layer_count = COUNT_OF(forager_layers),
    .legend = forager_legend,
    .legend_count = COUNT_OF(forager_legend),
    .draw_scenery = forager_draw_food,
    .draw_overlay = forager_draw_overlay,
    .portray = forager_portray,
    .describe = forager_describe,
    .kill = forager_cull,
    .move = forager_carry,
    .genome = { .table = PARAM_TABLE(struct forager_genome, forager_genome_params),
                .why_inert = forager_why_gene_inert,
                .read = forager_read_genome,
                .write = forager_write_genome,
                .release = forager_release },
};
