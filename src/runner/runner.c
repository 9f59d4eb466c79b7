/* From one tick to the next. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "engine/intervention/action.h"
#include "runner/internal.h"
#include "runner/signals.h"

enum { MAX_STRIDE = 64 };

#define LOOK_SECONDS 0.001
#define TEND_SECONDS 0.02

const struct world *runner_world(const struct runner *runner)
{
    return runner->world;
}

int64_t runner_last_tick(const struct runner *runner)
{
    return runner->last_tick;
}

bool runner_drew_seed(const struct runner *runner)
{
    return runner->drew_seed;
}

void runner_notify(struct runner *runner, const char *format, ...)
{
    char text[1024], printable[sizeof text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(printable, sizeof printable, text);
    field_add_text(&runner->notices, printable);
}

const char *runner_take_notice(struct runner *runner)
{
    if (runner->notices_taken == runner->notices.size)
        return NULL;
    const char *notice = runner->notices.data + runner->notices_taken;
    runner->notices_taken += strlen(notice) + 1;
    return notice;
}

static bool awaits_release(const struct world *world)
{
    const struct scenario *scenario = world->scenario;

    for (size_t i = world->tally.actions_done; i < scenario->intervention_count; i++) {
        struct action action;
        struct error ignored;

        if (action_parse(world->model, scenario->interventions[i].action, &action, &ignored) &&
            action.kind == ACTION_RELEASE)
            return true;
    }
    return false;
}

static bool should_stop(const struct runner *runner)
{
    struct row row;

    table_stats(runner->world, &row);
    return condition_holds(runner->stop_when, &row);
}

enum run_state runner_state(const struct runner *runner)
{
    const struct world *world = runner->world;

    /* The signal that stops a run often ends its reader too, and is then the reason to give. */
    if (runner->streams.closed && !signals_stop_request())
        return RUN_PIPE_CLOSED;
    if (runner->stop_when && should_stop(runner))
        return RUN_STOPPED;
    if (world->tally.alive == 0 && !awaits_release(world))
        return RUN_EXTINCT;
    return world->now.tick == runner->last_tick ? RUN_DONE : RUN_GOING;
}

static bool has_typed_due(const struct world *world)
{
    const struct scenario *scenario = world->scenario;

    for (size_t i = world->tally.actions_done;
         i < scenario->intervention_count && scenario->interventions[i].tick == world->now.tick;
         i++)
        if (scenario->interventions[i].typed)
            return true;
    return false;
}

bool runner_catch_up(struct runner *runner, struct error *error)
{
    if (!has_typed_due(runner->world))
        return true;
    runner->unsaved = true;
    const bool done = world_intervene(runner->world, error);
    streams_take_occurrences(&runner->streams, runner->world);
    return done;
}

/* What was typed at a tick acted at once, so a replay must show that tick with it done. */
bool runner_arrive(struct runner *runner, struct error *error)
{
    struct world *world = runner->world;

    runner->unsaved = true;
    runner->rescued = false;
    if (world->now.tick > runner->furthest)
        runner->furthest = world->now.tick;
    if (world->now.tick > runner->streams.reached) {
        streams_advance(&runner->streams, world);
        return runner_catch_up(runner, error);
    }
    const bool done = !has_typed_due(world) || world_intervene(world, error);
    streams_skip_occurrences(&runner->streams, world);
    return done;
}

bool runner_advance(struct runner *runner, struct error *error)
{
    if (world_tick(runner->world, error) ||
        (timeline_clear(&runner->timeline) && world_tick(runner->world, error)))
        return runner_arrive(runner, error);
    saving_rescue(runner, error);
    return false;
}

static bool autosave(struct runner *runner, double now, struct error *error)
{
    const double period = runner->plan.autosave_seconds;

    if (!runner->place.path || !runner->unsaved || period <= 0 || now - runner->saved_at < period)
        return true;
    return runner_save(runner, NULL, error);
}

static bool tend(struct runner *runner, double now, struct error *error)
{
    runner->tended_at = now;
    if (!streams_flush(&runner->streams, error))
        return false;
    timeline_take_if_due(&runner->timeline, runner->world);
    return true;
}

static bool look_at_clock(struct runner *runner, struct error *error)
{
    const double now = clock_seconds();

    if (now - runner->looked_at > LOOK_SECONDS)
        runner->stride = 1;
    else if (runner->stride < MAX_STRIDE)
        runner->stride *= 2;
    runner->countdown = runner->stride;
    runner->looked_at = now;
    return (now - runner->tended_at < TEND_SECONDS || tend(runner, now, error)) &&
           autosave(runner, now, error);
}

enum run_state runner_step(struct runner *runner, struct error *error)
{
    if (!runner_advance(runner, error) ||
        (--runner->countdown <= 0 && !look_at_clock(runner, error)))
        return RUN_FAILED;
    return runner_state(runner);
}

enum run_state runner_flush(struct runner *runner, struct error *error)
{
    const double now = clock_seconds();

    return tend(runner, now, error) && autosave(runner, now, error) ? runner_state(runner)
                                                                    : RUN_FAILED;
}
