/* The main loop: wait, handle keys, make the ticks that are due, and send a frame. */
#include "ui/watch.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "io/file.h"
#include "runner/signals.h"
#include "ui/bars.h"
#include "ui/commands/commands.h"
#include "ui/commands/handlers.h"
#include "ui/commands/script.h"
#include "ui/keys.h"
#include "ui/tour/news.h"
#include "ui/tour/tour.h"
#include "ui/views/views.h"

#define DEFAULT_FPS 10.0
/* A frame of a running world may cost this many bytes for each cell of the screen. At 120 x 40
 * and ten frames a second, that is 26 KB a second. */
#define BYTES_A_CELL 0.54
#define LEAST_FRAME_BYTES 2000.0
/* The share of its time that a world at full speed gives up to being drawn. */
#define DRAWING_SHARE 0.03
/* These are in seconds. */
#define LONGEST_FRAME 1.0
#define KEY_BATCH 0.05

struct screen {
    struct terminal *terminal;
    struct canvas canvas;
    struct bars bars;

    double interval, next_at;
    bool stale;    /* The world has changed since the canvas was drawn. */
    bool unsent;   /* The terminal lacks some of the canvas. */
    bool thorough; /* All of the canvas must be sent before the world is drawn again. */
    bool charged;  /* A tick caused this frame, and not a key, so its cost delays the next. */
    double drawn_at, bytes, seconds;
};

static void draw_frame(struct session *session, struct screen *screen)
{
    if (session->repaint)
        terminal_repaint(screen->terminal);
    session->repaint = false;

    const struct rect window = terminal_area(screen->terminal);

    playback_take_notices(&session->playback);
    session->selection.by_species = session->layout.view->by_species;
    selection_refresh(&session->selection);
    canvas_reset(&screen->canvas, window.width, window.height);

    const int top = bars_draw_top(&screen->bars);
    const int bottom = bars_draw_news(&screen->bars) + 1;

    layout_draw(&session->layout, &screen->canvas,
                (struct rect){ 0, top, window.width, window.height - top - bottom });
    bars_draw_bottom(&screen->bars);
    session->messages.changed = false;
}

static bool is_over(const struct session *session)
{
    return session->quitting || session->playback.aborted;
}

static void draw_for_user(struct session *session, struct screen *screen)
{
    draw_frame(session, screen);
    session->whole_frame = screen->stale = screen->charged = false;
    screen->unsent = screen->thorough = true;
}

static void draw_for_world(struct session *session, struct screen *screen)
{
    screen->drawn_at = clock_seconds();
    draw_frame(session, screen);
    screen->seconds = clock_seconds() - screen->drawn_at;
    screen->bytes = 0;
    screen->thorough = session->whole_frame;
    screen->unsent = screen->charged = true;
    session->whole_frame = screen->stale = false;
}

static void send_piece(struct session *session, struct screen *screen)
{
    const double start = clock_seconds();
    const double budget =
        maths_max(BYTES_A_CELL * screen->canvas.width * screen->canvas.height, LEAST_FRAME_BYTES);
    const struct delivery delivery = terminal_send(
        screen->terminal, &screen->canvas, screen->thorough ? SIZE_MAX : (size_t)(0.7 * budget));

    screen->unsent = !delivery.complete;
    screen->thorough &= screen->unsent;
    if (!screen->charged)
        return;
    screen->bytes += (double)delivery.bytes;
    screen->seconds += clock_seconds() - start;

    const double for_speed =
        playback_next_due(&session->playback) == 0 ? screen->seconds / DRAWING_SHARE : 0;

    screen->next_at =
        screen->drawn_at + maths_max(screen->interval * maths_max(1, screen->bytes / budget),
                                     maths_min(for_speed, LONGEST_FRAME));
}

static double next_output_at(const struct screen *screen)
{
    if (!screen->unsent && !screen->stale)
        return INFINITY;
    return maths_max(terminal_free_at(screen->terminal), screen->thorough ? 0 : screen->next_at);
}

static void show(struct session *session, struct screen *screen)
{
    if (clock_seconds() < next_output_at(screen))
        return;
    if (!screen->thorough)
        draw_for_world(session, screen);
    send_piece(session, screen);
}

/* A frame is drawn after each key, since a key acts on the panes as they were last drawn. */
static void take_keys(struct session *session, struct screen *screen)
{
    const double start = clock_seconds();
    struct input input;

    while (!is_over(session) && clock_seconds() - start < KEY_BATCH &&
           terminal_take_input(screen->terminal, &input)) {
        keys_dispatch(session, screen->terminal,
                      session->prompt.sign ? input : bars_translate_click(&screen->bars, input));
        /* A paste can be long, and acts on no pane. */
        if (input.key & INPUT_PASTED)
            session->messages.changed = true;
        else
            draw_for_user(session, screen);
    }
}

/* Ctrl-C asks first if the world cannot be saved, as q does. A second Ctrl-C does not. */
static bool must_stop(struct session *session, const struct screen *screen)
{
    if (terminal_hung_up(screen->terminal))
        return true;
    if (signals_stop_request() != SIGINT || session->messages.question[0] ||
        commands_keep_world(session, "quit", ""))
        return signals_stop_request() != 0;
    signals_withdraw_stop_request();
    prompt_open(&session->prompt, 0, "");
    return false;
}

static double next_wake_at(struct session *session, const struct screen *screen)
{
    if (session->selection.biography.state == BIOGRAPHY_REPLAYING)
        return 0;
    return maths_min(maths_min(playback_next_due(&session->playback), next_output_at(screen)),
                     maths_min(messages_next_due(&session->messages), tour_next_due(session)));
}

