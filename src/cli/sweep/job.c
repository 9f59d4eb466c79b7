/* One run of a sweep. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/sweep/part.h"
#include "runner/signals.h"

enum { DRAIN_SIZE = 1 << 16, TICKS_BETWEEN_PARENT_CHECKS = 64 };

struct job {
    const struct sweep *sweep;
    struct run_plan plan;
    struct stream_plan streams[MAX_OUTPUTS];
    struct buffer sinks[MAX_OUTPUTS];
    bool past_header[MAX_OUTPUTS];
    char **sets;
    struct buffer lead, led_rows, notices;
    struct part_writer part;
};

static void plan_job(struct job *job, int64_t run)
{
    const struct design *design = &job->sweep->design;
    struct run_plan *plan = &job->plan;

    *plan = job->sweep->plan;
    plan->has_seed = design_seed(design, run, &plan->seed);
    job->sets = memory_zeroed(plan->set_count + design->key_count, sizeof *job->sets);
    for (size_t i = 0; i < plan->set_count; i++)
        job->sets[i] = memory_copy_text(plan->sets[i]);
    for (size_t key = 0; key < design->key_count; key++) {
        struct buffer set = { 0 };

        if (!design->keys[key].setting.param)
            continue;
        buffer_printf(&set, "%s=%s", design->keys[key].setting.key, design_value(design, run, key));
        job->sets[plan->set_count++] = set.data;
    }
    plan->sets = (const char *const *)job->sets;
    for (size_t i = 0; i < plan->stream_count; i++) {
        job->streams[i] = job->sweep->streams[i];
        job->streams[i].sink = &job->sinks[i];
    }
    plan->streams = job->streams;
    sweep_lead(job->sweep, run, &job->lead);
}

/* The length of a CSV row with its line end. A line end inside quotes is part of a cell. */
static size_t row_length(const char *row)
{
    const char *at = row;

    for (bool quoted = false; *(at += strcspn(at, "\"\n")); at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            return (size_t)(at + 1 - row);
    }
    return (size_t)(at - row);
}

/* Moves the rows of each sink that holds at least `size` bytes to the part. */
static bool drain(struct job *job, size_t size, struct error *error)
{
    for (size_t output = 0; output < job->plan.stream_count; output++) {
        if (job->sinks[output].size < size)
            continue;
        const char *row = job->sinks[output].data;
        row += job->past_header[output] ? 0 : row_length(row);
        job->past_header[output] = true;
        buffer_clear(&job->led_rows);
        for (size_t length; (length = row_length(row)) > 0; row += length) {
            buffer_add(&job->led_rows, job->lead.data, job->lead.size);
            buffer_add(&job->led_rows, row, length);
        }
        buffer_clear(&job->sinks[output]);
        if (!part_add(&job->part, output, &job->led_rows, error))
            return false;
    }
    return true;
}

static bool add_summary(struct job *job, const struct world *world, enum run_state state,
                        struct error *error)
{
    struct table_writer *writer =
        table_writer_open(world->model, "stats", &(struct table_query){ 0 }, error);

    if (!writer)
        return false;
    buffer_clear(&job->led_rows);
    buffer_printf(&job->led_rows, "%s%s,", job->lead.data,
                  state == RUN_EXTINCT   ? "extinct"
                  : state == RUN_STOPPED ? "stopped"
                                         : "done");
    table_writer_rows(writer, world, 0, &job->led_rows);
    table_writer_close(writer);
    return part_add(&job->part, job->plan.stream_count, &job->led_rows, error);
}

static void take_notices(struct job *job, struct runner *runner)
{
    for (const char *notice; (notice = runner_take_notice(runner));)
        buffer_printf(&job->notices, "%s\n", notice);
}

static bool run_to_end(struct job *job, struct runner *runner, long parent, struct error *error)
{
    enum run_state state = runner_state(runner);

    for (unsigned ticks = 1; state == RUN_GOING; ticks++) {
        if (signals_stop_request() ||
            (ticks % TICKS_BETWEEN_PARENT_CHECKS == 0 && getppid() != parent))
            return error_failure(error, "it was stopped by a signal");
        if (!drain(job, DRAIN_SIZE, error))
            return false;
        take_notices(job, runner);
        state = runner_step(runner, error);
    }
    if (state == RUN_FAILED || !runner_finish(runner, error))
        return false;
    take_notices(job, runner);
    return drain(job, 1, error) &&
           (job->notices.size == 0 || part_add(&job->part, OUTPUT_NOTICES, &job->notices, error)) &&
           add_summary(job, runner_world(runner), state, error) && part_finish(&job->part, error);
}

bool job_run(const struct sweep *sweep, int64_t run, long parent, struct error *error)
{
    struct job job = { .sweep = sweep };

    plan_job(&job, run);
    struct runner *runner =
        part_open(&job.part, sweep, run, error) ? runner_open(&job.plan, error) : NULL;
    const bool done = runner && run_to_end(&job, runner, parent, error);
    runner_free(runner);
    part_close(&job.part);
    for (size_t i = 0; i < job.plan.stream_count; i++)
        buffer_free(&job.sinks[i]);
    for (size_t i = 0; i < job.plan.set_count; i++)
        free(job.sets[i]);
    free(job.sets);
    buffer_free(&job.lead);
    buffer_free(&job.notices);
    buffer_free(&job.led_rows);
    return done;
}
