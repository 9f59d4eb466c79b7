/* Draws a portrait: in half blocks, or in characters where there are too few colours. */
#ifndef UI_DRAW_PORTRAIT_H
#define UI_DRAW_PORTRAIT_H

#include "engine/view/subject.h"
#include "ui/draw/canvas.h"

/* Returns the lines that a figure should take in a pane of this size that also has text. */
int portrait_lines(struct rect area);
/* Fills the pen's whole area with the figure. */
void portrait_draw_figure(const struct pen *pen, const struct portrait *portrait);
/* Draws the figure on `lines` lines, with its caption below, and moves the pen past them. If the
 * subject has a `sheet` with a body of cells, that is its figure. The sheet may be NULL. */
void portrait_draw(struct pen *pen, const struct world *world, const struct subject *subject,
                   const struct sheet *sheet, int lines);

#endif
