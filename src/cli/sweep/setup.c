/* From the options to a sweep that is ready to run. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/report.h"
#include "cli/sweep/plan_file.h"
#include "cli/sweep/sweep.h"
#include "io/config/builtin.h"
#include "io/config/encoding.h"
#include "io/config/scenario_file.h"
#include "io/config/scenario_map_files.h"
#include "io/file.h"
#include "io/save/save_file.h"

static bool read_shard(struct sweep *sweep, const char *text, struct error *error)
{
    char index[2 * TEXT_NUMBER_SIZE];

    text_copy(index, sizeof index, text ? text : "1/1");
    char *count = index;
    strsep(&count, "/");
    if (!count || !text_to_whole(index, &sweep->shard, error) ||
        !text_to_whole(count, &sweep->shard_count, error) || sweep->shard < 1 ||
        sweep->shard > sweep->shard_count || sweep->shard_count > SWEEP_MAX_RUNS)
        return error_input(error,
                           "--shard takes I/N, with I from 1 to N (at most %d), and not \"%s\"",
                           SWEEP_MAX_RUNS, text);
    sweep->shard--;
    return true;
}

static bool open_saved(struct sweep *sweep, struct error *error)
{
    sweep->saved = runner_open(&sweep->plan, error);
    if (!sweep->saved)
        return false;
    sweep->scenario = scenario_copy(runner_world(sweep->saved)->scenario);
    sweep->default_seed = runner_world(sweep->saved)->now.seed;
    sweep->design.params = runner_world(sweep->saved)->params;
    return true;
}

static bool open_scenario(struct sweep *sweep, struct error *error)
{
    struct run_plan *plan = &sweep->plan;

    sweep->scenario = scenario_load(plan->models, plan->world, error);
    if (!sweep->scenario)
        return false;
    for (size_t i = 0; i < plan->set_count; i++)
        if (!scenario_assign(sweep->scenario, plan->sets[i], error))
            return false;
    for (size_t i = 0; i < plan->at_count; i++)
        if (!scenario_schedule_at(sweep->scenario, plan->ats[i], 0, error))
            return false;
    /* The same command must give the same sweep, so no seed is drawn. */
    if (!sweep->scenario->has_seed)
        sweep->scenario->seed = 1;
    sweep->scenario->has_seed = true;
    sweep->default_seed = sweep->scenario->seed;
    sweep->design.params = sweep->scenario->params;
    plan->scenario = sweep->scenario;
    plan->world = NULL;
    plan->set_count = plan->at_count = 0;
    return true;
}

static bool read_treatments(struct sweep *sweep, struct error *error)
{
    const struct run_plan *plan = &sweep->plan;
    const struct text_list *texts = &sweep->options->treatments;
    const int64_t first = sweep->saved ? runner_world(sweep->saved)->now.tick : 0;
    const int64_t ticks = plan->ticks != RUN_DEFAULT_END ? plan->ticks : sweep->scenario->ticks;
    const int64_t last = plan->forever                    ? MAX_TICK
                         : plan->until != RUN_DEFAULT_END ? plan->until
                                                          : first + ticks;

    return treatments_read(&sweep->treatments, texts->items, texts->count, sweep->scenario, first,
                           last, error);
}

static void report_overridden_sets(const struct options *options)
{
    char set[PARAM_KEY_SIZE], varied[PARAM_KEY_SIZE];
    struct error ignored;

    for (size_t i = 0; i < options->sets.count; i++)
        for (size_t j = 0; j < options->varies.count; j++)
            if (assignment_split(options->sets.items[i], set, &ignored) &&
                assignment_split(options->varies.items[j], varied, &ignored) &&
                text_same_name(set, varied))
                report_note("--set %s has no effect, since --vary gives that key its values",
                            options->sets.items[i]);
}

static bool read_design(struct sweep *sweep, struct error *error)
{
    const struct options *options = sweep->options;
    struct design *design = &sweep->design;
    struct buffer bytes = { 0 };
    char seed[TEXT_NUMBER_SIZE];

    design->model = sweep->scenario->model;
    bool done = !options->plan_file ||
                (file_read(options->plan_file, TEXT_FILE_LIMIT, &bytes, error) &&
                 plan_read(design, options->plan_file, bytes.data, bytes.size, error));
    buffer_free(&bytes);
    for (size_t i = 0; done && i < options->varies.count; i++)
        done = design_vary(design, options->varies.items[i], error);
    if (done)
        report_overridden_sets(options);
    if (options->seeds && options->plan.has_seed)
        return error_input(error, "give --seed or --seeds, and not both");
    snprintf(seed, sizeof seed, "%" PRIu64, options->plan.seed);
    if (done && (options->seeds || options->plan.has_seed))
        done = design_seeds(design, options->seeds ? options->seeds : seed, error);
    const uint64_t first_seed =
        design->range_count > 0 ? (uint64_t)design->seeds[0].first : sweep->default_seed;
    return done && design_draw(design, (size_t)options->draws, first_seed, error) &&
           design_complete(design, sweep->treatments.count, error);
}

