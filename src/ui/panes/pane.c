#include "ui/panes/pane.h"

#include <stdarg.h>
#include <stdio.h>

enum { WHEEL_LINES = 3 };

static const struct pane *const panes[PANE_COUNT] = {
    [PANE_MAP] = &map_pane,
    [PANE_KEY] = &key_pane,
    [PANE_SPECIES] = &species_pane,
    [PANE_PROFILE] = &profile_pane,
    [PANE_CREATURE] = &creature_pane,
    [PANE_GENOME] = &genome_pane,
    [PANE_PLOT] = &plot_pane,
    [PANE_SERIES] = &series_pane,
    [PANE_TREE] = &tree_pane,
    [PANE_LOG] = &log_pane,
    [PANE_PARAMETERS] = &parameters_pane,
    [PANE_DRAFT] = &draft_pane,
    [PANE_BODY] = &body_pane,
    [PANE_HELP] = &help_pane,
};

static void draw_outline(const struct pen *pen, uint32_t ink)
{
    const int right = pen->area.width - 1, bottom = pen->area.height - 1;

    for (int x = 0; x <= right; x++) {
        pen_put(pen, x, 0, x == 0 ? U'╭' : (x == right ? U'╮' : U'─'), ink);
        pen_put(pen, x, bottom, x == 0 ? U'╰' : (x == right ? U'╯' : U'─'), ink);
    }
    for (int y = 1; y < bottom; y++) {
        pen_put(pen, 0, y, U'│', ink);
        pen_put(pen, right, y, U'│', ink);
    }
}

static void draw_scroll_bar(const struct pen *pen, const struct list *list, uint32_t ink)
{
    if (list->count <= list->rows || list->rows < 2)
        return;

    const int length = int_max(list->rows * list->rows / list->count, 1);
    const int hidden = list->count - list->rows;
    const int start = ((list->rows - length) * list->top + hidden / 2) / hidden;

    for (int y = start; y < start + length; y++)
        pen_put(pen, pen->area.width - 1, 1 + list->first_y + y, pen->canvas->ascii ? '#' : U'┃',
                ink);
}

void pane_draw(struct inspector *ui, enum pane_id pane, struct rect outline)
{
    const struct pen pen = pen_on(&ui->canvas, outline);
    const int margin = panes[pane]->page && outline.width > 34 ? 2 : 1, width = outline.width;
    struct list *list = &ui->lists[pane];
    struct frame frame = {
        .pen = pen_within(&pen, (struct rect){ margin, 1, width - 2 * margin, outline.height - 2 }),
        .title = pen_within(&pen, (struct rect){ 1, 0, width - 2, 1 }),
        .note = pen_within(&pen, (struct rect){ 1, outline.height - 1, width - 2, 1 }),
        .list = list,
        .focused = ui->focus == pane,
    };

    if (frame.pen.area.width < 1 || frame.pen.area.height < 1)
        return;
    ui->areas[pane] = frame.pen.area;
    draw_outline(&pen, frame.focused ? INK_ACCENT : INK_FAINT);
    if (list->filter[0])
        pen_printf(&frame.note, INK_WARM, " /%s ", list->filter);
    if (panes[pane]->page) {
        list->rows = frame.pen.area.height;
        list_scroll(list, 0);
        frame.pen.y = -list->top;
    }
    panes[pane]->draw(ui, &frame);
    if (panes[pane]->page) {
        const int top = list->top;

        /* A page that has shrunk is drawn again from where it now can start. */
        list->count = frame.pen.y + top;
        list_scroll(list, 0);
        if (list->top != top) {
            for (pen_move(&frame.pen, 0, 0); frame.pen.y < list->rows; frame.pen.y++)
                pen_band(&frame.pen, PAPER_PLAIN);
            frame.pen.y = -list->top;
            frame.title.x = frame.note.x = width;
            panes[pane]->draw(ui, &frame);
        }
    }
    draw_scroll_bar(&pen, list, frame.focused ? INK_ACCENT : INK_SOFT);
}

