#include "cli/drive.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "cli/report.h"
#include "runner/signals.h"

/* Output is flushed at least this often. A run with --speed that falls behind catches up by at most
 * this much. */
#define FLUSH_SECONDS 0.05
/* Ticks as short as this are taken several at a time, since reading the clock would slow them. */
#define SHORT_TICK_SECONDS 0.0005

enum { SHORT_TICK_BATCH = 16 };

bool drive_open(struct drive *drive, struct error *error)
{
    if (drive->options->profile)
        drive->options->plan.profile = &drive->profile;
    drive->runner = runner_open(&drive->options->plan, error);
    return drive->runner != NULL;
}

static void pass_on_notices(struct drive *drive)
{
    for (const char *notice; (notice = runner_take_notice(drive->runner));) {
        progress_erase(&drive->progress);
        report_note("%s", notice);
    }
}

static void drain_output(void *context)
{
    struct drive *drive = context;

    if (drive->output.size > 0 && drive->output_state == RUN_GOING) {
        if (isatty(STDOUT_FILENO))
            progress_erase(&drive->progress);
        drive->output_state = report_send(&drive->output, &drive->output_error);
    }
    buffer_clear(&drive->output);
}

static bool has_other_outputs(const struct run_plan *plan)
{
    for (size_t i = 0; i < plan->stream_count; i++)
        if (plan->streams[i].path)
            return true;
    return plan->save_path != NULL;
}

static enum run_state send_output(struct drive *drive, struct error *error)
{
    drain_output(drive);
    if (drive->output_state == RUN_FAILED)
        *error = drive->output_error;
    if (drive->output_state == RUN_PIPE_CLOSED && has_other_outputs(&drive->options->plan))
        return RUN_GOING;
    return drive->output_state;
}

/* Returns early if a signal comes. */
static enum run_state rest(struct drive *drive, double seconds, struct error *error)
{
    struct pollfd signals = { .fd = signals_descriptor(), .events = POLLIN };
    enum run_state state = runner_flush(drive->runner, error);
    char drained[16];

    if (state == RUN_GOING)
        state = send_output(drive, error);
    if (state == RUN_GOING && poll(&signals, 1, (int)(seconds * 1000) + 1) > 0 &&
        read(signals.fd, drained, sizeof drained) < 0)
        return RUN_GOING;
    return state;
}

static void save_on_request(struct drive *drive)
{
    struct error error;

    if (!signals_take_save_request())
        return;
    progress_erase(&drive->progress);
    if (runner_save(drive->runner, NULL, false, &error))
        report_note("saved tick %" PRId64 " in %s", runner_world(drive->runner)->now.tick,
                    runner_save_path(drive->runner));
    else
        report_error(&error);
}

static enum run_state take_steps(struct drive *drive, int count, struct error *error)
{
    enum run_state state = RUN_GOING;

    for (int i = 0; i < count && state == RUN_GOING && !signals_stop_request(); i++) {
        if (drive->exporter)
            exporter_follow(drive->exporter, runner_world(drive->runner), &drive->output);
        if (drive->film && !film_follow(drive->film, runner_world(drive->runner), error))
            return RUN_FAILED;
        state = runner_step(drive->runner, error);
    }
    return state;
}

static enum run_state step_to_end(struct drive *drive, struct error *error)
{
    const double speed = drive->options->ui.speed, interval = speed > 0 ? 1 / speed : 0;
    double before = clock_seconds(), due = before + interval, sent = 0;
    enum run_state state = runner_state(drive->runner);

    while (state == RUN_GOING && !signals_stop_request()) {
        const double now = clock_seconds();

        save_on_request(drive);
        pass_on_notices(drive);
        if (now - sent > FLUSH_SECONDS) {
            state = send_output(drive, error);
            progress_show(&drive->progress, runner_world(drive->runner)->now.tick);
            sent = now;
        } else if (now < due) {
            state = rest(drive, due - now, error);
        } else {
            const bool short_ticks = interval == 0 && now - before < SHORT_TICK_SECONDS;

            due = maths_max(due, now - FLUSH_SECONDS) + interval;
            before = now;
            state = take_steps(drive, short_ticks ? SHORT_TICK_BATCH : 1, error);
        }
    }
    return state;
}

enum run_state drive_to_end(struct drive *drive, struct error *error)
{
    const struct options *options = drive->options;
    const struct world *world = runner_world(drive->runner);
    struct error later;

    if (runner_drew_seed(drive->runner) &&
        !(options->export.what && export_ignores_seed(options->export.what)))
        report_note("seed %" PRIu64, world->now.seed);
    if (drive->exporter && exporter_table(drive->exporter)) {
        exporter_drain_with(drive->exporter, drain_output, drive);
        runner_witness_for(drive->runner, exporter_table(drive->exporter));
    }
    drive->progress =
        progress_start("tick", world->now.tick, runner_last_tick(drive->runner), options->quiet);
    enum run_state state = step_to_end(drive, error);
    progress_erase(&drive->progress);
    if (!runner_finish(drive->runner, &later)) {
        if (state == RUN_FAILED && strcmp(error->text, later.text) != 0)
            report_error(error);
        *error = later;
        state = RUN_FAILED;
    }
    pass_on_notices(drive);
    return state;
}

static void report_profile(const struct profile *profile)
{
    double total = 0;

    for (size_t i = 0; i < profile->count; i++)
        total += profile->seconds[i];
    for (size_t i = 0; i < profile->count && total > 0; i++)
        fprintf(stderr, "%-20s %10.4f s %5.1f%%\n", profile->names[i], profile->seconds[i],
                100 * profile->seconds[i] / total);
    fprintf(stderr, "%-20s %10.4f s\n", "total", total);
    if (total > 0)
        fprintf(stderr, "%-20s %10.4f s %5.1f%%\n", "of which serial", total - profile->shared,
                100 * (1 - profile->shared / total));
}

static int report_ending(const struct drive *drive, enum run_state state, const struct error *error)
{
    const int64_t tick = drive->runner ? runner_world(drive->runner)->now.tick : 0;
    const char *saved = drive->runner ? runner_kept_in(drive->runner) : NULL;

    /* A signal breaks off the wait for a pipe, which is no fault of the input. */
    if (!drive->runner && signals_stop_request())
        return EXIT_SIGNAL_BASE + signals_stop_request();
    if (state == RUN_FAILED)
        return report_error(error);
    if (state == RUN_EXTINCT)
        report_note("extinction: all life has ended at tick %" PRId64, tick);
    if (state == RUN_STOPPED)
        report_note("stopped at tick %" PRId64 ": %s", tick, drive->options->plan.stop_when);
    if (drive->options->profile)
        report_profile(&drive->profile);
    if (!signals_stop_request())
        return EXIT_DONE;
    report_note("stopped by a signal at tick %" PRId64 "%s%s", tick, saved ? "; saved in " : "",
                saved ? saved : "");
    return EXIT_SIGNAL_BASE + signals_stop_request();
}

int drive_close(struct drive *drive, enum run_state state, const struct error *error)
{
    struct error unsent;

    if (state != RUN_PIPE_CLOSED && send_output(drive, &unsent) == RUN_FAILED &&
        state != RUN_FAILED) {
        state = RUN_FAILED;
        error = &unsent;
    }
    const int status = report_ending(drive, state, error);
    buffer_free(&drive->output);
    exporter_free(drive->exporter);
    film_free(drive->film);
    runner_free(drive->runner);
    return status;
}
