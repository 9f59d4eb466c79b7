#include "ui/bars.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "ui/completion.h"
#include "ui/keys.h"
#include "ui/layout.h"
#include "ui/pace.h"
#include "ui/views.h"

enum { TABS_WIDTH = 56, TABS_BESIDE_STATUS = 140, TABS_BELOW_STATUS = 16, MESSAGE_LINES = 4 };

static void add_button(struct inspector *ui, const struct pen *pen, int from, uint32_t key)
{
    if (ui->button_count < MAX_BUTTONS)
        ui->buttons[ui->button_count++] =
            (struct button){ { pen->area.x + from, pen->area.y + pen->y, pen->x - from, 1 }, key };
}

static void draw_tabs(struct inspector *ui, struct pen *pen, bool named)
{
    const uint32_t paper = pen->paper;

    for (int view = 0; view < VIEW_NUMBERED; view++) {
        const bool open = ui->view == (enum view)view;
        const int from = pen->x;

        pen->paper = open ? PAPER_ACCENT : paper;
        pen_printf(pen, open ? INK_DARK : INK_ACCENT, " %d ", view + 1);
        if (named || open)
            pen_printf(pen, open ? INK_DARK | INK_BOLD : INK_TEXT, "%s ", view_names[view]);
        add_button(ui, pen, from, (uint32_t)('1' + view));
    }
    pen->paper = paper;
}

enum status_part { PART_TICK, PART_STATE, PART_SEED, PART_NAME, PART_SPEED, PART_TIME, PART_BRAND };
enum { STATUS_PARTS = PART_BRAND + 1 };

static void describe_speed(const struct pace *pace, struct buffer *text)
{
    if (isinf(pace->speed))
        buffer_add_text(text, "max");
    else
        buffer_printf(text, "%s/s", phrase_number(pace->speed).text);
    if (pace_is_behind(pace))
        buffer_printf(text, " (%s/s)", phrase_number(pace->measured).text);
}

/* As many parts as fit, taken in order of importance. */
static void draw_status(struct inspector *ui, struct pen *pen, int width)
{
    static const enum status_part order[] = { PART_BRAND, PART_NAME,  PART_SEED, PART_TICK,
                                              PART_TIME,  PART_STATE, PART_SPEED };
    static const uint32_t inks[STATUS_PARTS] = { INK_BRIGHT, INK_GOOD, INK_SOFT,           INK_TEXT,
                                                 INK_SOFT,   INK_SOFT, INK_GOOD | INK_BOLD };
    const struct world *world = inspector_world(ui);
    struct buffer parts[STATUS_PARTS] = { { 0 } };

    buffer_printf(&parts[PART_TICK], "tick %" PRId64, world->now.tick);
    buffer_add_text(&parts[PART_STATE], ui->pace.paused ? " paused " : " running");
    buffer_printf(&parts[PART_SEED], "seed %" PRIu64, world->now.seed);
    buffer_add_text(&parts[PART_NAME], world->scenario->name);
    describe_speed(&ui->pace, &parts[PART_SPEED]);
    if (world->model->describe_time)
        world->model->describe_time(world, &parts[PART_TIME]);
    buffer_add_text(&parts[PART_BRAND], "biotope");
    for (size_t part = 0; part < STATUS_PARTS; part++) {
        const int needed = canvas_text_width(buffer_text(&parts[part])) + 2;

        if (part > PART_STATE && needed > width + 1)
            buffer_clear(&parts[part]);
        else if (parts[part].size)
            width -= needed;
    }
    for (size_t i = 0; i < STATUS_PARTS; i++) {
        const bool badge = order[i] == PART_STATE && ui->pace.paused;
        const int from = pen->x + 1;

        if (parts[order[i]].size) {
            pen_move(pen, from, 0);
            pen->paper = badge ? PAPER_WARM : PAPER_BAR;
            pen_text(pen, badge ? INK_DARK | INK_BOLD : inks[order[i]], parts[order[i]].data);
            if (order[i] == PART_STATE)
                add_button(ui, pen, from, ' ');
            pen->x++;
        }
        buffer_free(&parts[order[i]]);
    }
    pen->paper = PAPER_BAR;
}

int bars_draw_top(struct inspector *ui)
{
    const int width = ui->canvas.width;
    struct pen pen = pen_on(&ui->canvas, (struct rect){ 0, 0, width, 2 });

    pen_band(&pen, PAPER_BAR);
    if (width >= TABS_BESIDE_STATUS) {
        draw_status(ui, &pen, width - TABS_WIDTH);
        pen_move(&pen, width - TABS_WIDTH, 0);
        draw_tabs(ui, &pen, true);
        return 1;
    }
    draw_status(ui, &pen, width);
    if (ui->canvas.height < TABS_BELOW_STATUS)
        return 1;
    pen_newline(&pen);
    draw_tabs(ui, &pen, width >= TABS_WIDTH);
    return 2;
}

