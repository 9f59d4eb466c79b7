#include "cli/sweep/csv_reader.h"

#include <csv.h>
#include <string.h>

#include "base/memory.h"

/* libcsv grows a cell by this much at a time. */
enum { GROWTH_STEP = 1 << 16 };

static void end_cell(void *text, size_t size, void *context)
{
    struct csv_reader *reader = context;

    reader->blank &= size == 0;
    if (reader->count == CSV_MAX_CELLS) {
        reader->too_wide |= size > 0;
        return;
    }
    reader->starts[reader->count++] = reader->texts.size;
    buffer_add(&reader->texts, text, size + 1);
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    ((struct csv_reader *)context)->ended = true;
}

void csv_reader_skip_line(struct csv_reader *reader)
{
    reader->next = strchr(reader->next, '\n') + 1;
    reader->next_line++;
}

/* Feeds lines to the parser until a row ends. False if a quote is out of place. */
static bool parse_row(struct csv_reader *reader, unsigned char quote)
{
    struct csv_parser parser;

    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)reader->delimiter);
    csv_set_quote(&parser, quote);
    csv_set_blk_size(&parser, GROWTH_STEP);
    buffer_clear(&reader->texts);
    reader->count = 0;
    reader->ended = reader->too_wide = false;
    reader->blank = true;
    while (*reader->next && !reader->ended && csv_error(&parser) == CSV_SUCCESS) {
        const char *line = reader->next;

        csv_reader_skip_line(reader);
        csv_parse(&parser, line, (size_t)(reader->next - line), end_cell, end_row, reader);
    }
    const int status = csv_error(&parser);
    csv_free(&parser);
    if (status == CSV_ENOMEM)
        memory_exhausted();
    return status == CSV_SUCCESS;
}

bool csv_reader_next_row(struct csv_reader *reader, struct error *error)
{
    const char *const start = reader->next;

    reader->line = reader->next_line;
    /* In a hand-typed row such as `5" pots,0.2`, a quote is an ordinary character. */
    if (!parse_row(reader, '"')) {
        reader->next = start;
        reader->next_line = reader->line;
        parse_row(reader, '\0');
    }
    if (!reader->ended)
        return error_input(error, "the quote is never closed; end it with \"");
    return !reader->too_wide ||
           error_input(error, "the row has too many cells; the limit is %d", CSV_MAX_CELLS);
}
