#include "ui/draw/hex_body.h"

#include <limits.h>

#include "ui/draw/widgets.h"

int lattice_x(struct lattice lattice, int column, int row)
{
    return lattice.x + lattice_across(lattice) / 2 * (2 * column - (row % 2 != 0));
}

int lattice_y(struct lattice lattice, int row)
{
    return lattice.y + lattice_down(lattice) * row;
}

void hex_body_draw_cell(const struct pen *pen, struct lattice lattice, struct sheet_cell cell)
{
    const int x = lattice_x(lattice, cell.column, cell.row), y = lattice_y(lattice, cell.row);
    const int side = lattice_across(lattice) / 2 - 1;
    const bool blocks = canvas_has_pixels(pen->canvas);
    const uint32_t rim = cell.rim ? cell.rim : cell.core;
    struct pen core = *pen;
    uint32_t fg = legible_colour(cell.core) | FG_BOLD;

    pen_put(pen, x - side, y, blocks ? U'▐' : '(', blocks ? rim : legible_colour(rim));
    pen_put(pen, x + side, y, blocks ? U'▌' : ')', blocks ? rim : legible_colour(rim));
    if (blocks) {
        core.bg = cell.core & COLOUR_BITS;
        fg = colour_lightness(cell.core) > 0.5 ? FG_DARK | FG_BOLD : FG_BRIGHT;
    }
    for (int at = x - 1; blocks && lattice.large && at <= x + 1; at++) {
        pen_put(pen, at, y - 1, U'▄', rim);
        pen_put(&core, at, y, ' ', fg);
        pen_put(pen, at, y + 1, U'▀', rim);
    }
    pen_put(&core, x, y, (unsigned char)cell.letter, fg);
    if (cell.mutated)
        pen_put(pen, x + side + 1, y, '*', FG_ALERT | FG_BOLD);
}

/* Returns the rectangle that the centres of the body's sites span. */
static struct rect span_of(const struct sheet *sheet, struct lattice lattice)
{
    int left = INT_MAX, right = INT_MIN, top = INT_MAX, bottom = INT_MIN;

    for (size_t i = 0; i < sheet->cell_count; i++) {
        const struct sheet_cell *cell = &sheet->cells[i];

        left = int_min(left, lattice_x(lattice, cell->column, cell->row));
        right = int_max(right, lattice_x(lattice, cell->column, cell->row));
        top = int_min(top, lattice_y(lattice, cell->row));
        bottom = int_max(bottom, lattice_y(lattice, cell->row));
    }
    return (struct rect){ left, top, right - left, bottom - top };
}

void hex_body_draw(struct pen *pen, const struct sheet *sheet, int lines)
{
    struct lattice lattice = { .large = true };

    if (!sheet->cell_count)
        return;

    struct rect span = span_of(sheet, lattice);

    lattice.large = canvas_has_pixels(pen->canvas) && span.height + 3 <= lines &&
                    span.width + lattice_across(lattice) < pen->area.width;
    span = span_of(sheet, lattice);
    lattice.x = int_max((pen->area.width - span.width) / 2, 1) - span.x;
    lattice.y = pen->y + lattice.large - span.y;
    for (size_t i = 0; i < sheet->cell_count; i++)
        hex_body_draw_cell(pen, lattice, sheet->cells[i]);
    pen_move(pen, 0, pen->y + span.height + (lattice.large ? 3 : 1));
}
