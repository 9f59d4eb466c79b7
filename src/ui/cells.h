/* Bodies of cells, on a hexagonal lattice. */
#ifndef UI_CELLS_H
#define UI_CELLS_H

#include "engine/view/sheet.h"
#include "ui/canvas.h"

/* A large cell also takes half of the lines above and below it. */
struct lattice {
    int x, y; /* The middle of site 0, 0. */
    bool large;
};

/* The columns from one site to the next, and the lines from one row to the next. */
static inline int lattice_across(struct lattice lattice)
{
    return lattice.large ? 6 : 4;
}

static inline int lattice_down(struct lattice lattice)
{
    return lattice.large ? 2 : 1;
}

/* The middle of a site. */
int lattice_x(struct lattice lattice, int column, int row);
int lattice_y(struct lattice lattice, int row);

void cells_draw_one(const struct pen *pen, struct lattice lattice, struct sheet_cell cell);
/* A sheet's body, in whole lines, and in no more than `lines` of them if it can. */
void cells_draw_body(struct pen *pen, const struct sheet *sheet, int lines);

#endif
