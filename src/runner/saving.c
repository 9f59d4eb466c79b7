/* Where a run is saved, and what it may replace. */
#include <stdlib.h>

#include "base/clock.h"
#include "io/save/state_home.h"
#include "runner/internal.h"

/* About twice what the compressor needs. It is never touched, so it costs only address space. */
enum { BALLAST_SIZE = 6 << 20 };

void saving_hold_back_memory(struct runner *runner)
{
    if (!runner->plan.disposable)
        runner->ballast = malloc(BALLAST_SIZE);
}

const char *runner_save_path(const struct runner *runner)
{
    return runner->place.path;
}

bool runner_latest_save(struct buffer *path, struct error *error)
{
    return state_home_latest(path, error);
}

static bool is_ours(const struct runner *runner, struct save_identity identity)
{
    for (size_t i = 0; i < runner->our_count; i++)
        if (runner->ours[i].size == identity.size && runner->ours[i].checksum == identity.checksum)
            return true;
    return false;
}

void saving_own(struct runner *runner, struct save_identity identity)
{
    runner->ours = memory_resize(runner->ours, runner->our_count + 1, sizeof identity);
    runner->ours[runner->our_count++] = identity;
}

/* `advice` ends the error. */
static bool may_replace(const struct runner *runner, const char *path, const char *advice,
                        struct error *error)
{
    struct save_identity identity;
    const enum save_sight sight = save_peek(path, &identity);

    if (sight == SAVE_ABSENT || (sight == SAVE_PRESENT && is_ours(runner, identity)))
        return true;
    return error_input(error, "%s: it %s; %s", path,
                       sight == SAVE_PRESENT ? "holds another world" : "is not a saved world",
                       advice);
}

static bool take_state_home(struct runner *runner, struct error *error)
{
    const char *from = runner->plan.world;

    /* A world that is resumed goes back to its own file, unless another run has that. */
    runner->in_state_home =
        (from && state_home_holds(from) && lock_take(&runner->place, from, error)) ||
        state_home_take(&runner->place, runner->world->scenario->name, error);
    return runner->in_state_home;
}

bool saving_start(struct runner *runner, struct error *error)
{
    const struct run_plan *plan = &runner->plan;
    struct error reason;

    if (plan->save_path)
        return plan->force ||
               may_replace(runner, plan->save_path,
                           save_peek(plan->save_path, NULL) == SAVE_PRESENT
                               ? "give --continue to go on from it, or --force to replace it"
                               : "name another file, or give --force to replace it",
                           error);
    if (plan->save_to_state_home && !take_state_home(runner, &reason))
        runner_notify(runner, "this world will not be kept when you leave: %s", reason.text);
    return true;
}

/* A table that could not be written keeps the last save in place, where --continue can mend it. */
static bool write_save(struct runner *runner, const char *path, struct error *error)
{
    struct save save = { .world = runner->world };

    timeline_lend(&runner->timeline, runner->world->now.tick, &save);
    invocation_write(&runner->invocation, &save.run);
    const bool saved = (streams_mark(&runner->streams, &save.run, error) ||
                        error_prefix(error, "the world was not saved, as its tables lag: ")) &&
                       save_write(path, &save, &runner->timeline.compressor, error);
    buffer_free(&save.run);
    if (saved && path != runner->place.path)
        saving_own(runner, save.identity);
    return saved;
}

static bool save_elsewhere(struct runner *runner, const char *path, struct error *error)
{
    struct lock lock = { 0 };
    const bool saved = lock_take(&lock, path, error) &&
                       may_replace(runner, path, "name another file", error) &&
                       write_save(runner, lock.path, error);

    lock_release(&lock);
    return saved;
}

static bool save_in_place(struct runner *runner, struct error *error)
{
    const bool saved = (runner->place.path || take_state_home(runner, error)) &&
                       write_save(runner, runner->place.path, error);

    runner->unsaved &= !saved;
    runner->saved_at = clock_seconds();
    if (saved && runner->in_state_home)
        state_home_prune();
    return saved;
}

bool runner_save(struct runner *runner, const char *path, struct error *error)
{
    free(runner->ballast);
    const bool saved = path && !lock_covers(&runner->place, path)
                           ? save_elsewhere(runner, path, error)
                           : save_in_place(runner, error);
    saving_hold_back_memory(runner);
    return saved;
}

void saving_rescue(struct runner *runner, struct error *error)
{
    const struct error cause = *error;
    struct error failure;

    if (runner->plan.disposable)
        return;
    runner->rescued = runner_save(runner, NULL, &failure);
    if (runner->rescued)
        error_report(error, EXIT_FAILED, "", "%s; the world is saved in %s", cause.text,
                     runner->place.path);
    else
        error_report(error, EXIT_FAILED, "", "%s; %s", cause.text, failure.text);
}
