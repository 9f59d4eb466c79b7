#include "ui/bars.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/commands/completion.h"
#include "ui/tour/news.h"
#include "ui/tour/tour.h"

enum { TABS_WIDTH = 79, TABS_BESIDE_STATUS = 160, TABS_BELOW_STATUS = 16, ROOM_FOR_NEWS = 16 };

static void add_button(struct bars *bars, const struct pen *pen, int from, uint32_t key)
{
    if (bars->button_count < MAX_BUTTONS)
        bars->buttons[bars->button_count++] =
            (struct button){ { pen->area.x + from, pen->area.y + pen->y, pen->x - from, 1 }, key };
}

static void draw_tabs(struct bars *bars, struct pen *pen, bool named)
{
    const struct view *const *views = bars->session->layout.views;
    const uint32_t bg = pen->bg;

    for (int view = 0; views[view] && views[view]->numbered; view++) {
        const bool open = bars->session->layout.view == views[view];
        const int from = pen->x;

        pen->bg = open ? BG_ACCENT : bg;
        pen_printf(pen, open ? FG_DARK : FG_ACCENT, " %d ", view + 1);
        if (named || open)
            pen_printf(pen, open ? FG_DARK | FG_BOLD : FG_TEXT, "%s ", views[view]->name);
        add_button(bars, pen, from, (uint32_t)('1' + view));
    }
    pen->bg = bg;
}

enum status_part { PART_TICK, PART_STATE, PART_SEED, PART_NAME, PART_SPEED, PART_TIME, PART_BRAND };
enum { STATUS_PARTS = PART_BRAND + 1 };

static void describe_speed(const struct playback *playback, struct buffer *text)
{
    if (isinf(playback->speed))
        buffer_add_text(text, "max");
    else
        buffer_printf(text, "%s/s", format_number(playback->speed).text);
    if (playback_is_lagging(playback))
        buffer_printf(text, " (%s/s)", format_number(playback->measured).text);
}

/* Draws as many parts of the status as fit, taking them in order of importance. */
static void draw_status(struct bars *bars, struct pen *pen, int width)
{
    static const enum status_part order[] = { PART_BRAND, PART_NAME,  PART_SEED, PART_TICK,
                                              PART_TIME,  PART_STATE, PART_SPEED };
    static const uint32_t colours[STATUS_PARTS] = { FG_BRIGHT, FG_GOOD, FG_SOFT,          FG_TEXT,
                                                    FG_SOFT,   FG_SOFT, FG_GOOD | FG_BOLD };
    const struct world *world = session_world(bars->session);
    struct buffer parts[STATUS_PARTS] = { { 0 } };

    buffer_printf(&parts[PART_TICK], "tick %" PRId64, world->now.tick);
    if (playback_is_in_past(&bars->session->playback))
        buffer_printf(&parts[PART_TICK], " of %" PRId64,
                      runner_furthest_tick(bars->session->runner));
    buffer_add_text(&parts[PART_STATE], bars->session->playback.paused ? " paused " : " running");
    buffer_printf(&parts[PART_SEED], "seed %" PRIu64, world->now.seed);
    buffer_add_text(&parts[PART_NAME], world->scenario->name);
    describe_speed(&bars->session->playback, &parts[PART_SPEED]);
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
        const bool badge = order[i] == PART_STATE && bars->session->playback.paused;
        const int from = pen->x + 1;

        if (parts[order[i]].size) {
            pen_move(pen, from, 0);
            pen->bg = badge ? BG_WARM : BG_BAR;
            pen_text(pen, badge ? FG_DARK | FG_BOLD : colours[order[i]], parts[order[i]].data);
            if (order[i] == PART_STATE)
                add_button(bars, pen, from, ' ');
            pen->x++;
        }
        buffer_free(&parts[order[i]]);
    }
    pen->bg = BG_BAR;
}

int bars_draw_top(struct bars *bars)
{
    const int width = bars->canvas->width;
    struct pen pen = pen_on(bars->canvas, (struct rect){ 0, 0, width, 2 });

    bars->button_count = 0;
    pen_fill_line(&pen, BG_BAR);
    if (width >= TABS_BESIDE_STATUS) {
        draw_status(bars, &pen, width - TABS_WIDTH);
        pen_move(&pen, width - TABS_WIDTH, 0);
        draw_tabs(bars, &pen, true);
        return 1;
    }
    draw_status(bars, &pen, width);
    if (bars->canvas->height < TABS_BELOW_STATUS)
        return 1;
    pen_newline(&pen);
    draw_tabs(bars, &pen, width >= TABS_WIDTH);
    return 2;
}

/* A small window is often a phone, which has no Tab or Esc, so the hint names the other key. */
static struct short_text hint_key(const struct bars *bars, const struct key_action *action)
{
    struct short_text key = { { (char)action->keys[1] } };

    if (!bars->session->layout.small || action->keys[0] >= ' ')
        text_copy(key.text, strcspn(action->hint, " ") + 1, action->hint);
    return key;
}

static int hint_width(const struct bars *bars, const struct key_action *action)
{
    return canvas_text_width(hint_key(bars, action).text) +
           canvas_text_width(strchr(action->hint, ' ')) + 2;
}

static void draw_hint(struct bars *bars, struct pen *pen, const struct key_action *action)
{
    const int from = pen->x;
    const bool resumes = strcmp(action->name, "pause") == 0 && bars->session->playback.paused;

    pen_printf(pen, FG_ACCENT | FG_BOLD, " %s", hint_key(bars, action).text);
    pen_text(pen, FG_TEXT, resumes ? " run" : strchr(action->hint, ' '));
    add_button(bars, pen, from, action->keys[0]);
    pen->x++;
}

