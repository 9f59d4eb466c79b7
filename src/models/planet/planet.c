#include "models/planet/planet.h"

#include <stdlib.h>
#include <string.h>

#include "models/planet/animals/deadlines.h"
#include "models/planet/animals/feeding/carrion.h"
#include "models/planet/animals/phases.h"
#include "models/planet/animals/phenotype.h"
#include "models/planet/coasts.h"
#include "models/planet/founders.h"
#include "models/planet/inert.h"
#include "models/planet/interventions.h"
#include "models/planet/param_table.h"
#include "models/planet/plants/phases.h"
#include "models/planet/plants/phenotype.h"
#include "models/planet/species/review.h"
#include "models/planet/state/check.h"
#include "models/planet/state/index.h"
#include "models/planet/state/scratch.h"
#include "models/planet/state/stores.h"
#include "models/planet/transplant.h"
#include "models/planet/upgrade.h"
#include "models/planet/view/view.h"

/* The side of the buckets in which animals look for each other, in tiles. */
#define BUCKET_SIDE 2.0

enum { ROWS_IN_GRAIN = 1024 };

_Static_assert((int)GENE_COUNT <= (int)MAX_TRAITS, "raise MAX_TRAITS to hold every gene");
_Static_assert((int)ACCOUNT_COUNT <= (int)LEDGER_ACCOUNTS, "the ledger has too few accounts");
_Static_assert((int)CAUSE_END <= (int)MAX_CAUSES, "a fossil must hold every cause of death");
_Static_assert((int)BIOME_COUNT <= (int)MAX_HABITATS, "the record must hold every biome");

static struct extent planet_extent(const void *values)
{
    const struct planet_params *params = values;

    return land_extent(&params->land);
}

static bool planet_wraps(const struct scenario *scenario)
{
    const struct planet_params *params = scenario->params;

    return land_geography(&params->land, scenario).wraps;
}

static void develop_plants(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct plants *plants = &((struct planet *)world->state)->plants;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        if (plants->life.all.id[row] == 0) {
            rows_clear(&plants->life.all.rows, row);
            continue;
        }
        plant_develop(world->params, plants, row);
    }
}

static void develop_animals(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct animals *animals = &((struct planet *)world->state)->animals;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        animal_develop(world->params, animals, row);
        deadlines_update(world, row);
        animals->death_cause[row] = 0;
    }
}

static bool planet_rebuild(struct world *world, struct error *error)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const size_t animals = planet->animals.life.all.rows.count;

    if (!land_rebuild(&planet->land, &params->land, world, error) ||
        !planet_check_state(planet, error))
        return false;
    if (!planet->scratch)
        planet->scratch = scratch_create();
    coasts_map_patches(planet);
    if (!grid_shape(&planet->index.grid, world_extent(world), BUCKET_SIDE) ||
        !index_reserve(planet, animals))
        return error_failure(error, "no memory for a planet of this size");
    world_share(world, planet->plants.life.all.rows.count, ROWS_IN_GRAIN, develop_plants, world);
    world_share(world, animals, ROWS_IN_GRAIN, develop_animals, world);
    for (size_t row = 0; row < planet->seeds.rows.count; row++)
        seed_develop(params, &planet->seeds, row);
    index_rebuild(planet);
    return true;
}

static bool planet_populate(struct world *world, struct error *error)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;

    if (!land_generate(&planet->land, &params->land, world, error))
        return false;
    if (!rows_resize(&planet->ground.rows, land_tile_count(&planet->land)) ||
        !coasts_add_patches(planet))
        return error_failure(error, "no memory for a planet of this size; lower world.width");
    founders_sow(world);
    if (!founders_settle(world, error))
        return false;
    species_group_founders(world);
    return true;
}

static void planet_params_changed(struct world *world, const void *old_params)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params, *before = old_params;

    land_revise_shock(&planet->land, &params->land, &before->land);
    if (coasts_are_due(world) || params->land.seasons != before->land.seasons)
        coasts_redraw(world);
}

/* The sea can move within a tick when a shock begins or ends. */
static bool planet_reserve(struct world *world)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const bool sea_may_move =
        params->land.shock_rate > 0 || planet->land.climate.shock != 0 || coasts_are_due(world);

    return (!sea_may_move || coasts_reserve(planet)) && scratch_reserve(world);
}

static void advance_climate(struct world *world)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const int before = planet->land.climate.sea_level;

    land_advance(&planet->land, &params->land, world);
    if (!coasts_are_due(world))
        return;
    coasts_redraw(world);
    const int rise = planet->land.climate.sea_level - before;
    record_event(world, EVENT_CLIMATE, 0, "the sea %s by %d m", rise > 0 ? "rises" : "falls",
                 abs(rise));
}