static bool add_header(struct sweep *sweep, size_t output, struct error *error)
{
    struct stream_plan *stream = &sweep->streams[output];
    struct buffer *header = &sweep->headers[output];
    struct table_writer *writer =
        table_writer_open(sweep->scenario->model, stream->table, &stream->query, error);

    if (!writer)
        return false;
    sweep_lead_header(sweep, header);
    buffer_add_text(header, output == sweep->plan.stream_count ? "ending," : "");
    table_writer_header(writer, header);
    stream->table = table_writer_table(writer)->def->name;
    table_writer_close(writer);
    return true;
}

static bool plan_outputs(struct sweep *sweep, struct error *error)
{
    const size_t named = sweep->options->plan.stream_count;
    size_t count = named > 0 ? named : 1;
    bool has_stats = false;

    memcpy(sweep->streams, sweep->options->streams, count * sizeof *sweep->streams);
    for (size_t i = 0; i < count; i++) {
        const char *table = sweep->streams[i].table;

        has_stats |= text_same_name(table, "stats");
        if (sweep->streams[i].path)
            return error_input(error, "a sweep names its own files; write just --table %s", table);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (text_same_name(table, sweep->streams[earlier].table))
                return error_input(error, "--table %s is given twice; give it once", table);
    }
    if (!has_stats)
        sweep->streams[count++].table = "stats";
    sweep->streams[count].table = "stats";
    sweep->plan.stream_count = count;
    for (size_t output = 0; output <= count; output++)
        if (!add_header(sweep, output, error))
            return false;
    return true;
}

static bool check_stop(const struct sweep *sweep, struct error *error)
{
    const struct table_query query = { .where = sweep->plan.stop_when };
    struct table_writer *writer = table_writer_open(sweep->scenario->model, "stats", &query, error);
    const bool valid = writer != NULL;

    table_writer_close(writer);
    return valid || error_prefix(error, "--stop-when: ");
}

bool sweep_open(struct sweep *sweep, const struct options *options, struct error *error)
{
    const char *world = options->plan.world;
    const bool saved =
        !builtin_find(world) && file_is_regular(world) && save_peek(world, NULL) == SAVE_PRESENT;

    *sweep = (struct sweep){ .options = options, .plan = options->plan };
    sweep->plan.disposable = true;
    sweep->plan.has_seed = false;
    sweep->plan.stream_count = 0;
    return read_shard(sweep, options->shard, error) &&
           (saved ? open_saved : open_scenario)(sweep, error) && read_treatments(sweep, error) &&
           read_design(sweep, error) && plan_outputs(sweep, error) && check_stop(sweep, error) &&
           table_open(&sweep->stats, sweep->scenario->model, "stats", error) &&
           effects_choose(sweep, error);
}

/* On a saved world a value is a live change, and so is checked as an intervention. */
static bool apply_value(const struct sweep *sweep, struct scenario *scenario, int64_t run,
                        size_t key, struct error *error)
{
    const struct setting *setting = &sweep->design.keys[key].setting;
    const char *value = design_value(&sweep->design, run, key);
    struct buffer action = { 0 };

    if (!sweep->saved)
        return setting_parse(setting, scenario->params, value, error) &&
               scenario_load_map(scenario, setting->param, "", error);
    buffer_printf(&action, "set %s=%s", setting->key, value);
    const bool done = scenario_add_intervention(scenario, runner_world(sweep->saved)->now.tick,
                                                action.data, false, error);
    buffer_free(&action);
    return done;
}

bool sweep_check_runs(const struct sweep *sweep, struct error *error)
{
    const struct design *design = &sweep->design;
    bool valid = true;

    for (int64_t block = 0; valid && block < design->block_count; block += design->seed_count) {
        const int64_t run = design_run(design, block, CONTROL);
        struct scenario *scenario = scenario_copy(sweep->scenario);
        struct buffer name = { 0 };

        for (size_t key = 0; valid && key < design->key_count; key++)
            valid =
                !design->keys[key].setting.param || apply_value(sweep, scenario, run, key, error);
        valid = valid && scenario_check(scenario, error) &&
                treatments_check(&sweep->treatments, scenario, error);
        scenario_free(scenario);
        for (size_t key = 0; !valid && key < design->key_count; key++)
            buffer_printf(&name, "%s%s=%s", key > 0 ? ", " : "with ", design->keys[key].setting.key,
                          design_value(design, run, key));
        if (name.size > 0)
            error_prepend(error, "%s: ", name.data);
        buffer_free(&name);
    }
    return valid;
}

void sweep_free(struct sweep *sweep)
{
    for (size_t output = 0; output < MAX_OUTPUTS; output++)
        buffer_free(&sweep->headers[output]);
    buffer_free(&sweep->save_copy);
    design_free(&sweep->design);
    treatments_free(&sweep->treatments);
    scenario_free(sweep->scenario);
    runner_free(sweep->saved);
}
