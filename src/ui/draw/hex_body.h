/* Draws a body that is made of cells on a hexagonal lattice. */
#ifndef UI_DRAW_HEX_BODY_H
#define UI_DRAW_HEX_BODY_H

#include "engine/view/sheet.h"
#include "ui/draw/canvas.h"

/* A large cell also takes half of the lines above and below it. */
struct lattice {
    int x, y; /* The middle of site 0, 0. */
    bool large;
};

/* These give the columns from one site to the next, and the lines from one row to the next. */
static inline int lattice_across(struct lattice lattice)
{
    return lattice.large ? 6 : 4;
}

static inline int lattice_down(struct lattice lattice)
{
    return lattice.large ? 2 : 1;
}

/* These give the centre of a site. */
int lattice_x(struct lattice lattice, int column, int row);
int lattice_y(struct lattice lattice, int row);

void hex_body_draw_cell(const struct pen *pen, struct lattice lattice, struct sheet_cell cell);
/* Draws a sheet's body on lines of its own, and on no more than `lines` of them if it can. */
void hex_body_draw(struct pen *pen, const struct sheet *sheet, int lines);

#endif
