/* Line charts in braille dots, with axes and a legend. */
#ifndef UI_CHART_H
#define UI_CHART_H

#include "engine/record/record.h"
#include "ui/widgets.h"

enum { CHART_LINES = 8 };

struct chart_line {
    char label[NAME_SIZE];
    uint32_t ink;
    struct series now, old; /* The old future may be empty. */
};

struct chart {
    struct chart_line lines[CHART_LINES];
    size_t count;
    bool log;
    const struct events *events; /* Marked on the axis of time. */
    int64_t cursor;              /* The tick whose values the legend gives, or -1 for the latest. */

    /* Set by drawing: which ticks lie in which columns. */
    int left, width;
    int64_t first_tick, last_tick;
};

void chart_draw(struct chart *chart, const struct pen *pen);
/* The second line against the first. */
void chart_draw_phase(const struct chart *chart, const struct pen *pen);
/* A round number of ticks between the labels of an axis of time. */
int64_t chart_tick_step(int64_t span, int width);
/* How an event is marked, here and in the log. */
struct look chart_event_look(unsigned kind);

#endif
