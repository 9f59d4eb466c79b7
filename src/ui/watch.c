/* The loop: wait, take keys, make the ticks that are due, and send a picture. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "runner/signals.h"
#include "ui/commands.h"
#include "ui/keys.h"
#include "ui/layout.h"
#include "ui/pace.h"

#define DEFAULT_FPS 10.0
/* What a frame of a running world may cost, for each spot of the screen: at 120 x 40 and ten frames
 * a second, 26 KB a second. */
#define BYTES_A_SPOT 0.54
#define LEAST_FRAME_BYTES 2000.0
/* The share of its time that a world at full speed gives up to being drawn. */
#define DRAWING_SHARE 0.03
/* Seconds. */
#define LONGEST_FRAME 1.0
#define KEY_BATCH 0.05
#define MESSAGE_LIFE 8.0

struct frames {
    double interval, next_at;
    bool stale;    /* The world has changed since the canvas was drawn. */
    bool unsent;   /* The terminal lacks some of the canvas. */
    bool thorough; /* It should have all of it before the world is drawn again. */
    bool charged;  /* The world asked for this frame, so its cost delays the next. */
    double drawn_at, bytes, seconds;
};

static void draw_for_user(struct inspector *ui, struct frames *frames)
{
    layout_draw(ui);
    ui->leapt = frames->stale = frames->charged = false;
    frames->unsent = frames->thorough = true;
}

static void draw_for_world(struct inspector *ui, struct frames *frames)
{
    frames->drawn_at = clock_seconds();
    if (frames->drawn_at > ui->message_at + MESSAGE_LIFE)
        ui->message[0] = '\0';
    layout_draw(ui);
    frames->seconds = clock_seconds() - frames->drawn_at;
    frames->bytes = 0;
    frames->thorough = ui->leapt;
    frames->unsent = frames->charged = true;
    ui->leapt = frames->stale = false;
}

static void send_piece(struct inspector *ui, struct frames *frames)
{
    const double start = clock_seconds();
    const double budget =
        maths_max(BYTES_A_SPOT * ui->canvas.width * ui->canvas.height, LEAST_FRAME_BYTES);
    const struct delivery delivery = terminal_send(
        ui->terminal, &ui->canvas, frames->thorough ? SIZE_MAX : (size_t)(0.7 * budget));

    frames->unsent = !delivery.complete;
    frames->thorough &= frames->unsent;
    if (!frames->charged)
        return;
    frames->bytes += (double)delivery.bytes;
    frames->seconds += clock_seconds() - start;

    const double for_speed = pace_next_due(ui) == 0 ? frames->seconds / DRAWING_SHARE : 0;

    frames->next_at =
        frames->drawn_at + maths_max(frames->interval * maths_max(1, frames->bytes / budget),
                                     maths_min(for_speed, LONGEST_FRAME));
}

static double next_output_at(const struct inspector *ui, const struct frames *frames)
{
    if (!frames->unsent && !frames->stale)
        return INFINITY;
    return maths_max(terminal_free_at(ui->terminal), frames->thorough ? 0 : frames->next_at);
}

static void show(struct inspector *ui, struct frames *frames)
{
    if (clock_seconds() < next_output_at(ui, frames))
        return;
    if (!frames->thorough)
        draw_for_world(ui, frames);
    send_piece(ui, frames);
}

/* Each key finds the panes as the one before left them. */
static void take_keys(struct inspector *ui, struct frames *frames)
{
    const double start = clock_seconds();
    struct input input;

    while (!ui->leaving && clock_seconds() - start < KEY_BATCH &&
           terminal_take_input(ui->terminal, &input)) {
        keys_dispatch(ui, input);
        draw_for_user(ui, frames);
    }
}

static void watch(struct inspector *ui, const struct ui_options *options)
{
    struct frames frames = { .interval = 1 / (options->fps > 0 ? options->fps : DEFAULT_FPS) };

    inspector_begin(ui);
    ui->pace.paused = options->paused || ui->pace.state != RUN_GOING;
    pace_set_speed(ui,
                   options->speed > 0 ? options->speed : inspector_world(ui)->model->watch_speed);
    draw_for_user(ui, &frames);
    while (!ui->leaving) {
        if (terminal_wait(ui->terminal, maths_min(pace_next_due(ui), next_output_at(ui, &frames))))
            draw_for_user(ui, &frames);
        if (signals_stop_request() || terminal_hung_up(ui->terminal))
            return;
        take_keys(ui, &frames);

        const double message_at = ui->message_at;

        if (signals_take_save_request())
            commands_save(ui, 0);
        show(ui, &frames);

        const bool ticked = !ui->leaving && pace_advance(ui);

        pace_flush(ui);
        frames.stale |= ticked;
        if ((ticked && ui->pace.paused) || ui->message_at != message_at)
            draw_for_user(ui, &frames);
    }
}

static int report(const struct error *error)
{
    char text[sizeof error->text];

    text_copy_printable(text, sizeof text, error->text);
    fprintf(stderr, "biotope: %s\n", text);
    return (int)error->status;
}

static int finish(struct inspector *ui, bool hung_up)
{
    const struct run_plan *plan = ui->opened ? NULL : ui->plan;
    int status = ui->failed ? report(&ui->failure) : EXIT_DONE;
    struct error error;

    if (!runner_finish(ui->runner, &error))
        return status ? status : report(&error);
    if (runner_save_path(ui->runner) && ui->pace.state != RUN_PIPE_CLOSED) {
        char path[MESSAGE_SIZE];

        text_copy_printable(path, sizeof path, runner_save_path(ui->runner));
        if (plan && plan->save_path)
            fprintf(stderr, "biotope: saved tick %" PRId64 " to %s\n",
                    inspector_world(ui)->now.tick, path);
        else
            fprintf(stderr,
                    "biotope: left at tick %" PRId64 "; `biotope resume` goes on from there\n",
                    inspector_world(ui)->now.tick);
    }
    if (!status && (signals_stop_request() || hung_up))
        status = 128 + (signals_stop_request() ? signals_stop_request() : SIGHUP);
    return status;
}

int ui_watch(const struct run_plan *plan, const struct ui_options *options)
{
    struct inspector *ui = memory_zeroed(1, sizeof *ui);
    struct error error;

    ui->plan = plan;
    ui->terminal = terminal_open(&error);
    ui->runner = ui->terminal ? runner_open(plan, &error) : NULL;

    const bool started = ui->runner && terminal_start(ui->terminal, options, &ui->canvas, &error);

    if (started)
        watch(ui, options);

    const bool hung_up = started && terminal_hung_up(ui->terminal);

    if (ui->terminal)
        terminal_close(ui->terminal);

    const int status = started ? finish(ui, hung_up) : report(&error);

    if (ui->runner)
        runner_free(ui->runner);
    inspector_free(ui);
    return status;
}
