/* The views: which panes each has, and where they go. */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "ui/inspector.h"

extern const char *const view_names[VIEW_COUNT];

/* Whether one pane at a time fills the screen. */
bool layout_is_small(const struct inspector *ui);
/* Draws the whole screen on the canvas. */
void layout_draw(struct inspector *ui);

/* Asked for again, a numbered view goes on to its next pane, and any other closes. */
void layout_show(struct inspector *ui, int view);
/* Opens a view from within another, so that Esc leads back. */
void layout_descend(struct inspector *ui, enum view view);
void layout_next_pane(struct inspector *ui, int direction);
/* Undoes one thing: a search, a view, a highlight, following, or the choice. */
void layout_back(struct inspector *ui, int unused);

#endif