/* biotope-planet(7) describes these phases in the same order. The words in quotes are for
 * --profile. */
static void planet_tick(struct world *world)
{
    advance_climate(world);
    world_phase_done(world, "climate");
    carrion_decay(world);
    plants_grow(world);
    world_phase_done(world, "plants");
    plants_germinate(world);
    world_phase_done(world, "seeds");
    animals_schedule(world);
    world_phase_done(world, "index");
    animals_decide(world);
    world_phase_done(world, "decide");
    animals_feed(world);
    world_phase_done(world, "feed");
    animals_move(world);
    world_phase_done(world, "move");
    animals_fight(world);
    world_phase_done(world, "fight");
    animals_breed(world);
    world_phase_done(world, "breed");
    animals_die(world);
    scratch_collect_totals(world);
    world_phase_done(world, "bury");
    species_review(world);
    world_phase_done(world, "species");
}

static void planet_destroy(struct world *world)
{
    struct planet *planet = world->state;

    land_free(&planet->land);
    index_free(planet);
    scratch_free(planet->scratch);
}

static void planet_stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS])
{
    const struct planet *planet = world->state;

    for (size_t row = 0; row < planet->plants.life.all.rows.count; row++)
        held[ACCOUNT_PLANTS] += plant_energy(&planet->plants, row);
    for (size_t row = 0; row < planet->seeds.rows.count; row++)
        held[ACCOUNT_SEEDS] += planet->seeds.energy[row];
    for (size_t row = 0; row < planet->animals.life.all.rows.count; row++)
        held[ACCOUNT_ANIMALS] += planet->animals.body[row] + planet->animals.reserve[row];
    for (size_t tile = 0; tile < planet->ground.rows.count; tile++)
        held[ACCOUNT_CARRION] +=
            planet->ground.carrion[tile][MEAT_FRESH] + planet->ground.carrion[tile][MEAT_ROTTEN];
}

static const struct account accounts[ACCOUNT_COUNT] = {
    [ACCOUNT_LIGHT] = { "light", true },      [ACCOUNT_HEAT] = { "heat", true },
    [ACCOUNT_USER] = { "user", true },        [ACCOUNT_PLANTS] = { "plants", false },
    [ACCOUNT_SEEDS] = { "seeds", false },     [ACCOUNT_ANIMALS] = { "animals", false },
    [ACCOUNT_CARRION] = { "carrion", false },
};

static const struct feeding_flow feeding_flows[] = {
    { ACCOUNT_PLANTS, ACCOUNT_ANIMALS },
    { ACCOUNT_CARRION, ACCOUNT_ANIMALS },
};

static const struct population_def populations[] = {
    [POPULATION_PLANTS] = { "plants", offsetof(struct planet, plants), true },
    [POPULATION_ANIMALS] = { "animals", offsetof(struct planet, animals), false },
};

const struct model planet_model = {
    .name = "planet",
    .help = "Plants and animals with 90 genes evolve on a world with a climate",
    .rules_version = 8,
    .sample_every = 50,
    .report_every = 100,
    .ramp_every = 10,
    .watch_speed = 20,
    .params = PARAM_TABLE(struct planet_params, planet_param_list),
    .why_inert = planet_why_inert,
    .why_inert_unless_released = planet_why_inert_unless_released,
    .params_changed = planet_params_changed,
    .extent = planet_extent,
    .wraps_x = planet_wraps,
    .state_size = sizeof(struct planet),
    .stores = planet_stores,
    .store_count = COUNT_OF(planet_stores),
    .populations = populations,
    .population_count = COUNT_OF(populations),
    .populate = planet_populate,
    .rebuild = planet_rebuild,
    .upgrade = planet_upgrade,
    .release_develops = true,
    .reserve = planet_reserve,
    .tick = planet_tick,
    .destroy = planet_destroy,
    .quanta = ENERGY_QUANTA,
    .length_unit = "tiles",
    .accounts = accounts,
    .account_count = ACCOUNT_COUNT,
    .feeding_flows = feeding_flows,
    .feeding_flow_count = COUNT_OF(feeding_flows),
    .stored = planet_stored,
    .causes = cause_names,
    .cause_count = COUNT_OF(cause_names),
    .kill = planet_kill,
    .move = planet_carry,
    .genome = { .table = PARAM_TABLE(struct genome_values, planet_genome_params),
                .why_inert = planet_why_gene_is_inert,
                .check_edit = planet_check_edit,
                .read = planet_read_genome,
                .write = planet_write_genome,
                .release = planet_release },
    .actions = planet_interventions,
    .action_count = COUNT_OF(planet_interventions),
    PLANET_VIEW_MEMBERS,
};
