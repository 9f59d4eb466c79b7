/* Filling a row of a table, cell by cell. */
#include <assert.h>
#include <math.h>

#include "engine/table/table.h"

/* The caller fills the cell in place, which is several times faster than copying a whole one. */
static struct cell *add_cell(struct row *row, enum cell_type type)
{
    assert(row->count < TABLE_MAX_COLUMNS);
    struct cell *cell = &row->cells[row->count++];

    cell->type = type;
    cell->whole = 0;
    cell->real = 0;
    cell->text = NULL;
    return cell;
}

void row_whole(struct row *row, int64_t value)
{
    add_cell(row, CELL_WHOLE)->whole = value;
}

void row_real(struct row *row, double value)
{
    add_cell(row, isnan(value) ? CELL_EMPTY : CELL_REAL)->real = value;
}

void row_text(struct row *row, const char *text)
{
    add_cell(row, text && *text ? CELL_TEXT : CELL_EMPTY)->text = text;
}

void row_id(struct row *row, uint64_t id)
{
    add_cell(row, id != 0 ? CELL_WHOLE : CELL_EMPTY)->whole = (int64_t)id;
}

void row_empty(struct row *row)
{
    add_cell(row, CELL_EMPTY);
}

bool row_drop_if_unwanted(struct row *row)
{
    if (!row->may_take || row->may_take(row))
        return false;
    row->count = 0;
    return true;
}

void row_empty_cells(struct row *row, size_t count)
{
    for (; count > 0; count--)
        row_empty(row);
}

void row_decimals(struct row *row, double value, int places)
{
    double scale = 1;

    for (; places > 0; places--)
        scale *= 10;
    row_real(row, isfinite(value * scale) ? floor(value * scale + 0.5) / scale : NAN);
}

void row_end(struct row *row)
{
    row->take(row);
    row->count = 0;
}

double cell_number(const struct cell *cell)
{
    if (cell->type == CELL_WHOLE)
        return (double)cell->whole;
    return cell->type == CELL_REAL ? cell->real : NAN;
}
