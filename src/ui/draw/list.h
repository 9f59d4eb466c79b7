/* The lines of a pane, which can be scrolled, selected and filtered. */
#ifndef UI_DRAW_LIST_H
#define UI_DRAW_LIST_H

#include "engine/store.h"
#include "ui/draw/canvas.h"

struct list {
    int count, at, top;
    int first_y, rows; /* Where in its pane it was last drawn. */
    bool moved;        /* The user has moved the selection since it was last drawn. */
    char filter[NAME_SIZE];
};

void list_move(struct list *list, int lines);
/* Scrolls a list that has no selection. */
void list_scroll(struct list *list, int lines);
/* Selects the line at row `y` of the pane. Returns false if there is none. */
bool list_point(struct list *list, int y);

/* Lays out `count` lines from the pen down, in `rows` rows. `kept` is the new index of the line
 * that was selected, or -1; that line stays selected unless the user has moved. */
void list_place(struct list *list, const struct pen *pen, int rows, int count, int kept);
/* Starts a line, and marks it if it is selected. Returns false after the last visible line. */
bool list_begin_line(const struct list *list, struct pen *pen, int line, bool focused);

/* Takes a column's width out of `room` and returns it, or returns 0 if it does not fit. */
int list_take(int *room, int wanted);

#endif