/* A phone has no Tab or Esc within reach. */
static struct phrase hint_key(const struct inspector *ui, const struct binding *binding)
{
    struct phrase key = { { (char)binding->keys[1] } };

    if (!layout_is_small(ui) || binding->keys[0] >= ' ')
        text_copy(key.text, strcspn(binding->hint, " ") + 1, binding->hint);
    return key;
}

static int hint_width(const struct inspector *ui, const struct binding *binding)
{
    return canvas_text_width(hint_key(ui, binding).text) +
           canvas_text_width(strchr(binding->hint, ' ')) + 2;
}

static void draw_hint(struct inspector *ui, struct pen *pen, const struct binding *binding)
{
    const int from = pen->x;
    const bool resumes = binding->handler == pace_toggle && ui->pace.paused;

    pen_printf(pen, INK_ACCENT | INK_BOLD, " %s", hint_key(ui, binding).text);
    pen_text(pen, INK_TEXT, resumes ? " run" : strchr(binding->hint, ' '));
    add_button(ui, pen, from, binding->keys[0]);
    pen->x++;
}

static int hint_rank(const struct inspector *ui, const struct binding *binding)
{
    if (binding->handler == views_next_pane && layout_is_small(ui))
        return 1;
    if (ui->pace.paused && binding->handler == pace_step)
        return binding->rank - 2;
    return ui->pace.paused && binding->handler == pace_shift ? HINT_RANKS : binding->rank;
}

/* The hints of this pane and of the whole screen, as many as fit, by their ranks. */
static void draw_hints(struct inspector *ui, struct pen *pen)
{
    bool shown[KEYS_LIMIT] = { false };
    int room = pen->area.width + 1;

    for (int rank = 1; rank <= HINT_RANKS; rank++) {
        for (size_t i = 0; keys_at(i); i++) {
            const struct binding *binding = keys_at(i);

            if (binding->hint && hint_rank(ui, binding) == rank &&
                hint_width(ui, binding) <= room &&
                keys_find(ui->focus, binding->keys[0]) == binding &&
                (!binding->hinted_in || binding->hinted_in & IN(ui->focus))) {
                shown[i] = true;
                room -= hint_width(ui, binding);
            }
        }
    }
    for (size_t i = 0; keys_at(i); i++)
        if (shown[i])
            draw_hint(ui, pen, keys_at(i));
}

static void draw_message(struct inspector *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct pen trial = pen_on(canvas, (struct rect){ 0, canvas->height, canvas->width, 0 });

    trial.x = 1;
    pen_wrap(&trial, ui->message_ink, ui->message);

    const int lines = int_min(trial.y, int_min(MESSAGE_LINES, canvas->height - 1));
    struct pen pen =
        pen_on(canvas, (struct rect){ 0, canvas->height - lines, canvas->width, lines });

    for (pen.y = 0; pen.y < lines; pen.y++)
        pen_band(&pen, PAPER_BAR);
    pen_move(&pen, 1, 0);
    pen_wrap(&pen, ui->message_ink, ui->message);
}

void bars_draw_foot(struct inspector *ui)
{
    struct canvas *canvas = &ui->canvas;
    struct pen pen = pen_on(canvas, (struct rect){ 0, canvas->height - 1, canvas->width, 1 });

    if (canvas->height < 2)
        return;
    pen_band(&pen, PAPER_BAR);
    if (ui->prompt.sign) {
        prompt_draw(&ui->prompt, &pen);
        pen.area.y--;
        if (ui->prompt.sign == ':' && pen.area.y > 0) {
            pen_move(&pen, 0, 0);
            pen_band(&pen, PAPER_RESTING);
            completion_draw_advice(ui, &pen);
        }
    } else if (ui->message[0]) {
        draw_message(ui);
    } else {
        draw_hints(ui, &pen);
    }
}

void bars_draw_progress(struct canvas *canvas, int64_t tick, int64_t from, int64_t to)
{
    struct pen pen = pen_on(canvas, (struct rect){ 0, canvas->height - 1, canvas->width, 1 });

    pen_band(&pen, PAPER_BAR);
    pen_text(&pen, INK_ACCENT | INK_BOLD, " Esc");
    pen_text(&pen, INK_TEXT, " cancels  ");
    widget_bar(&pen, int_clamp(canvas->width - 44, 6, 40),
               to != from ? (double)(tick - from) / (double)(to - from) : 1, INK_WARM);
    pen_printf(&pen, INK_WARM, " %" PRId64 " of %" PRId64, tick, to);
}
