/* The events so far, the latest first. */
#include <stdlib.h>

#include "ui/pace.h"
#include "ui/panes/pane.h"

enum { KIND_WIDTH = 14 };

static void draw_event(struct pen *pen, const struct events *events, size_t row, int tick_width)
{
    const struct look look = chart_event_look(events->kind[row]);

    pen_right(pen, tick_width, INK_SOFT, phrase_whole(events->tick[row]).text);
    pen->x++;
    widget_look(pen, look);
    if (pen->area.width >= 70)
        pen_left(pen, KIND_WIDTH, look.colour, event_kind_names[events->kind[row]]);
    pen_text(pen, INK_TEXT, events->detail[row]);
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct world *world = inspector_world(ui);
    const struct events *events = &world->events;
    struct pen foot = frame_cut_foot(frame, frame->pen.area.width < 160 ? 2 : 1);
    struct pen *pen = &frame->pen;
    struct list *list = frame->list;
    size_t *rows = memory_zeroed(events->rows.count + 1, sizeof *rows);
    int count = 0, kept = 0;

    for (size_t row = events->rows.count; row-- > 0;) {
        if (!phrase_matches(events->detail[row], list->filter) &&
            !phrase_matches(event_kind_names[events->kind[row]], list->filter))
            continue;
        if (events->serial[row] == ui->event_serial)
            kept = count;
        rows[count++] = row;
    }
    frame_title(frame, "Log");
    frame_remark(&frame->title, "%d event%s, the latest first", count, count == 1 ? "" : "s");
    list_place(list, pen, pen->area.height, count, kept);
    for (int line = list->top; list_begin_line(list, pen, line, frame->focused); line++)
        draw_event(pen, events, rows[line], canvas_text_width(phrase_whole(world->now.tick).text));
    ui->event_tick = count ? events->tick[rows[list->at]] : -1;
    /* On the top line, the cursor stays with whatever is latest. */
    ui->event_serial = list->at > 0 ? events->serial[rows[list->at]] : -1;
    if (count) {
        pen_wrap(&foot, INK_TEXT, events->detail[rows[list->at]]);
        frame_remark(&frame->note, "Enter goes to the event");
        if (events->species[rows[list->at]])
            ui->species.id = events->species[rows[list->at]];
    } else {
        pen->x = 1;
        pen_wrap(pen, INK_SOFT, "New species, extinctions and interventions will be listed here");
    }
    free(rows);
}

static void enter(struct inspector *ui)
{
    if (ui->event_tick >= 0)
        pace_go_to(ui, ui->event_tick);
}

const struct pane log_pane = { .draw = draw, .searchable = true, .enter = enter };
