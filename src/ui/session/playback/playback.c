#include "ui/session/playback/playback.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"

/* The longest time that is spent on ticks before the keys are read again. */
#define TIME_SLICE 0.015
#define SHORTEST_SLEEP 0.02
/* A world that has fallen behind catches up on this many seconds at most. */
#define LONGEST_BACKLOG 0.25

const char *const pause_reason_names[PAUSE_REASONS] = { "speciation", "extinction", "death" };

static void restart_clock(struct playback *playback)
{
    playback->due_at = playback->measured_from = clock_seconds();
    playback->due = playback->measured = 0;
    playback->measured_ticks = 0;
}

static void take_state(struct playback *playback, enum run_state state, const struct error *error)
{
    const int64_t tick = runner_world(playback->runner)->now.tick;
    const bool changed = state != playback->state;

    playback->state = state;
    if (state == RUN_GOING || (!changed && state == RUN_STOPPED))
        return;
    playback->paused = true;
    if (state == RUN_DONE) {
        messages_say(playback->messages,
                     "The run has reached its last tick; space goes on, and q quits");
    } else if (state == RUN_STOPPED) {
        messages_say(playback->messages, "The condition of --stop-when holds; space goes on");
    } else if (state == RUN_EXTINCT) {
        messages_warn(playback->messages,
                      "No life is left at tick %" PRId64 "; < goes back, :restart begins anew",
                      tick);
    } else {
        playback->aborted = true;
        playback->failed = state == RUN_FAILED;
        if (playback->failed)
            playback->failure = *error;
    }
}

static void pause_on_events(struct playback *playback, int64_t first_serial)
{
    const struct events *events = &runner_world(playback->runner)->events;

    for (size_t row = events->rows.count; row-- > 0 && events->serial[row] >= first_serial;) {
        const unsigned kind = events->kind[row];

        if ((kind == EVENT_SPECIATION && playback->pause_on[PAUSE_SPECIATION]) ||
            (kind == EVENT_EXTINCTION && playback->pause_on[PAUSE_EXTINCTION])) {
            playback->paused = true;
            playback->selection->species = events->species[row];
            messages_say(playback->messages, "Paused on %s: %s", event_kind_names[kind],
                         events->detail[row]);
        }
    }
}

static void report_death(struct playback *playback, size_t deaths)
{
    struct buffer text = { 0 };

    if (!specimen_note_death(&playback->selection->organism, runner_world(playback->runner),
                             deaths))
        return;
    playback->paused |= playback->pause_on[PAUSE_DEATH];
    if (playback->touring && !playback->paused)
        return;
    specimen_describe_absence(&playback->selection->organism, runner_world(playback->runner),
                              &text);
    messages_say(playback->messages, "%s %s; %sd goes to an heir",
                 selection_label(playback->selection, playback->selection->organism.id).text,
                 buffer_text(&text),
                 playback->selection->organism.death.killer ? "X goes to the killer, and " : "");
    buffer_free(&text);
}

static void step(struct playback *playback)
{
    const struct world *world = runner_world(playback->runner);
    const int64_t deaths = world->tally.deaths, events = world->tally.events;
    struct error error;

    /* When the user waits for a death, the creature's sheet should show its last tick. */
    if (playback->pause_on[PAUSE_DEATH] && playback->selection->organism.alive)
        specimen_refresh(&playback->selection->organism, world);

    const enum run_state state = runner_step(playback->runner, &error);

    world = runner_world(playback->runner);
    if (playback->selection->organism.id && world->tally.deaths > deaths)
        report_death(playback, (size_t)(world->tally.deaths - deaths));
    if (world->tally.events > events)
        pause_on_events(playback, events);
    if (playback->after_tick && state != RUN_FAILED)
        playback->after_tick(playback->session);
    take_state(playback, state, &error);
}

