/* Going to another tick, and changing what happens from there. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "engine/intervention/action.h"
#include "io/config/scenario_file.h"
#include "runner/internal.h"

#define PROGRESS_SECONDS 0.02

struct plot {
    char name[NAME_SIZE];
    struct series recent, all;
};

struct seek {
    int64_t from, to;
    seek_progress *progress;
    void *context;
    bool cancelled;
};

static void keep_plots(struct plots *plots, const struct world *world)
{
    const struct series_store *store = &world->series;

    plots->count = store->rows.count;
    plots->list = memory_resize(plots->list, plots->count, sizeof *plots->list);
    for (size_t row = 0; row < plots->count; row++) {
        text_copy(plots->list[row].name, NAME_SIZE, store->name[row]);
        series_read(world, row, SPAN_RECENT, &plots->list[row].recent);
        series_read(world, row, SPAN_ALL, &plots->list[row].all);
    }
}

bool runner_old_future(const struct runner *runner, const char *name, enum series_span span,
                       struct series *series)
{
    for (size_t i = 0; i < runner->old_future.count; i++) {
        const struct plot *plot = &runner->old_future.list[i];

        if (strcmp(plot->name, name) == 0) {
            *series = span == SPAN_ALL ? plot->all : plot->recent;
            return true;
        }
    }
    return false;
}

/* The world at the latest tick up to `tick` that needs no replay. */
static struct world *restore(struct runner *runner, int64_t tick, struct error *error)
{
    struct timeline *timeline = &runner->timeline;
    const struct scenario *scenario = runner->world->scenario;
    const struct checkpoint *checkpoint;

    while ((checkpoint = timeline_before(timeline, tick))) {
        struct world *world = checkpoint_restore(checkpoint, scenario, runner->plan.threads, error);

        if (world || error->status != EXIT_BAD_INPUT)
            return world;
        timeline_drop(timeline, checkpoint);
    }
    if (timeline->replays_from == 0)
        return world_create(scenario, runner->plan.threads, error);
    (void)error_input(error,
                      "the past before tick %" PRId64 " cannot be replayed, as the model's rules "
                      "have changed since",
                      timeline->count > 0 ? timeline->checkpoints[0].tick
                                          : runner->world->now.tick);
    return NULL;
}

static bool enter(struct runner *runner, struct world *world, struct error *error)
{
    world->shuffle_rows = runner->plan.shuffle_rows;
    world->profile = runner->plan.profile;
    runner->world = world;
    timeline_restart_clock(&runner->timeline);
    return runner_arrive(runner, error);
}

/* On the way back it leaves checkpoints ever closer together, for the steps back that will follow.
 */
static bool replay(struct runner *runner, struct seek *seek, struct error *error)
{
    const int64_t start = runner->world->now.tick;
    int64_t checkpoint_at_distance = (seek->to - start) / 2;
    double shown_at = clock_seconds();

    while (runner->world->now.tick < seek->to && !seek->cancelled) {
        if (!runner_advance(runner, error))
            return false;
        const int64_t tick = runner->world->now.tick, distance = seek->to - tick;

        if (seek->to < seek->from && distance > 0 && distance <= checkpoint_at_distance) {
            timeline_take_if_worthwhile(&runner->timeline, runner->world, seek->to);
            checkpoint_at_distance = distance / 2;
        }
        if (distance == 0 || clock_seconds() - shown_at < PROGRESS_SECONDS)
            continue;
        if (seek->to > seek->from && runner_flush(runner, error) == RUN_FAILED)
            return false;
        seek->cancelled = seek->progress && !seek->progress(seek->context, tick, start, seek->to);
        shown_at = clock_seconds();
    }
    return true;
}

static bool seek_back(struct runner *runner, struct seek *seek, struct error *error)
{
    struct world *present = runner->world, *past = restore(runner, seek->to, error);
    struct error ignored;

    if (!past)
        return false;
    if (seek->from == runner->furthest)
        keep_plots(&runner->furthest_plots, present);
    const bool done = enter(runner, past, error) && replay(runner, seek, error);
    if (done && !seek->cancelled) {
        world_free(present);
        return true;
    }
    world_free(past);
    enter(runner, present, &ignored);
    return done;
}

static bool seek_forward(struct runner *runner, struct seek *seek, struct error *error)
{
    const struct checkpoint *checkpoint = timeline_before(&runner->timeline, seek->to);

    if (checkpoint && checkpoint->tick > seek->from + 1) {
        struct world *later = restore(runner, seek->to, error);

        if (!later)
            return false;
        world_free(runner->world);
        if (!enter(runner, later, error))
            return false;
    }
    return replay(runner, seek, error);
}

bool runner_seek(struct runner *runner, int64_t tick, seek_progress *progress, void *context,
                 struct error *error)
{
    struct seek seek = {
        .from = runner->world->now.tick, .to = tick, .progress = progress, .context = context
    };

    if (tick < 0 || tick > MAX_TICK)
        return error_input(error, "there is no tick %" PRId64 "; ticks run from 0 to %" PRId64,
                           tick, MAX_TICK);
    return tick < seek.from ? seek_back(runner, &seek, error) : seek_forward(runner, &seek, error);
}

static void give_up_future(struct runner *runner)
{
    const int64_t now = runner->world->now.tick;

    timeline_drop_after(&runner->timeline, now);
    if (now == runner->furthest)
        return;
    free(runner->old_future.list);
    runner->old_future = runner->furthest_plots;
    runner->furthest_plots = (struct plots){ 0 };
    runner->furthest = now;
}

bool runner_intervene(struct runner *runner, const char *action, struct error *error)
{
    struct world *world = runner->world;
    struct action parsed;

    if (!action_parse(world->model, action, &parsed, error) ||
        !action_check_subject(world, &parsed, error))
        return false;
    struct scenario *changed = scenario_copy(world->scenario);
    scenario_drop_typed(changed, world->tally.actions_done);
    if (!scenario_schedule(changed, world->now.tick, action, true, error) ||
        !scenario_check(changed, error)) {
        scenario_free(changed);
        return false;
    }
    scenario_free(world->scenario);
    world->scenario = changed;
    runner->rescued = false;
    give_up_future(runner);
    return runner_catch_up(runner, error);
}