static void after_tick(struct session *session)
{
    news_gather(session);
    tour_after_tick(session);
    script_run_cues(session);
}

static void watch(struct session *session, struct screen *screen, const struct ui_options *options)
{
    session_begin(session);
    session->playback.speed_is_users = options->speed > 0;
    playback_set_speed(&session->playback, options->speed > 0
                                               ? options->speed
                                               : session_world(session)->model->watch_speed);

    const bool paused = options->paused || session->playback.state != RUN_GOING;

    session->playback.paused = paused;
    script_open_world(session, session->plan->saves_back);
    session->playback.paused |= paused;
    draw_for_user(session, screen);
    while (!is_over(session)) {
        if (terminal_wait(screen->terminal, next_wake_at(session, screen)))
            draw_for_user(session, screen);
        if (must_stop(session, screen))
            return;
        take_keys(session, screen);
        if (signals_take_save_request())
            commands_save(session, 0);
        show(session, screen);

        const bool ticked =
            !is_over(session) && !tour_advance(session) && playback_advance(&session->playback);

        playback_flush(&session->playback);
        screen->stale |= ticked || session->whole_frame;
        screen->stale |= !is_over(session) && biography_work(&session->selection.biography);
        messages_expire(&session->messages, session->playback.paused);
        if (session->playback.paused)
            tour_stop(session);
        if ((ticked && session->playback.paused) || session->messages.changed)
            draw_for_user(session, screen);
    }
}

static int report(const struct error *error)
{
    char text[sizeof error->text];

    text_copy_printable(text, sizeof text, error->text);
    fprintf(stderr, "biotope: %s\n", text);
    return (int)error->status;
}

static void report_save(const struct session *session)
{
    const char *file = runner_kept_in(session->runner);
    const int64_t tick = session_world(session)->now.tick;
    char path[MESSAGE_SIZE], furthest[64] = "";

    if (!file || session->playback.state == RUN_PIPE_CLOSED)
        return;
    text_copy_printable(path, sizeof path, file);
    if (playback_is_in_past(&session->playback))
        snprintf(furthest, sizeof furthest, " of %" PRId64, runner_furthest_tick(session->runner));
    if ((!session->opened && session->plan->save_path) ||
        !file_is_same(file, runner_save_path(session->runner)))
        fprintf(stderr, "biotope: saved tick %" PRId64 "%s to %s\n", tick, furthest, path);
    else
        fprintf(stderr,
                "biotope: left at tick %" PRId64 "%s; `biotope resume` goes on from there\n", tick,
                furthest);
}

static bool detach(struct session *session)
{
    struct error error;

    if (!runner_detach(session->runner, session->detach_until, &error)) {
        report(&error);
        return false;
    }
    messages_finish(&session->messages);
    fprintf(stderr,
            "biotope: it runs on from tick %" PRId64 " to %" PRId64 "; `biotope resume` takes it "
            "back, and `biotope status` shows how far it is\n",
            runner_furthest_tick(session->runner), session->detach_until);
    return true;
}

static int finish(struct session *session, bool hung_up)
{
    if (session->detach_until > 0 && detach(session))
        return EXIT_DONE;

    struct error error;
    const bool finished = runner_finish(session->runner, &error);

    playback_take_notices(&session->playback);
    messages_finish(&session->messages);

    int status = session->playback.failed    ? report(&session->playback.failure)
                 : session->detach_until > 0 ? EXIT_FAILED
                                             : EXIT_DONE;

    if (!finished)
        return status ? status : report(&error);
    report_save(session);
    if (!status && (signals_stop_request() || hung_up))
        status = 128 + (signals_stop_request() ? signals_stop_request() : SIGHUP);
    return status;
}

bool ui_check_lesson(const struct world *world, struct error *error)
{
    return script_check_lesson(command_table, world, error);
}

int ui_watch(const struct run_plan *plan, const struct ui_options *options)
{
    const struct terminal_options terminal_options = { options->ascii, options->no_color,
                                                       options->no_mouse };
    struct session *session = memory_zeroed(1, sizeof *session);
    struct error error;
    struct screen screen = { .terminal = terminal_open(&error),
                             .bars = { .session = session, .canvas = &screen.canvas },
                             .interval = 1 / (options->fps > 0 ? options->fps : DEFAULT_FPS) };

    session->plan = plan;
    session->no_lessons = options->no_lesson;
    session->actions = key_table;
    session->commands = command_table;
    session->layout.views = view_table;
    session->playback.session = session;
    session->playback.after_tick = after_tick;
    session->progress =
        (struct progress_bar){ .terminal = screen.terminal, .canvas = &screen.canvas };
    session->runner = screen.terminal ? runner_open(plan, &error) : NULL;

    const bool started = session->runner &&
                         terminal_start(screen.terminal, &terminal_options, &screen.canvas, &error);

    if (started) {
        watch(session, &screen, options);
        if (!session->quitting)
            script_keep_view(session);
    }

    const bool hung_up = started && terminal_hung_up(screen.terminal);

    if (screen.terminal)
        terminal_close(screen.terminal);

    const int status = started ? finish(session, hung_up) : report(&error);

    if (session->runner)
        runner_free(session->runner);
    owned_plan_free(session->opened);
    free(session->opened_file);
    session_free(session);
    free(session);
    canvas_free(&screen.canvas);
    return status;
}