bool playback_advance(struct playback *playback)
{
    const double start = clock_seconds();
    double now = start;
    int64_t made = 0;

    if (playback->paused)
        return false;
    playback->due = maths_min(playback->due + (start - playback->due_at + 1e-9) * playback->speed,
                              1 + LONGEST_BACKLOG * playback->speed);
    playback->due_at = start;
    while (playback->due >= 1 && !playback->paused && now - start < TIME_SLICE) {
        playback->due--;
        step(playback);
        /* A tick can be so short that reading the clock after each would slow the run. */
        if (++made < 64 || made % 16 == 0)
            now = clock_seconds();
    }
    playback->measured_ticks += made;
    if (now - playback->measured_from >= 1 && playback->measured_ticks > 0) {
        playback->measured = (double)playback->measured_ticks / (now - playback->measured_from);
        playback->measured_from = now;
        playback->measured_ticks = 0;
    }
    return made > 0;
}

double playback_next_due(const struct playback *playback)
{
    if (playback->paused)
        return INFINITY;
    if (playback->due >= 1 || isinf(playback->speed))
        return 0;
    return playback->due_at + maths_max((1 - playback->due) / playback->speed, SHORTEST_SLEEP);
}

bool playback_is_lagging(const struct playback *playback)
{
    return !playback->paused && playback->measured > 0 &&
           playback->measured < 0.8 * playback->speed;
}

void playback_set_speed(struct playback *playback, double speed)
{
    playback->speed = speed;
    restart_clock(playback);
}

void playback_flush(struct playback *playback)
{
    struct error error;
    const enum run_state state = runner_flush(playback->runner, &error);

    if (state == RUN_FAILED || state == RUN_PIPE_CLOSED)
        take_state(playback, state, &error);
    playback_take_notices(playback);
}

void playback_forget_future(struct playback *playback)
{
    if (playback->future_events.rows.def)
        rows_free(&playback->future_events.rows);
    playback->future_events = (struct events){ 0 };
}

static void remember_future(struct playback *playback)
{
    const struct world *world = runner_world(playback->runner);
    const struct rows *log = &world->events.rows;
    struct rows *copy = &playback->future_events.rows;

    if (!log->count ||
        (copy->count && playback->future_events.serial[copy->count - 1] >= world->tally.events - 1))
        return;
    playback_forget_future(playback);
    rows_init(copy, log->def);
    if (!rows_resize(copy, log->count))
        return;
    for (size_t i = 0; i < log->def->column_count; i++) {
        const struct column *column = &log->def->columns[i];

        memcpy(rows_data(copy, column), rows_data(log, column),
               log->count * column->size * column->width);
    }
}

/* The world keeps only its latest deaths, so a jump past the selected creature's would not learn
 * how it died. This goes tick by tick for as long as the creature lives. */
static bool seek_death(struct playback *playback, int64_t tick, struct error *error)
{
    struct specimen *one = &playback->selection->organism;
    const struct world *world = runner_world(playback->runner);
    const int64_t from = world->now.tick;

    specimen_refresh(one, world);
    while (one->alive && world->now.tick < tick) {
        const int64_t deaths = world->tally.deaths, now = world->now.tick;

        if (!progress_bar_report(playback->progress, now, from, tick) ||
            !runner_seek(playback->runner, now + 1, NULL, NULL, error))
            return false;
        world = runner_world(playback->runner);
        specimen_note_death(one, world, (size_t)(world->tally.deaths - deaths));
    }
    return true;
}

static bool seek_directly(struct playback *playback, int64_t tick, struct error *error)
{
    return runner_seek(playback->runner, tick, progress_bar_report, playback->progress, error) &&
           !playback->progress->cancelled;
}

static bool seek(struct playback *playback, int64_t tick, struct error *error)
{
    struct specimen *one = &playback->selection->organism;
    const int64_t furthest = runner_furthest_tick(playback->runner);

    if (!specimen_is_known(one) || one->death.cause || tick <= one->seen_tick)
        return seek_directly(playback, tick, error);

    /* Ticks that have been made before are quick to reach, and the creature may outlive them. */
    if (!seek_directly(playback, tick < furthest ? tick : furthest, error))
        return false;
    specimen_refresh(one, runner_world(playback->runner));
    if (!one->alive && !one->death.cause && !seek_directly(playback, one->seen_tick, error))
        return false;
    return seek_death(playback, tick, error) && seek_directly(playback, tick, error);
}