/* Returns 0 for a hint that is of no use now. */
static int hint_rank(const struct bars *bars, const struct key_action *action)
{
    const struct selection *selection = &bars->session->selection;

    if (strcmp(action->name, "furthest") == 0 && !playback_is_in_past(&bars->session->playback))
        return 0;
    if ((strcmp(action->name, "killer") == 0 &&
         !(selection->organism.id && selection->organism.death.killer)) ||
        (strcmp(action->name, "bookmarks") == 0 && !selection->bookmarks.count))
        return 0;
    if (strcmp(action->name, "next-pane") == 0 && bars->session->layout.small)
        return 1;
    if (bars->session->playback.paused && strncmp(action->name, "step", 4) == 0)
        return action->rank - 2;
    return bars->session->playback.paused && strcmp(action->name, "faster") == 0 ? HINT_RANKS
                                                                                 : action->rank;
}

/* Draws as many of the hints for the focused pane as fit, taking them by rank. */
static void draw_hints(struct bars *bars, struct pen *pen)
{
    const struct key_action *table = bars->session->actions;
    const struct pane_type *focus = bars->session->layout.focus->type;
    int room = pen->area.width + 1;
    size_t count = 0;

    while (table[count].name)
        count++;

    bool *shown = memory_zeroed(count + 1, sizeof *shown);

    for (int rank = 1; rank <= HINT_RANKS; rank++) {
        for (size_t i = 0; i < count; i++) {
            const struct key_action *action = &table[i];

            if (action->hint && hint_rank(bars, action) == rank &&
                hint_width(bars, action) <= room &&
                key_action_find(table, focus, action->keys[0]) == action &&
                pane_is_listed(focus, action->hinted_in)) {
                shown[i] = true;
                room -= hint_width(bars, action);
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        if (shown[i])
            draw_hint(bars, pen, &table[i]);
    free(shown);
}

/* Returns a pen on blank lines, which lie just above the last. */
static struct pen clear_strip(struct canvas *canvas, int lines)
{
    struct pen pen =
        pen_on(canvas, (struct rect){ 0, canvas->height - 1 - lines, canvas->width, lines });

    for (pen.y = 0; pen.y < lines; pen.y++)
        pen_fill_line(&pen, BG_RESTING);
    pen_move(&pen, 1, 0);
    return pen;
}

static void draw_headline(struct bars *bars, const struct story *story)
{
    static const char hint[] = " go there";
    struct pen pen = clear_strip(bars->canvas, 1);
    const bool offered = !tour_activity(bars->session);
    const int margin = offered ? (int)strlen(hint) + 3 : 1;
    const uint32_t fg = story->weight >= 0.8                  ? FG_WARM | FG_BOLD
                        : story->weight >= STORY_WORTH_SEEING ? FG_WARM
                        : offered                             ? FG_TEXT
                                                              : FG_BRIGHT;

    if (!story->kind) {
        pen_text(&pen, FG_SOFT, offered ? "No news yet; ] runs on until there is" : "");
        return;
    }

    const int room = pen_room(&pen) - margin;

    pen_left(&pen, room, fg, canvas_text_width(story->text) <= room ? story->text : story->brief);
    if (offered) {
        pen_text(&pen, FG_ACCENT | FG_BOLD, " !");
        pen_text(&pen, FG_TEXT, hint);
        add_button(bars, &pen, 0, '!');
    }
}

int bars_draw_news(struct bars *bars)
{
    struct canvas *canvas = bars->canvas;
    const struct messages *messages = &bars->session->messages;

    if (canvas->height < ROOM_FOR_NEWS)
        return 0;
    if (!messages->caption_shown) {
        draw_headline(bars, news_headline(bars->session));
        return 1;
    }

    const int lines = int_min(messages_count_lines(canvas, messages->caption), canvas->height / 2);
    struct pen pen = clear_strip(canvas, lines);

    pen_wrap(&pen, FG_BRIGHT & ~(uint32_t)FG_BOLD, messages->caption);
    return lines;
}

static void draw_tour_hint(struct pen *pen, const char *activity)
{
    static const char hint[] = "any key takes over ";

    pen->x = 1;
    pen_left(pen, pen_room(pen) - (int)strlen(hint), FG_GOOD, activity);
    pen_text(pen, FG_ACCENT | FG_BOLD, "any key");
    pen_text(pen, FG_TEXT, hint + strlen("any key"));
}

void bars_draw_bottom(struct bars *bars)
{
    struct canvas *canvas = bars->canvas;
    struct pen pen = pen_on(canvas, (struct rect){ 0, canvas->height - 1, canvas->width, 1 });

    if (canvas->height < 2)
        return;
    pen_fill_line(&pen, BG_BAR);
    if (bars->session->prompt.sign) {
        messages_hide(&bars->session->messages);
        prompt_draw(&bars->session->prompt, &pen);
        pen.area.y--;
        if (bars->session->prompt.sign == ':' && pen.area.y > 0) {
            pen_move(&pen, 0, 0);
            pen_fill_line(&pen, BG_RESTING);
            completion_draw_hint(bars->session, &pen);
        }
    } else if (!messages_draw(&bars->session->messages, canvas)) {
        if (tour_activity(bars->session))
            draw_tour_hint(&pen, tour_activity(bars->session));
        else
            draw_hints(bars, &pen);
    }
}

struct input bars_translate_click(const struct bars *bars, struct input input)
{
    for (size_t i = 0; input.key == INPUT_CLICK && i < bars->button_count; i++)
        if (rect_holds(bars->buttons[i].area, input.x, input.y))
            return (struct input){ bars->buttons[i].key, -1, -1 };
    return input;
}
