/* Where a view's panes go, at each size of window. */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "ui/inspector.h"

/* Whether one pane at a time fills the screen. */
bool layout_is_small(const struct inspector *ui);
/* Draws the whole screen on the canvas. */
void layout_draw(struct inspector *ui);

#endif
