/* The events so far, the latest first. */
#include <stdlib.h>

#include "ui/draw/chart.h"
#include "ui/panes/panes.h"

enum { KIND_WIDTH = 14 };

struct line {
    const struct events *events;
    size_t row;
};

struct log_state {
    bool holding;   /* The cursor stays on one event. On the top line it stays with the latest. */
    int64_t serial; /* That event. */
};

static const struct state_type state_type = { .size = sizeof(struct log_state) };

static void draw_event(struct pen *pen, struct line line, bool ahead, int tick_width)
{
    const struct events *events = line.events;
    const struct look look = chart_event_look(events->kind[line.row]);

    pen_right(pen, tick_width, FG_SOFT, format_whole(events->tick[line.row]).text);
    pen->x++;
    widget_look(pen, look);
    if (pen->area.width >= 70)
        pen_left(pen, KIND_WIDTH, ahead ? FG_SOFT : look.colour,
                 event_kind_names[events->kind[line.row]]);
    pen_text(pen, FG_SOFT, ahead ? "(to come) " : "");
    pen_text(pen, ahead ? FG_SOFT : FG_TEXT, events->detail[line.row]);
}

/* Adds the events from a serial number on that a search finds, and returns the new count. */
static int add_lines(struct line *lines, int count, const struct events *events, int64_t first,
                     const char *wanted)
{
    for (size_t row = events->rows.count; row-- > 0 && events->serial[row] >= first;)
        if (filter_matches(events->detail[row], wanted) ||
            filter_matches(event_kind_names[events->kind[row]], wanted))
            lines[count++] = (struct line){ events, row };
    return count;
}

static void select_event(struct session *session, struct pane *pane, struct pen footer,
                         struct line line)
{
    const struct events *events = line.events;
    struct log_state *state = session_state(session, &state_type);

    session->selection.tick = events->tick[line.row];
    *state = (struct log_state){ pane->list.at > 0, events->serial[line.row] };
    if (events->species[line.row])
        session->selection.species = events->species[line.row];
    pen_wrap(&footer, FG_TEXT, events->detail[line.row]);
    pane_remark(&pane->note, "Enter goes to the event");
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct pen footer = pane_split_footer(pane, pane->pen.area.width < 160 ? 2 : 1);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    struct line *lines = memory_zeroed(
        world->events.rows.count + session->playback.future_events.rows.count + 1, sizeof *lines);
    const int ahead =
        add_lines(lines, 0, &session->playback.future_events, world->tally.events, list->filter);
    const int count = add_lines(lines, ahead, &world->events, 0, list->filter);
    const struct log_state *state = session_state(session, &state_type);
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (state->holding && lines[i].events->serial[lines[i].row] == state->serial)
            kept = i;
    pane_title(pane, "Log");
    pane_remark(&pane->title, "%d event%s, the latest first", count, count == 1 ? "" : "s");
    list_place(list, pen, pen->area.height, count, kept);
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++)
        draw_event(pen, lines[line], line < ahead,
                   canvas_text_width(format_whole(lines[0].events->tick[lines[0].row]).text));
    session->selection.tick = -1;
    if (count) {
        select_event(session, pane, footer, lines[list->at]);
    } else {
        pen->x = 1;
        pen_wrap(pen, FG_SOFT, "New species, extinctions and interventions will be listed here");
    }
    free(lines);
}

static void enter(struct session *session, struct pane *pane)
{
    (void)pane;
    if (session->selection.tick >= 0)
        playback_go_to(&session->playback, session->selection.tick);
}

const struct pane_type log_pane = {
    .name = "log", .draw = draw, .searchable = true, .enter = enter
};
