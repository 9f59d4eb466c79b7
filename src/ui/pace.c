#include "ui/pace.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/maths.h"
#include "runner/signals.h"
#include "ui/bars.h"

/* Seconds: of ticks between looks at the keys; the shortest sleep; of arrears that are made up; of
 * a jump before it shows its progress. */
#define SLICE 0.015
#define LEAST_SLEEP 0.02
#define ARREARS 0.25
#define LONG_JUMP 0.2

const char *const pause_reason_names[PAUSE_REASONS] = { "speciation", "extinction", "death" };

static void restart_clock(struct pace *pace)
{
    pace->owed_at = pace->measured_from = clock_seconds();
    pace->owed = pace->measured = 0;
    pace->measured_ticks = 0;
}

static void take_state(struct inspector *ui, enum run_state state, const struct error *error)
{
    const int64_t tick = inspector_world(ui)->now.tick;
    const bool changed = state != ui->pace.state;

    ui->pace.state = state;
    if (state == RUN_GOING || (!changed && state == RUN_STOPPED))
        return;
    ui->pace.paused = true;
    if (state == RUN_DONE) {
        inspector_say(ui, "The run has reached its last tick; space goes on, and q quits");
    } else if (state == RUN_STOPPED) {
        inspector_say(ui, "The condition of --stop-when holds; space goes on");
    } else if (state == RUN_EXTINCT) {
        inspector_warn(ui, "No life is left at tick %" PRId64 "; < goes back, :restart begins anew",
                       tick);
    } else {
        ui->leaving = true;
        ui->failed = state == RUN_FAILED;
        if (ui->failed)
            ui->failure = *error;
    }
}

static void notice_events(struct inspector *ui, int64_t first_serial)
{
    const struct events *events = &inspector_world(ui)->events;

    for (size_t row = events->rows.count; row-- > 0 && events->serial[row] >= first_serial;) {
        const unsigned kind = events->kind[row];

        if ((kind == EVENT_SPECIATION && ui->pace.pause_on[PAUSE_SPECIATION]) ||
            (kind == EVENT_EXTINCTION && ui->pace.pause_on[PAUSE_EXTINCTION])) {
            ui->pace.paused = true;
            ui->species.id = events->species[row];
            inspector_say(ui, "Paused on %s: %s", event_kind_names[kind], events->detail[row]);
        }
    }
}

static void notice_death(struct inspector *ui, size_t deaths)
{
    struct buffer text = { 0 };

    if (!portrait_note_death(&ui->chosen, inspector_world(ui), deaths))
        return;
    ui->pace.paused |= ui->pace.pause_on[PAUSE_DEATH];
    portrait_describe_absence(&ui->chosen, inspector_world(ui), &text);
    inspector_say(ui, "#%" PRIu64 " %s", ui->chosen.id, buffer_text(&text));
    buffer_free(&text);
}

static void step(struct inspector *ui)
{
    const struct world *world = inspector_world(ui);
    const int64_t deaths = world->tally.deaths, events = world->tally.events;
    struct error error;

    /* A death that is waited for should leave the sheet of its last moment. */
    if (ui->pace.pause_on[PAUSE_DEATH] && ui->chosen.alive)
        portrait_refresh(&ui->chosen, world);

    const enum run_state state = runner_step(ui->runner, &error);

    world = inspector_world(ui);
    if (ui->chosen.id && world->tally.deaths > deaths)
        notice_death(ui, (size_t)(world->tally.deaths - deaths));
    if (world->tally.events > events)
        notice_events(ui, events);
    take_state(ui, state, &error);
}

bool pace_advance(struct inspector *ui)
{
    struct pace *pace = &ui->pace;
    const double start = clock_seconds();
    double now = start;
    int64_t made = 0;

    if (pace->paused)
        return false;
    pace->owed = maths_min(pace->owed + (start - pace->owed_at + 1e-9) * pace->speed,
                           1 + ARREARS * pace->speed);
    pace->owed_at = start;
    while (pace->owed >= 1 && !pace->paused && now - start < SLICE) {
        step(ui);
        pace->owed--;
        /* A tick can be so short that the clock would be a good part of it. */
        if (++made < 64 || made % 16 == 0)
            now = clock_seconds();
    }
    pace->measured_ticks += made;
    if (now - pace->measured_from >= 1 && pace->measured_ticks > 0) {
        pace->measured = (double)pace->measured_ticks / (now - pace->measured_from);
        pace->measured_from = now;
        pace->measured_ticks = 0;
    }
    return made > 0;
}

double pace_next_due(const struct inspector *ui)
{
    const struct pace *pace = &ui->pace;

    if (pace->paused)
        return INFINITY;
    if (pace->owed >= 1 || isinf(pace->speed))
        return 0;
    return pace->owed_at + maths_max((1 - pace->owed) / pace->speed, LEAST_SLEEP);
}

bool pace_is_behind(const struct pace *pace)
{
    return !pace->paused && pace->measured > 0 && pace->measured < 0.8 * pace->speed;
}

