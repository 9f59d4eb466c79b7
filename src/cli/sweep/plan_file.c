#include "cli/sweep/plan_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/encoding.h"

enum { MAX_CELLS = 2 * SWEEP_MAX_KEYS, MAX_TITLE_ROWS = 100 };

struct reader {
    struct design *design;
    const char *next;
    size_t line, next_line;
    char delimiter; /* A plan of one column has none, so its commas are decimal. */

    struct buffer texts; /* The cells of the latest row. */
    size_t starts[MAX_CELLS], count;
    bool blank;

    size_t keys[MAX_CELLS], column_count; /* Each column's key in the design, or NO_ROW. */
    bool skipped[MAX_CELLS];
};

static char *cell(const struct reader *reader, size_t column)
{
    return reader->texts.data + reader->starts[column];
}

static bool read_cell(struct reader *reader, struct error *error)
{
    struct buffer *texts = &reader->texts;
    const size_t start = texts->size;
    const char *at = reader->next + strspn(reader->next, " ");

    for (bool quoted = false; quoted || (*at && *at != '\n' && *at != reader->delimiter); at++) {
        if (!*at)
            return error_input(error, "the quote is never closed; end it with \"");
        reader->next_line += *at == '\n';
        if (*at == '"' && quoted && at[1] == '"')
            buffer_add_char(texts, *at++);
        else if (*at == '"' && (quoted || texts->size == start))
            quoted = !quoted;
        else
            buffer_add_char(texts, *at);
    }
    reader->next = at;
    buffer_add_char(texts, '\0');
    char *typed = memory_copy_text(texts->data + start);
    text_copy_plain(texts->data + start, texts->size - start, typed);
    free(typed);
    if (reader->count < MAX_CELLS)
        reader->starts[reader->count++] = start;
    else if (texts->data[start])
        return error_input(error, "the row has too many cells; the limit is %d", MAX_CELLS);
    reader->blank &= !texts->data[start];
    return true;
}

static bool read_row(struct reader *reader, struct error *error)
{
    buffer_clear(&reader->texts);
    reader->count = 0;
    reader->blank = true;
    reader->line = reader->next_line++;
    /* A comment has a space: #DIV/0! is a value that went wrong. */
    if (strncmp(reader->next, "# ", 2) == 0)
        reader->next += strcspn(reader->next, "\n");
    for (char end = reader->delimiter; end == reader->delimiter || reader->count == 0;) {
        if (!read_cell(reader, error))
            return false;
        end = *reader->next;
        if (!end)
            break;
        reader->next++;
    }
    return true;
}

/* Keys hold none of these characters, so the first in a header is the delimiter. */
static bool read_possible_header(struct reader *reader, struct error *error)
{
    const char found = reader->next[strcspn(reader->next, ",;\t|\n")];

    reader->delimiter = (char)(found == '\n' ? '\0' : found);
    return read_row(reader, error);
}

static bool names_a_key(const struct reader *reader)
{
    for (size_t column = 0; column < reader->count; column++)
        if (*cell(reader, column) && design_knows_key(reader->design, cell(reader, column)))
            return true;
    return false;
}

/* Passes over a title. With no key anywhere, the first row is blamed as the header. */
static bool find_header(struct reader *reader, struct error *error)
{
    const char *const start = reader->next;

    for (size_t row = 0; row < MAX_TITLE_ROWS && *reader->next; row++) {
        if (!read_possible_header(reader, error))
            return false;
        if (names_a_key(reader))
            return true;
    }
    reader->next = start;
    reader->next_line = 1;
    do {
        if (!read_possible_header(reader, error))
            return false;
    } while (reader->blank && *reader->next);
    return !reader->blank || error_input(error, "the plan is empty; its first row names the keys");
}

static bool holds_notes(const char *heading)
{
    static const char *const headings[] = { "note",   "notes",   "comment", "comments",
                                            "remark", "remarks", "label",   "description" };

    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (text_same_name(heading, headings[i]))
            return true;
    return false;
}

static bool take_header(struct reader *reader, struct error *error)
{
    const size_t first_key = reader->design->key_count;

    for (size_t column = 0; column < reader->count; column++) {
        const size_t key = reader->design->key_count;
        const char *heading = cell(reader, column);

        /* R and pandas number the rows in a first column that has no name. */
        reader->skipped[column] = holds_notes(heading) || (column == 0 && !*heading);
        reader->keys[column] = *heading && !reader->skipped[column] ? key : NO_ROW;
        if (reader->keys[column] == NO_ROW)
            continue;
        if (!design_add_key(reader->design, heading, key == first_key, error))
            return false;
        reader->column_count = column + 1;
    }
    return reader->column_count > 0 || error_input(error, "the header names no key");
}

/* Makes 0,25 into 0.25. What could be thousands or a fraction is left to be refused. */
static bool settle_decimals(const struct reader *reader, char *number, struct error *error)
{
    const size_t whole = strspn(number, "+-0123456789");
    char *mark = number + whole;
    const bool may_be_thousands = *mark && whole <= 3 && strspn(number, "+-0") < whole &&
                                  strspn(mark + 1, "0123456789") == 3 && !mark[4];

    if (*mark == ',' && !may_be_thousands && !strpbrk(mark + 1, ",."))
        *mark = '.';
    else if (*mark == '.' && may_be_thousands && reader->delimiter == ';')
        return error_input(error,
                           "\"%s\" could be thousands or a fraction; write thousands with no "
                           "mark, or add a 0 to the fraction",
                           number);
    return true;
}

static bool take_row(struct reader *reader, struct error *error)
{
    if (reader->count < reader->column_count)
        return error_input(error, "the row has %zu of the header's %zu cells", reader->count,
                           reader->column_count);
    for (size_t column = 0; column < reader->count; column++) {
        const size_t key = column < reader->column_count ? reader->keys[column] : NO_ROW;
        char *text = cell(reader, column);

        if (key == NO_ROW && (reader->skipped[column] || !*text))
            continue;
        if (key == NO_ROW)
            return error_input(error,
                               "\"%.40s\" stands under no key; name its column, or write a "
                               "fraction with a point",
                               text);
        const struct param *param = reader->design->keys[key].setting.param;
        if (!(param && param->type == PARAM_TEXT) && !settle_decimals(reader, text, error))
            return false;
        if (!design_add_value(reader->design, key, *text ? text : NULL, error))
            return false;
    }
    return true;
}

static bool read_rows(struct reader *reader, struct error *error)
{
    bool has_rows = false;

    if (!find_header(reader, error) || !take_header(reader, error))
        return false;
    while (*reader->next) {
        if (!read_row(reader, error) || (!reader->blank && !take_row(reader, error)))
            return false;
        has_rows |= !reader->blank;
    }
    return has_rows || error_input(error, "the plan has no rows under its header");
}

bool plan_read(struct design *design, const char *path, const void *bytes, size_t size,
               struct error *error)
{
    struct buffer text = { 0 };
    bool done = encoding_to_plain(path, bytes, size, &text, error);
    struct reader reader = { .design = design, .next = buffer_text(&text), .next_line = 1 };

    done =
        done && (read_rows(&reader, error) || error_prefix(error, "%s:%zu: ", path, reader.line));
    buffer_free(&reader.texts);
    buffer_free(&text);
    return done;
}
