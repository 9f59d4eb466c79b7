#include "engine/world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/parallel.h"
#include "engine/intervention/action.h"
#include "engine/table/witness.h"

/* Ticks between looks at the size of the ledger's totals. */
enum { LEDGER_WATCH_TICKS = 16 };

static struct table *open_common_table(const struct model *model, const char *name)
{
    struct table *table = memory_zeroed(1, sizeof *table);
    struct error never;

    table_open(table, model, name, &never);
    return table;
}

struct world *world_create_empty(const struct scenario *scenario, int threads)
{
    const struct model *model = scenario->model;
    struct world *world = memory_zeroed(1, sizeof *world);

    world->model = model;
    world->scenario = scenario_copy(scenario);
    world->params = memory_copy(scenario->params, model->params.size);
    world->state = memory_zeroed(1, model->state_size);
    world->threads = (int)maths_clamp(threads, 1, PARALLEL_MAX_THREADS);
    world->stats_table = open_common_table(model, "stats");
    world->genomes_table = open_common_table(model, "genomes");
    world_init_stores(world);
    world->now.seed = scenario->seed;
    return world;
}

static void end_empty_species(struct world *world)
{
    if (lineage_end_empty_species(world))
        food_web_drop_extinct(&world->food_web, &world->lineage);
}

static bool start(struct world *world, struct error *error)
{
    const struct model *model = world->model;

    if (!model->populate(world, error) || !model->rebuild(world, error))
        return false;
    model->stored(world, world->ledger.opening);
    if (!ledger_has_room(&world->ledger, model->account_count))
        return error_input(error, "the world starts with more energy than its books can hold");
    end_empty_species(world);
    series_sample(world);
    return true;
}

struct world *world_create(const struct scenario *scenario, int threads, struct error *error)
{
    if (!scenario_check(scenario, error))
        return NULL;

    struct world *world = world_create_empty(scenario, threads);
    if (start(world, error))
        return world;
    world_free(world);
    return NULL;
}

bool world_rebuild(struct world *world, struct error *error)
{
    const struct model *model = world->model;

    if (!world_check_record(world, error))
        return false;
    lineage_rebuild(&world->lineage);
    if ((model->check && !model->check(world->params, error)) || !model->rebuild(world, error))
        return false;
    if (world_audit(world, error))
        return true;
    error->status = EXIT_BAD_INPUT;
    return false;
}

void world_free(struct world *world)
{
    struct rows *rows;

    if (!world)
        return;
    if (world->model->destroy)
        world->model->destroy(world);
    for (size_t i = 0; (rows = world_store(world, i)) != NULL; i++)
        rows_free(rows);
    lineage_free_caches(&world->lineage);
    claims_free(&world->scratch);
    scenario_free(world->scenario);
    free(world->stats_table);
    free(world->genomes_table);
    free(world->params);
    free(world->state);
    free(world);
}

struct extent world_extent(const struct world *world)
{
    return world->model->extent(world->params);
}

static bool out_of_memory(const struct world *world, struct error *error)
{
    return error_failure(error, "out of memory at tick %" PRId64 ", with %" PRId64 " organisms",
                         world->now.tick, world->tally.alive);
}

static bool reserve(struct world *world, struct error *error)
{
    const size_t most_deaths = world->deaths.rows.count + (size_t)world->tally.alive;

    return (world->model->reserve(world) && rows_reserve(&world->deaths.rows, most_deaths)) ||
           out_of_memory(world, error);
}

/* Once between two ticks, before the first thing that happens, be that typed or replayed. */
static void thin_record_once(struct world *world)
{
    const uint32_t done = world->tally.actions_done;

    if (done > 0 && world->scenario->interventions[done - 1].tick >= world->now.tick)
        return;
    record_thin(world);
    witness_forget(world);
}

bool world_intervene(struct world *world, struct error *error)
{
    const struct scenario *scenario = world->scenario;
    struct tally *tally = &world->tally;

    while (tally->actions_done < scenario->intervention_count &&
           scenario->interventions[tally->actions_done].tick <= world->now.tick) {
        if (!reserve(world, error))
            return false;
        thin_record_once(world);

        const size_t first_death = world->deaths.rows.count;
        if (!action_apply(world, scenario->interventions[tally->actions_done].action))
            return out_of_memory(world, error);
        tally->actions_done++;
        record_sort_deaths(world, first_death);
        end_empty_species(world);
        if (!world->model->rebuild(world, error))
            return false;
        witness_note_births(world);
    }
    return true;
}

static bool shuffle(struct world *world, struct error *error)
{
    struct claims *draws = &world->scratch;
    struct rows *rows;

    for (size_t i = 0; (rows = world_store(world, i)) != NULL; i++) {
        struct random stream = random_stream(world_key(world, PURPOSE_SHUFFLE), i);

        if (rows->def->kind != STORE_SET)
            continue;
        draws->count = 0;
        for (size_t row = 0; row < rows->count; row++)
            claims_add(draws, (struct claim){ .draw = random_next(&stream), .row = (uint32_t)row });
        claims_sort(draws);
        if (!rows_permute(rows, 0, claims_take_rows(draws)))
            return out_of_memory(world, error);
    }
    return world->model->rebuild(world, error);
}

static bool can_go_on(const struct world *world, struct error *error)
{
    if (world->now.tick >= MAX_TICK)
        return error_failure(error, "tick %" PRId64 " is the last that can be counted", MAX_TICK);
    if (world->now.tick % LEDGER_WATCH_TICKS == 0 &&
        !ledger_has_room(&world->ledger, world->model->account_count))
        return error_failure(
            error, "the energy books are full at tick %" PRId64 "; use smaller amounts of energy",
            world->now.tick);
    return true;
}

bool world_tick(struct world *world, struct error *error)
{
    if (world->profile)
        world->profile->mark = clock_seconds();
    if (!can_go_on(world, error) || !world_intervene(world, error) ||
        (world->shuffle_rows && !shuffle(world, error)) || !reserve(world, error))
        return false;
    thin_record_once(world);
    world_phase_done(world, "prepare");

    const size_t first_death = world->deaths.rows.count;
    world->now.tick++;
    world->model->tick(world);
    record_sort_deaths(world, first_death);
    end_empty_species(world);
    witness_note_births(world);
    series_sample(world);
    world_phase_done(world, "record");
    return true;
}

void world_share(const struct world *world, size_t count, size_t grain, parallel_body *body,
                 void *context)
{
    const double began = world->profile ? clock_seconds() : 0;

    parallel_for(world->threads, count, grain, body, context);
    if (world->profile)
        world->profile->shared += clock_seconds() - began;
}

void profile_mark(struct profile *profile, const char *phase)
{
    const double now = clock_seconds();
    size_t i = 0;

    while (i < profile->count && strcmp(profile->names[i], phase) != 0)
        i++;
    if (i == PROFILE_PHASES)
        return;
    if (i == profile->count)
        profile->names[profile->count++] = phase;
    profile->seconds[i] += now - profile->mark;
    profile->mark = now;
}
