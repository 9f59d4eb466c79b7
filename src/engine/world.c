#include "engine/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/parallel.h"
#include "engine/record/update.h"
#include "engine/scenario_maps.h"
#include "engine/table/witness.h"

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
    scenario_fit_maps(world->scenario);
    world->params = memory_copy(scenario->params, model->params.size);
    world->state = memory_zeroed(1, model->state_size);
    world->threads = (int)maths_clamp(threads, 1, PARALLEL_MAX_THREADS);
    world->stats_table = open_common_table(model, "stats");
    world->genomes_table = open_common_table(model, "genomes");
    world_init_stores(world);
    world->now.seed = scenario->seed;
    return world;
}

bool world_start(struct world *world, struct error *error)
{
    const struct model *model = world->model;

    if (!model->populate(world, error) || !model->rebuild(world, error))
        return false;
    model->stored(world, world->ledger.opening);
    if (!ledger_has_room(&world->ledger, model->account_count))
        return error_input(error, "the world starts with more energy than its books can hold");
    /* What was eaten in making the world is in its opening balance, and is no flow. */
    food_web_free_scratch(&world->food_web);
    (void)gene_names_match(world); /* An empty record fits any names. */
    record_after_intervention(world, (struct record_mark){ 0 });
    series_sample(world);
    distributions_sample(world);
    return true;
}

struct world *world_create(const struct scenario *scenario, int threads, struct error *error)
{
    if (!scenario_check(scenario, error))
        return NULL;

    struct world *world = world_create_empty(scenario, threads);
    if (world_start(world, error))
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
        return record_after_load(world, error);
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
    food_web_free_scratch(&world->food_web);
    free(world->gene_trends.read);
    claims_free(&world->scratch);
    scenario_free(world->scenario);
    free(world->stats_table);
    free(world->genomes_table);
    free(world->params);
    free(world->state);
    free(world);
}

void world_remark(const struct world *world, const char *format, ...)
{
    char text[EVENT_DETAIL_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (world->listener.hear)
        world->listener.hear(world->listener.context, text);
}
