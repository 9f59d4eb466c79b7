/* The events so far, the latest first. */
#include <stdlib.h>

#include "ui/pace.h"
#include "ui/panes/pane.h"

enum { KIND_WIDTH = 14 };

struct line {
    const struct events *events;
    size_t row;
};

static void draw_event(struct pen *pen, struct line line, bool ahead, int tick_width)
{
    const struct events *events = line.events;
    const struct look look = chart_event_look(events->kind[line.row]);

    pen_right(pen, tick_width, INK_SOFT, phrase_whole(events->tick[line.row]).text);
    pen->x++;
    widget_look(pen, look);
    if (pen->area.width >= 70)
        pen_left(pen, KIND_WIDTH, ahead ? INK_SOFT : look.colour,
                 event_kind_names[events->kind[line.row]]);
    pen_text(pen, INK_SOFT, ahead ? "(to come) " : "");
    pen_text(pen, ahead ? INK_SOFT : INK_TEXT, events->detail[line.row]);
}

/* Adds the events from a serial number on that a search finds, and returns the new count. */
static int add_lines(struct line *lines, int count, const struct events *events, int64_t first,
                     const char *wanted)
{
    for (size_t row = events->rows.count; row-- > 0 && events->serial[row] >= first;)
        if (phrase_matches(events->detail[row], wanted) ||
            phrase_matches(event_kind_names[events->kind[row]], wanted))
            lines[count++] = (struct line){ events, row };
    return count;
}

static void note_choice(struct inspector *ui, struct frame *frame, struct pen foot,
                        struct line line)
{
    const struct events *events = line.events;

    ui->event_tick = events->tick[line.row];
    /* On the top line, the cursor stays with whatever is latest. */
    ui->event_serial = frame->list->at > 0 ? events->serial[line.row] : -1;
    if (events->species[line.row])
        ui->species.id = events->species[line.row];
    pen_wrap(&foot, INK_TEXT, events->detail[line.row]);
    frame_remark(&frame->note, "Enter goes to the event");
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct world *world = inspector_world(ui);
    const struct pen foot = frame_cut_foot(frame, frame->pen.area.width < 160 ? 2 : 1);
    struct pen *pen = &frame->pen;
    struct list *list = frame->list;
    struct line *lines =
        memory_zeroed(world->events.rows.count + ui->ahead.rows.count + 1, sizeof *lines);
    const int ahead = add_lines(lines, 0, &ui->ahead, world->tally.events, list->filter);
    const int count = add_lines(lines, ahead, &world->events, 0, list->filter);
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (lines[i].events->serial[lines[i].row] == ui->event_serial)
            kept = i;
    frame_title(frame, "Log");
    frame_remark(&frame->title, "%d event%s, the latest first", count, count == 1 ? "" : "s");
    list_place(list, pen, pen->area.height, count, kept);
    for (int line = list->top; list_begin_line(list, pen, line, frame->focused); line++)
        draw_event(pen, lines[line], line < ahead,
                   canvas_text_width(phrase_whole(lines[0].events->tick[lines[0].row]).text));
    ui->event_tick = -1;
    if (count) {
        note_choice(ui, frame, foot, lines[list->at]);
    } else {
        pen->x = 1;
        pen_wrap(pen, INK_SOFT, "New species, extinctions and interventions will be listed here");
    }
    free(lines);
}

static void enter(struct inspector *ui)
{
    if (ui->event_tick >= 0)
        pace_go_to(ui, ui->event_tick);
}

const struct pane log_pane = { .draw = draw, .searchable = true, .enter = enter };
