/* The meadow's tick, and what the model tells the engine. */
#include "models/meadow/meadow.h"

#include "models/meadow/genome.h"
#include "models/meadow/view.h"

/* The rows are sorted by place once in this many days, which makes a large field faster. */
enum { SORT_EVERY = 64 };

static void tick(struct world *world)
{
    if (world->now.tick % SORT_EVERY == 1) {
        meadow_sort_by_place(world, MEADOW_PLANTS);
        meadow_sort_by_place(world, MEADOW_ANIMALS);
        world_phase_done(world, "sort");
    }
    meadow_metabolise(world);
    world_phase_done(world, "metabolise");
    meadow_move_animals(world);
    world_phase_done(world, "move");
    meadow_breed(world);
    world_phase_done(world, "breed");
    meadow_sun(world);
    world_phase_done(world, "sun");
    meadow_graze(world);
    world_phase_done(world, "graze");
    meadow_hunt(world);
    world_phase_done(world, "hunt");
}

/* clang-format off */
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
    [MEADOW_INTERVENTIONS] = { "interventions", true },
};

static const struct feeding_flow feeding_flows[] = {
    { MEADOW_PLANTS, MEADOW_GULLETS },
    { MEADOW_ANIMALS, MEADOW_GULLETS },
};
/* clang-format on */

static const char *const causes[] = { "starved", "eaten" };

_Static_assert(COUNT_OF(accounts) <= LEDGER_ACCOUNTS, "the ledger has too few accounts");
_Static_assert(COUNT_OF(meadow_trait_fields) <= MAX_TRAITS, "raise MAX_TRAITS");

const struct model meadow_model = {
    .name = "meadow",
    .help = "Plants, grazers and hunters as spheres, after Ginger Booth's Gecko",
    .rules_version = 2,
    .sample_every = 10,
    .report_every = 10,
    .watch_speed = 20,
    .params = PARAM_TABLE(struct meadow_params, meadow_param_list),
    .check = meadow_check,
    .why_inert = meadow_why_inert,
    .why_inert_unless_released = meadow_why_inert_unless_released,
    .params_changed = meadow_reschedule_sleep,
    .extent = meadow_extent,
    .state_size = sizeof(struct meadow),
    .stores = meadow_stores,
    .store_count = COUNT_OF(meadow_stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = meadow_populate,
    .rebuild = meadow_rebuild,
    .reserve = meadow_reserve,
    .tick = tick,
    .destroy = meadow_destroy,
    .quanta = ENERGY_QUANTA,
    .energy_unit = "volume",
    .accounts = accounts,
    .account_count = COUNT_OF(accounts),
    .feeding_flows = feeding_flows,
    .feeding_flow_count = COUNT_OF(feeding_flows),
    .stored = meadow_stored,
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
    .portray = meadow_portray,
    .describe = meadow_describe,
    .describe_species = meadow_describe_species,
    .kill = meadow_cull,
    .move = meadow_carry,
    .genome = { .table = PARAM_TABLE(struct meadow_genome, meadow_genome_params),
                .check = meadow_genome_check,
                .check_edit = meadow_genome_check_edit,
                .read = meadow_genome_read,
                .write = meadow_genome_write,
                .release = meadow_release },
};
