/* The start and the end of a runner's life. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/clock.h"
#include "runner/internal.h"

static int64_t ticks_after(int64_t tick, int64_t ticks)
{
    return ticks < MAX_TICK - tick ? tick + ticks : MAX_TICK;
}

/* A command that was cut off and is given again with --continue ends where it would have. */
static bool set_last_tick(struct runner *runner, bool continued, struct error *error)
{
    const struct run_plan *plan = &runner->plan;
    const int64_t tick = runner->world->now.tick;
    struct invocation *invocation = &runner->invocation;
    int64_t last;

    if (!continued)
        invocation->first_tick = tick;
    if (plan->forever) {
        last = -1;
    } else if (plan->until != RUN_DEFAULT_END) {
        if (plan->until < tick)
            return error_input(error,
                               "--until %" PRId64 ": the world is at tick %" PRId64
                               " already; name a later tick, or give --ticks",
                               plan->until, tick);
        last = plan->until;
    } else if (plan->ticks != RUN_DEFAULT_END) {
        const bool cut_off =
            continued && invocation->ticks == plan->ticks && invocation->last_tick >= tick;

        last = cut_off ? invocation->last_tick : ticks_after(tick, plan->ticks);
    } else {
        last = ticks_after(invocation->first_tick, runner->world->scenario->ticks);
        if (continued && last <= tick) {
            runner_notify(runner, "the world has had its scenario's ticks; give --ticks, --until "
                                  "or --forever to go further");
            last = tick;
        }
    }
    runner->last_tick = invocation->last_tick = last;
    invocation->ticks = plan->ticks;
    return true;
}

static bool set_stop(struct runner *runner, struct error *error)
{
    if (!runner->plan.stop_when)
        return true;
    runner->stop_when = condition_parse(runner->world->stats_table, runner->plan.stop_when, error);
    return runner->stop_when || error_prefix(error, "--stop-when: ");
}

static void start_timeline(struct runner *runner, struct save *save)
{
    struct timeline *timeline = &runner->timeline;

    if (runner->plan.rewind_bytes > 0)
        timeline_for_rewind(timeline, runner->plan.rewind_bytes);
    else if (runner->place.path)
        timeline_for_saves(timeline);
    timeline_adopt(timeline, save);
    if (runner->plan.rewind_bytes > 0 || (timeline->replays_from > 0 && timeline->count == 0))
        timeline_take(timeline, runner->world);
    runner->furthest = runner->world->now.tick;
}

/* Every refusal comes before the first change to a file. */
static bool start(struct runner *runner, struct save *save, struct error *error)
{
    const struct run_plan *plan = &runner->plan;
    bool continued = false;

    saving_hold_back_memory(runner);
    if (plan->save_path && !runner->ballast)
        return error_failure(error, "there is too little memory to save a world");
    if ((plan->save_path && !lock_take(&runner->place, plan->save_path, error)) ||
        !origin_find(runner, save, &continued, error))
        return false;
    const bool loaded = save->world != NULL;
    const struct cursor marks = cursor_over(save->run.data, save->run.size);

    runner->world->shuffle_rows = plan->shuffle_rows;
    runner->world->profile = plan->profile;
    if (!set_last_tick(runner, continued, error) || !set_stop(runner, error) ||
        !streams_plan(&runner->streams, plan, runner->world->model, error) ||
        (loaded && !origin_amend(runner, continued, error)) || !saving_start(runner, error) ||
        !streams_start(&runner->streams, plan, runner->world, loaded, continued ? &marks : NULL,
                       error))
        return false;
    start_timeline(runner, save);
    if (loaded && !runner_catch_up(runner, error))
        return false;
    /* A table that has just been started must be in the save before a crash can lengthen it. */
    return !continued || !runner->streams.started_a_file || runner_save(runner, NULL, error);
}

struct runner *runner_open(const struct run_plan *plan, struct error *error)
{
    struct runner *runner = memory_zeroed(1, sizeof *runner);
    struct save save = { 0 };

    runner->plan = *plan;
    runner->stride = 1;
    const bool started = start(runner, &save, error) && streams_flush(&runner->streams, error);
    save.world = NULL;
    save_free(&save);
    if (!started) {
        runner_free(runner);
        return NULL;
    }
    runner->saved_at = runner->tended_at = clock_seconds();
    return runner;
}

bool runner_finish(struct runner *runner, struct error *error)
{
    struct error table_error;
    bool saved = true;

    /* A run that is cut off saves before its last rows, so that --continue takes them back. */
    const bool cut_off = runner->streams.closed || runner_state(runner) == RUN_GOING;
    if (cut_off && runner->place.path && !runner->rescued)
        saved = runner_save(runner, NULL, error);
    streams_end(&runner->streams, runner->world);
    const bool flushed = streams_flush(&runner->streams, &table_error);
    if (!cut_off && runner->place.path && !runner->rescued) {
        if (runner->world->now.tick == runner->last_tick)
            runner->invocation.ticks = RUN_DEFAULT_END;
        saved = runner_save(runner, NULL, error);
    }
    if (saved && !flushed)
        *error = table_error;
    return saved && flushed;
}

void runner_free(struct runner *runner)
{
    if (!runner)
        return;
    streams_free(&runner->streams);
    lock_release(&runner->place);
    timeline_clear(&runner->timeline);
    world_free(runner->world);
    free(runner->stop_when);
    free(runner->furthest_plots.list);
    free(runner->old_future.list);
    buffer_free(&runner->notices);
    buffer_free(&runner->invocation.options);
    free(runner->ours);
    free(runner->ballast);
    free(runner);
}
