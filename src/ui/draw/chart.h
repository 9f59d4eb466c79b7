/* Line charts in braille dots, with axes and a legend. */
#ifndef UI_DRAW_CHART_H
#define UI_DRAW_CHART_H

#include "engine/record/record.h"
#include "ui/draw/widgets.h"

enum { CHART_LINES = 8 };
/* In fewer columns the lines are always separate, as there is no room for names beside them. */
enum { CHART_LEAST_SHARED = 28 };

struct chart_line {
    char label[NAME_SIZE];
    uint32_t fg;
    double present;         /* The value at the present tick, which may lie between two samples. */
    struct series now, old; /* The old future may be empty. */
};

struct chart {
    struct chart_line lines[CHART_LINES];
    size_t count;
    bool log;
    bool separate;               /* Each line has a linear axis of its own, one above another. */
    const struct events *events; /* They are marked on the time axis. */
    int64_t cursor; /* The tick whose values the legend gives, or -1 for the present. */

    /* Drawing sets these, which say what ticks lie in what columns. */
    int left, width;
    int64_t first_tick, last_tick;
};

void chart_draw(struct chart *chart, const struct pen *pen);
/* Plots the second line against the first. */
void chart_draw_phase(const struct chart *chart, const struct pen *pen);
/* Returns a round number of ticks to put between the labels of a time axis. */
int64_t chart_tick_step(int64_t span, int width);
/* Returns the mark of a kind of event, for the time axis and the log. */
struct look chart_event_look(unsigned kind);

#endif
