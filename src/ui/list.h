/* The lines of a pane that can be scrolled, chosen among and narrowed by a search. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "engine/store.h"
#include "ui/canvas.h"

struct list {
    int count, at, top;
    int first_y, rows; /* Where in its pane it was last drawn. */
    bool moved;        /* By the user, since it was last drawn. */
    char filter[NAME_SIZE];
};

void list_move(struct list *list, int lines);
/* For a list with nothing to choose. */
void list_scroll(struct list *list, int lines);
/* Chooses the line at a height in the pane. False if there is none. */
bool list_point(struct list *list, int y);

/* Lays `count` lines out from the pen down, in `rows` rows. `kept` is where the line chosen before
 * now stands, or -1; it stays chosen unless the user has moved on. */
void list_place(struct list *list, const struct pen *pen, int rows, int count, int kept);
/* Starts a line, and marks it if it is the chosen one. False once the lines run out of view. */
bool list_begin_line(const struct list *list, struct pen *pen, int line, bool focused);

/* Takes the width of a column out of the room that is left, or gives 0 if it does not fit. */
int list_take(int *room, int wanted);

#endif