void pace_set_speed(struct inspector *ui, double speed)
{
    ui->pace.speed = speed;
    restart_clock(&ui->pace);
}

void pace_flush(struct inspector *ui)
{
    struct error error;
    const enum run_state state = runner_flush(ui->runner, &error);

    if (state == RUN_FAILED || state == RUN_PIPE_CLOSED)
        take_state(ui, state, &error);
    inspector_take_notices(ui);
}

struct jump {
    struct inspector *ui;
    double next_look;
    size_t typed_ahead; /* Inputs from before the progress was shown. They cannot cancel. */
    bool shown, cancelled;
};

/* The world is in flux here, so only the foot of the last picture is drawn again. */
static bool show_progress(void *context, int64_t tick, int64_t from, int64_t to)
{
    struct jump *jump = context;
    struct terminal *terminal = jump->ui->terminal;
    const double now = clock_seconds();

    if (now < jump->next_look)
        return true;
    jump->next_look = now + 0.05;
    if (terminal_wait(terminal, 0))
        canvas_reset(&jump->ui->canvas, terminal_area(terminal).width,
                     terminal_area(terminal).height);
    if (!jump->shown)
        jump->typed_ahead = terminal_waiting(terminal);
    jump->shown = true;
    jump->cancelled = terminal_take_any(terminal, "\033bq", jump->typed_ahead) ||
                      signals_stop_request() || terminal_hung_up(terminal);
    if (!jump->cancelled && now >= terminal_free_at(terminal)) {
        bars_draw_progress(&jump->ui->canvas, tick, from, to);
        terminal_send(terminal, &jump->ui->canvas, SIZE_MAX);
    }
    return !jump->cancelled;
}

void pace_forget_future(struct inspector *ui)
{
    if (ui->ahead.rows.def)
        rows_free(&ui->ahead.rows);
    ui->ahead = (struct events){ 0 };
}

static void remember_future(struct inspector *ui)
{
    const struct world *world = inspector_world(ui);
    const struct rows *log = &world->events.rows;
    struct rows *copy = &ui->ahead.rows;

    if (!log->count ||
        (copy->count && ui->ahead.serial[copy->count - 1] >= world->tally.events - 1))
        return;
    pace_forget_future(ui);
    rows_init(copy, log->def);
    if (!rows_resize(copy, log->count))
        return;
    for (size_t i = 0; i < log->def->column_count; i++) {
        const struct column *column = &log->def->columns[i];

        memcpy(rows_data(copy, column), rows_data(log, column),
               log->count * column->size * column->width);
    }
}

void pace_go_to(struct inspector *ui, int64_t tick)
{
    struct jump jump = { .ui = ui, .next_look = clock_seconds() + LONG_JUMP };
    struct error error;

    remember_future(ui);

    const bool arrived = runner_seek(ui->runner, tick, show_progress, &jump, &error);

    ui->pace.paused = true;
    ui->pace.state = runner_state(ui->runner);
    if (jump.cancelled)
        inspector_say(ui, "The jump was cancelled");
    else if (!arrived)
        inspector_warn(ui, "%s", error.text);
    else if (ui->pace.state != RUN_FAILED)
        take_state(ui, ui->pace.state, &error);
}

void pace_toggle(struct inspector *ui, int unused)
{
    (void)unused;
    ui->pace.paused = !ui->pace.paused;
    restart_clock(&ui->pace);
}

/* Tick by tick, so that it stops where a run would, and sees how the chosen one dies. */
static void step_forward(struct inspector *ui, int ticks)
{
    struct jump jump = { .ui = ui, .next_look = clock_seconds() + LONG_JUMP };
    const int64_t from = inspector_world(ui)->now.tick;

    ui->pace.paused = false;
    for (int made = 0;
         made < ticks && !ui->pace.paused && show_progress(&jump, from + made, from, from + ticks);
         made++)
        step(ui);
    if (jump.cancelled)
        inspector_say(ui, "The jump was cancelled");
}

void pace_step(struct inspector *ui, int ticks)
{
    const int64_t now = inspector_world(ui)->now.tick;

    if (ticks > 0)
        step_forward(ui, ticks);
    else if (now == 0)
        inspector_say(ui, "This is the first tick");
    else
        pace_go_to(ui, now + ticks > 0 ? now + ticks : 0);
    ui->pace.paused = true;
}

void pace_shift(struct inspector *ui, int direction)
{
    static const double speeds[] = { 0.5, 1,   2,    5,    10,   20,    50,    100,
                                     200, 500, 1000, 2000, 5000, 10000, 50000, INFINITY };
    double speed = ui->pace.speed;

    /* Past the speed that it can reach, there is no step between here and the top. */
    if (pace_is_behind(&ui->pace))
        speed = direction > 0 ? INFINITY : ui->pace.measured;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        const double offered = speeds[direction > 0 ? i : COUNT_OF(speeds) - 1 - i];

        if (direction > 0 ? offered > speed : offered < speed) {
            speed = offered;
            break;
        }
    }
    pace_set_speed(ui, speed);
}
