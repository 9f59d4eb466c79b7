#include "io/maps/ascii_grid.h"

#include <strings.h>

#include "base/maths.h"
#include "base/text.h"
#include "io/maps/cell.h"

#define SPACES " \t\r\n\x1a"
#define DEFAULT_NO_DATA (-9999.0) /* As the format lays down. */

enum { VALUES_IN_LINE = 16, LONGEST_QUOTED = 40 };

/* DX and DY are GDAL's addition, for cells that are not square. */
enum heading {
    NCOLS,
    NROWS,
    X_CORNER,
    Y_CORNER,
    X_CENTRE,
    Y_CENTRE,
    CELL_SIZE,
    DX,
    DY,
    NO_DATA,
    HEADINGS
};

static const char *const heading_names[HEADINGS] = {
    "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
    "yllcenter", "cellsize", "dx",        "dy",        "NODATA_value",
};

struct word {
    const char *text;
    size_t length; /* 0 at the end. */
};

static struct word word_at(const char *text)
{
    text += strspn(text, SPACES);
    return (struct word){ text, strcspn(text, SPACES) };
}

static struct word word_after(struct word word)
{
    return word_at(word.text + word.length);
}

static enum heading heading_of(struct word word)
{
    enum heading heading = NCOLS;

    while (heading < HEADINGS &&
           !(strlen(heading_names[heading]) == word.length &&
             strncasecmp(heading_names[heading], word.text, word.length) == 0))
        heading++;
    return heading;
}

bool ascii_grid_recognise(const char *text)
{
    return heading_of(word_at(text)) != HEADINGS;
}

static bool read_number(const char *start, struct word word, double *value, struct error *error)
{
    char shown[LONGEST_QUOTED] = { 0 }, printable[LONGEST_QUOTED];
    size_t line = 1;

    if (cell_to_number(word.text, word.length, value))
        return true;
    for (const char *at = start; at < word.text; at++)
        line += *at == '\n';
    memcpy(shown, word.text, word.length < sizeof shown ? word.length : sizeof shown - 1);
    text_copy_printable(printable, sizeof printable, shown);
    return error_input(error, "line %zu: \"%s\" is not a number", line, printable);
}

/* Leaves `word` at the first value. A heading that is absent is NaN. */
static bool read_header(const char *text, struct word *word, double header[HEADINGS],
                        struct error *error)
{
    for (size_t heading = 0; heading < HEADINGS; heading++)
        header[heading] = heading == NO_DATA ? DEFAULT_NO_DATA : NAN;
    for (enum heading heading; (heading = heading_of(*word)) != HEADINGS;
         *word = word_after(*word)) {
        *word = word_after(*word);
        if (!read_number(text, *word, &header[heading], error))
            return false;
        if (heading != NO_DATA && !isfinite(header[heading]))
            return error_input(error, "%s must be a finite number", heading_names[heading]);
    }
    for (size_t heading = NCOLS; heading <= NROWS; heading++)
        if (!(header[heading] >= 1 && header[heading] == floor(header[heading])))
            return error_input(error, "the header needs %s, as a whole number above 0",
                               heading_names[heading]);
    for (size_t heading = CELL_SIZE; heading <= DY; heading++)
        if (header[heading] <= 0)
            return error_input(error, "%s must be above 0", heading_names[heading]);
    return true;
}

static double or_else(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

bool ascii_grid_read(const char *text, struct raster_map *map, struct error *error)
{
    struct word word = word_at(text);
    double header[HEADINGS], value;
    size_t count = 0;

    if (!read_header(text, &word, header, error) ||
        !raster_create(map, (int64_t)maths_min(header[NCOLS], 1e15),
                       (int64_t)maths_min(header[NROWS], 1e15), error))
        return false;
    map->cell_width = or_else(header[DX], or_else(header[CELL_SIZE], 1));
    map->cell_height = or_else(header[DY], or_else(header[CELL_SIZE], 1));
    map->west = or_else(header[X_CORNER], or_else(header[X_CENTRE] - map->cell_width / 2, 0));
    map->south = or_else(header[Y_CORNER], or_else(header[Y_CENTRE] - map->cell_height / 2, 0));
    for (; word.length > 0; word = word_after(word), count++) {
        if (!read_number(text, word, &value, error))
            return false;
        /* Programs write the mark with fewer digits in the header than in the cells, or more. */
        const bool missing = fabs(value - header[NO_DATA]) <= 1e-6 * fabs(value) && isfinite(value);

        if (count < raster_cell_count(map) && !missing && !isnan(value))
            map->values[count] = (float)maths_clamp(value, -RASTER_MAX_VALUE, RASTER_MAX_VALUE);
    }
    return count == raster_cell_count(map) ||
           error_input(error,
                       "the header gives %d by %d cells, which is %zu, but %zu values follow",
                       map->columns, map->rows, raster_cell_count(map), count);
}

static void write_heading(enum heading heading, double value, struct buffer *text)
{
    char digits[TEXT_NUMBER_SIZE];

    buffer_printf(text, "%s %s\n", heading_names[heading], text_from_real(digits, value));
}

void ascii_grid_write(const struct raster_map *map, struct buffer *text)
{
    write_heading(NCOLS, map->columns, text);
    write_heading(NROWS, map->rows, text);
    write_heading(X_CORNER, map->west, text);
    write_heading(Y_CORNER, map->south, text);
    write_heading(DX, map->cell_width, text);
    write_heading(DY, map->cell_height, text);
    write_heading(NO_DATA, -RASTER_MAX_VALUE, text);
    for (size_t cell = 0; cell < raster_cell_count(map); cell++) {
        const size_t done = cell % (size_t)map->columns + 1;
        const bool ends_line = done % VALUES_IN_LINE == 0 || done == (size_t)map->columns;

        buffer_printf(text, "%.7g%c", or_else(map->values[cell], -RASTER_MAX_VALUE),
                      ends_line ? '\n' : ' ');
    }
}
