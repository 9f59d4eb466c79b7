#include "io/export/csv.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Tables run to millions of cells, and printf would take most of their time. */
static void add_decimal(struct buffer *csv, bool negative, uint64_t digits, int decimals)
{
    char text[32], *const end = text + sizeof text, *first = end;

    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    do {
        *--first = (char)('0' + digits % 10);
        digits /= 10;
        if (--decimals == 0)
            *--first = '.';
    } while (digits > 0 || decimals >= 0);
    if (negative)
        *--first = '-';
    buffer_add(csv, first, (size_t)(end - first));
}

void csv_whole(struct buffer *csv, int64_t value)
{
    add_decimal(csv, value < 0, value < 0 ? 0 - (uint64_t)value : (uint64_t)value, 0);
}

void csv_real(struct buffer *csv, double value)
{
    const double size = fabs(value);
    double scale = 1;
    int decimals = 0;

    if (!isfinite(value))
        return;
    if (size == 0) {
        buffer_add_char(csv, '0');
    } else if (size < 1e-4 || size >= 1e15) {
        buffer_printf(csv, "%.9g", value);
    } else {
        for (; size * scale < 1e8; decimals++)
            scale *= 10;
        add_decimal(csv, value < 0, (uint64_t)llrint(size * scale), decimals);
    }
}

static bool looks_like_formula(const char *text)
{
    const char *first = text + strspn(text, " ");
    char *end;

    if (!*first || !strchr("=+-@\t\r", *first))
        return false;
    const double number = strtod(first, &end);
    return *end != '\0' || !isfinite(number);
}

void csv_text(struct buffer *csv, const char *text)
{
    const bool quoted = strpbrk(text, ",\"\r\n") != NULL;

    if (quoted)
        buffer_add_char(csv, '"');
    if (looks_like_formula(text))
        buffer_add_char(csv, '\'');
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        buffer_add(csv, text, (size_t)(quote + 1 - text));
        buffer_add_char(csv, '"');
    }
    buffer_add_text(csv, text);
    if (quoted)
        buffer_add_char(csv, '"');
}

void csv_cell(struct buffer *csv, const struct cell *cell)
{
    if (cell->type == CELL_WHOLE)
        csv_whole(csv, cell->whole);
    else if (cell->type == CELL_REAL)
        csv_real(csv, cell->real);
    else if (cell->type == CELL_TEXT)
        csv_text(csv, cell->text);
}