void frame_title(struct frame *frame, const char *format, ...)
{
    const bool marked = frame->focused && !frame->pen.canvas->rich;
    char text[256];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    frame->title.paper = marked ? PAPER_ACCENT : PAPER_PLAIN;
    pen_printf(&frame->title, (frame->focused ? INK_ACCENT : INK_TEXT) | INK_BOLD, " %s ", text);
    frame->title.paper = PAPER_PLAIN;
    if (marked)
        pen_glyph(&frame->title, INK_TEXT, ' ');
}

void frame_remark(struct pen *edge, const char *format, ...)
{
    const struct spot *last = pen_spot(edge, edge->x - 1, 0);
    const bool follows_remark = last && last->ink == INK_SOFT;
    char text[256];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (text[0] && pen_room(edge) > 5)
        pen_printf(edge, INK_SOFT, "%s%s ", !edge->x ? " " : (follows_remark ? "· " : ""), text);
}

struct pen frame_cut_foot(struct frame *frame, int lines)
{
    struct pen *pen = &frame->pen;
    const int rule = pen->area.height - lines - 1;

    if (rule < 4)
        return pen_within(pen, (struct rect){ 0 });

    const struct pen foot =
        pen_within(pen, (struct rect){ 1, rule + 1, pen->area.width - 2, lines });

    for (int x = 0; x < pen->area.width; x++)
        pen_put(pen, x, rule, U'─', INK_TRACK);
    pen->area.height = rule;
    return foot;
}

bool pane_is_searchable(enum pane_id pane)
{
    return panes[pane]->searchable;
}

static void move_list(struct inspector *ui, enum pane_id pane, int lines)
{
    if (panes[pane]->page)
        list_scroll(&ui->lists[pane], lines);
    else
        list_move(&ui->lists[pane], lines);
}

void pane_move(struct inspector *ui, int move)
{
    const struct pane *pane = panes[ui->focus];
    const struct rect area = ui->areas[ui->focus];
    const int rows = ui->lists[ui->focus].rows;
    const int page = int_max(rows ? rows - 1 : area.height / 3, 1),
              wide = int_max(area.width / 4, 1);
    const int steps[][2] = {
        [MOVE_UP] = { 0, -1 },
        [MOVE_DOWN] = { 0, 1 },
        [MOVE_LEFT] = { -1, 0 },
        [MOVE_RIGHT] = { 1, 0 },
        [MOVE_PAGE_UP] = { 0, -page },
        [MOVE_PAGE_DOWN] = { 0, page },
        [MOVE_PAGE_LEFT] = { -wide, 0 },
        [MOVE_PAGE_RIGHT] = { wide, 0 },
        [MOVE_TOP] = { 0, -ALL_THE_WAY },
        [MOVE_BOTTOM] = { 0, ALL_THE_WAY },
    };

    if (area.width < 1)
        return;
    if (pane->move)
        pane->move(ui, steps[move][0], steps[move][1]);
    else if (steps[move][1])
        move_list(ui, ui->focus, steps[move][1]);
}

void pane_enter(struct inspector *ui, int unused)
{
    (void)unused;
    if (panes[ui->focus]->enter && inspector_shows(ui, ui->focus))
        panes[ui->focus]->enter(ui);
}

static void click_list(struct inspector *ui, int y, bool was_focused)
{
    struct list *list = &ui->lists[ui->focus];
    const int before = list->at;

    if (!panes[ui->focus]->page && list_point(list, y) && list->at == before && was_focused)
        pane_enter(ui, 0);
}

void pane_mouse(struct inspector *ui, struct input input)
{
    const enum pane_id before = ui->focus;
    enum pane_id pane = PANE_MAP;

    while (pane < PANE_COUNT && !rect_holds(ui->areas[pane], input.x, input.y))
        pane++;
    if (pane == PANE_COUNT)
        return;

    const int x = input.x - ui->areas[pane].x, y = input.y - ui->areas[pane].y;

    if (input.key == INPUT_CLICK)
        ui->focus = pane;
    if (panes[pane]->point)
        panes[pane]->point(ui, x, y, input.key);
    else if (input.key == INPUT_CLICK)
        click_list(ui, y, before == pane);
    else if (input.key != INPUT_DRAG)
        move_list(ui, pane, input.key == INPUT_WHEEL_UP ? -WHEEL_LINES : WHEEL_LINES);
}
