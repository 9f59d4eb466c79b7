#include "cli/sweep/outcome.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/csv_reader.h"
#include "cli/sweep/part.h"
#include "io/export/csv.h"

_Static_assert(1 + TABLE_MAX_COLUMNS <= CSV_MAX_CELLS, "an outcome must fit in the CSV reader");

const char *const ending_names[ENDING_COUNT] = { "done", "stopped", "extinct", "failed" };

void outcome_write(const struct sweep *sweep, enum ending ending, const struct world *world,
                   struct buffer *csv)
{
    struct row row;

    if (world)
        table_stats(world, &row);
    buffer_add_text(csv, ending_names[ending]);
    for (size_t column = 0; column < sweep->stats.column_count; column++) {
        buffer_add_char(csv, ',');
        if (world)
            csv_cell(csv, &row.cells[column]);
    }
    buffer_add_char(csv, '\n');
}

void outcome_read(const struct sweep *sweep, int64_t run, struct outcome *outcome)
{
    struct buffer row = { 0 }, lead = { 0 };
    struct csv_reader reader = { .delimiter = ',' };
    struct error ignored;

    sweep_lead(sweep, run, &lead);
    if (part_read(sweep, run, sweep->plan.stream_count, &row) && row.size > lead.size) {
        buffer_add_char(&row, '\n');
        reader.next = row.data + lead.size;
        csv_reader_next_row(&reader, &ignored);
    }
    outcome->ending = ENDING_DONE;
    while (outcome->ending < ENDING_FAILED &&
           strcmp(csv_reader_cell(&reader, 0), ending_names[outcome->ending]) != 0)
        outcome->ending++;
    for (size_t column = 0; column < sweep->stats.column_count; column++) {
        const char *cell = csv_reader_cell(&reader, 1 + column);

        outcome->values[column] = *cell ? strtod(cell, NULL) : NAN;
    }
    buffer_free(&reader.texts);
    buffer_free(&row);
    buffer_free(&lead);
}
