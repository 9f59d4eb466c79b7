/* Reads CSV a row at a time, with libcsv. */
#ifndef CLI_SWEEP_CSV_READER_H
#define CLI_SWEEP_CSV_READER_H

#include "base/buffer.h"

enum { CSV_MAX_CELLS = 512 };

/* Set `next`, `next_line` and `delimiter`, and zero the rest. Free `texts` afterwards. */
struct csv_reader {
    const char *next; /* The unread text. Every line of it ends with \n. */
    size_t next_line;
    char delimiter; /* 0 reads each row as one cell. */

    /* The latest row. */
    size_t line, count;
    bool ended, blank, too_wide;
    struct buffer texts;
    size_t starts[CSV_MAX_CELLS];
};

bool csv_reader_next_row(struct csv_reader *reader, struct error *error);
void csv_reader_skip_line(struct csv_reader *reader);

/* A cell of the latest row, without its quotes. It is empty past the row's end. */
static inline const char *csv_reader_cell(const struct csv_reader *reader, size_t column)
{
    return column < reader->count ? reader->texts.data + reader->starts[column] : "";
}

#endif
