#include "io/maps/tile_csv.h"

#include <csv.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/maps/cell.h"

enum { X, Y, VALUE, WANTED };
enum { MOST_TITLE_LINES = 100, LONGEST_QUOTED = 40 };

#define NO_COLUMN SIZE_MAX
#define LARGEST_PLACE 1e9

struct tile_row {
    int32_t x, y;
    float value;
};

struct reading {
    const char *names[WANTED];
    size_t columns[WANTED];
    size_t line, column; /* Of the cell that is being read. */
    double cells[WANTED];
    bool blank, failed;
    struct tile_row *rows;
    size_t count, capacity;
    struct error *error;
};

typedef void cell_taker(void *text, size_t length, void *reading);

static void take_heading(void *text, size_t length, void *context)
{
    struct reading *reading = context;

    (void)length;
    for (size_t i = 0; i < WANTED; i++)
        if (text_same_name(text, reading->names[i]))
            reading->columns[i] = reading->column;
    reading->column++;
}

static void take_cell(void *text, size_t length, void *context)
{
    struct reading *reading = context;
    char shown[LONGEST_QUOTED];

    reading->blank &= length == 0;
    for (size_t i = 0; i < WANTED && !reading->failed; i++) {
        if (reading->columns[i] != reading->column || length == 0 || strcmp(text, "NA") == 0 ||
            cell_to_number(text, length, &reading->cells[i]))
            continue;
        text_copy_printable(shown, sizeof shown, text);
        reading->failed =
            !error_input(reading->error, "line %zu: %s is \"%s\", which is not a number",
                         reading->line, reading->names[i], shown);
    }
    reading->column++;
}

/* Reads one line, and returns the next. No cell of this table spans lines. */
static const char *parse_line(struct csv_parser *parser, const char *line, cell_taker *take,
                              struct reading *reading)
{
    const size_t length = strcspn(line, "\r\n");

    reading->column = 0;
    if (csv_parse(parser, line, length, take, NULL, reading) != length)
        memory_exhausted();
    csv_fini(parser, take, NULL, reading);
    line += length;
    return line + (*line != '\0') + (line[0] == '\r' && line[1] == '\n');
}

/* Finds the header below any title, and the delimiter that it uses. Returns the next line. */
static const char *find_header(struct csv_parser *parser, const char *line, struct reading *reading)
{
    for (const char *next = line; *line && reading->line++ < MOST_TITLE_LINES; line = next) {
        for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
            size_t *columns = reading->columns;

            columns[X] = columns[Y] = columns[VALUE] = NO_COLUMN;
            csv_set_delim(parser, (unsigned char)*delimiter);
            next = parse_line(parser, line, take_heading, reading);
            if (columns[X] != NO_COLUMN && columns[Y] != NO_COLUMN && columns[VALUE] != NO_COLUMN)
                return next;
        }
    }
    return NULL;
}

static bool add_row(struct reading *reading)
{
    const double *cells = reading->cells;

    for (size_t i = X; i <= Y; i++)
        if (!(fabs(cells[i]) <= LARGEST_PLACE && cells[i] == floor(cells[i])))
            return error_input(reading->error, "line %zu: %s must be a whole number of tiles",
                               reading->line, reading->names[i]);
    if (reading->column <= reading->columns[VALUE])
        return error_input(reading->error, "line %zu ends before the column %s", reading->line,
                           reading->names[VALUE]);
    if (!memory_reserve(&reading->rows, &reading->capacity, reading->count + 1,
                        sizeof *reading->rows))
        memory_exhausted();
    reading->rows[reading->count++] =
        (struct tile_row){ (int32_t)cells[X], (int32_t)cells[Y],
                           isnan(cells[VALUE]) ? NAN
                                               : (float)maths_clamp(cells[VALUE], -RASTER_MAX_VALUE,
                                                                    RASTER_MAX_VALUE) };
    return true;
}

static bool read_rows(struct csv_parser *parser, const char *text, struct reading *reading)
{
    const char *line = find_header(parser, text, reading);

    if (!line)
        return error_input(reading->error,
                           "this is not a PNG, an ESRI ASCII grid, or a CSV with the columns x, y "
                           "and %s",
                           reading->names[VALUE]);
    while (*line) {
        reading->line++;
        reading->blank = true;
        reading->cells[X] = reading->cells[Y] = reading->cells[VALUE] = NAN;
        line = parse_line(parser, line, take_cell, reading);
        if (reading->failed || (!reading->blank && !add_row(reading)))
            return false;
    }
    return reading->count > 0 || error_input(reading->error, "the table has a header and no tiles");
}

static bool fill_map(const struct reading *reading, struct raster_map *map, struct error *error)
{
    int32_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;

    for (const struct tile_row *row = reading->rows; row < reading->rows + reading->count; row++) {
        left = row->x < left ? row->x : left;
        right = row->x > right ? row->x : right;
        top = row->y < top ? row->y : top;
        bottom = row->y > bottom ? row->y : bottom;
    }
    if (!raster_create(map, (int64_t)right - left + 1, (int64_t)bottom - top + 1, error))
        return false;

    const size_t columns = (size_t)map->columns;
    uint8_t *seen = memory_zeroed(raster_cell_count(map), 1);
    bool whole = true;

    for (size_t i = 0; whole && i < reading->count; i++) {
        const struct tile_row *row = &reading->rows[i];
        const size_t cell = (size_t)(row->y - top) * columns + (size_t)(row->x - left);

        whole = !seen[cell] ||
                error_input(error, "the tile at x %d, y %d has two rows; keep one", row->x, row->y);
        seen[cell] = 1;
        map->values[cell] = row->value;
    }
    for (size_t cell = 0; whole && cell < raster_cell_count(map); cell++)
        whole = seen[cell] ||
                error_input(error,
                            "the tile at x %d, y %d is missing; every tile needs a row, though its "
                            "%s may be empty",
                            left + (int32_t)(cell % columns), top + (int32_t)(cell / columns),
                            reading->names[VALUE]);
    free(seen);
    return whole;
}

bool tile_csv_read(const char *text, const char *column, struct raster_map *map,
                   struct error *error)
{
    struct reading reading = { .names = { "x", "y", column }, .error = error };
    struct csv_parser parser;

    csv_init(&parser, CSV_APPEND_NULL);
    const bool done = read_rows(&parser, text, &reading) && fill_map(&reading, map, error);
    csv_free(&parser);
    free(reading.rows);
    return done;
}