void playback_go_to(struct playback *playback, int64_t tick)
{
    struct error error;

    remember_future(playback);
    progress_bar_start(playback->progress);

    const bool arrived = seek(playback, tick, &error);

    playback->paused = true;
    playback->state = runner_state(playback->runner);
    if (playback->progress->cancelled)
        messages_say(playback->messages, "The jump was cancelled");
    else if (!arrived)
        messages_warn(playback->messages, "%s", error.text);
    else if (playback->state != RUN_FAILED)
        take_state(playback, playback->state, &error);
}

bool playback_is_in_past(const struct playback *playback)
{
    return runner_world(playback->runner)->now.tick < runner_furthest_tick(playback->runner);
}

void playback_go_to_furthest(struct playback *playback)
{
    if (playback_is_in_past(playback))
        playback_go_to(playback, runner_furthest_tick(playback->runner));
    else
        messages_say(playback->messages, "This is the furthest tick so far");
}

void playback_toggle_pause(struct playback *playback)
{
    playback->paused = !playback->paused;
    restart_clock(playback);
}

/* It goes tick by tick, so that it pauses where a run would, and sees the selected creature die. */
static void step_forward(struct playback *playback, int ticks)
{
    const int64_t from = runner_world(playback->runner)->now.tick;

    progress_bar_start(playback->progress);
    playback->paused = false;
    for (int made = 0; made < ticks && !playback->paused &&
                       progress_bar_report(playback->progress, from + made, from, from + ticks);
         made++)
        step(playback);
    if (playback->progress->cancelled)
        messages_say(playback->messages, "The jump was cancelled");
}

void playback_step(struct playback *playback, int ticks)
{
    const int64_t now = runner_world(playback->runner)->now.tick;

    if (ticks > 0)
        step_forward(playback, ticks);
    else if (now == 0)
        messages_say(playback->messages, "This is the first tick");
    else
        playback_go_to(playback, now + ticks > 0 ? now + ticks : 0);
    playback->paused = true;
}

void playback_change_speed(struct playback *playback, int direction)
{
    static const double speeds[] = { 0.5, 1,   2,    5,    10,   20,    50,    100,
                                     200, 500, 1000, 2000, 5000, 10000, 50000, INFINITY };
    double speed = playback->speed;

    /* If the world is already lagging, faster means the maximum, and slower starts from the real
     * speed. */
    if (playback_is_lagging(playback))
        speed = direction > 0 ? INFINITY : playback->measured;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        const double offered = speeds[direction > 0 ? i : COUNT_OF(speeds) - 1 - i];

        if (direction > 0 ? offered > speed : offered < speed) {
            speed = offered;
            break;
        }
    }
    playback->speed_is_users = true;
    playback_set_speed(playback, speed);
}

bool playback_intervene(struct playback *playback, const char *action, struct error *error)
{
    if (!runner_intervene(playback->runner, action, error))
        return false;

    const struct events *events = &runner_world(playback->runner)->events;

    playback_forget_future(playback);
    playback->state = runner_state(playback->runner);
    for (size_t row = events->rows.count; row-- > 0;) {
        if (events->kind[row] == EVENT_INTERVENTION) {
            messages_say(playback->messages, "%s", events->detail[row]);
            break;
        }
    }
    return true;
}

static void ask_about_splice(struct playback *playback, const char *name, const char *arguments)
{
    playback->paused = true;
    messages_confirm(playback->messages, name, arguments,
                     "A piped table already has later rows, which cannot be taken back, so its "
                     "ticks will repeat. Go on? (y/n)");
}

bool playback_ask_before_splice(struct playback *playback, const char *name, const char *arguments)
{
    if (!runner_would_splice(playback->runner))
        return false;
    ask_about_splice(playback, name, arguments);
    return true;
}

bool playback_undo(struct playback *playback, bool forced, struct error *error)
{
    if (!forced && runner_undo_would_splice(playback->runner)) {
        ask_about_splice(playback, "undo", "");
        return true;
    }
    progress_bar_start(playback->progress);

    const bool undone =
        runner_undo(playback->runner, progress_bar_report, playback->progress, error);

    playback->paused |= undone;
    playback->state = runner_state(playback->runner);
    if (undone)
        playback_forget_future(playback);
    return undone;
}

void playback_take_notices(struct playback *playback)
{
    for (const char *notice; (notice = runner_take_notice(playback->runner));)
        messages_add_notice(playback->messages, notice);
}
