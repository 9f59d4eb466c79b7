#include "ui/widgets.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/palette.h"

struct phrase phrase_number(double value)
{
    static const char *const suffixes[] = { "k", "M", "G", "T", "P", "E" };
    const double size = fabs(value);
    struct phrase phrase = { "-" };

    if (!isfinite(value))
        return phrase;
    if (size >= 9999.5 && size < 1e20) {
        size_t power = 0;

        value /= 1000;
        while (fabs(value) >= 999.5) {
            value /= 1000;
            power++;
        }
        snprintf(phrase.text, sizeof phrase.text, "%.3g%s", value, suffixes[power]);
    } else if (size >= 100 && size < 1e20) {
        snprintf(phrase.text, sizeof phrase.text, "%.0f", value);
    } else {
        const int digits = size >= 0.1 && size < 100 ? 3 : (size >= 0.001 && size < 100 ? 2 : 1);

        snprintf(phrase.text, sizeof phrase.text, "%.*g", digits, size == 0 ? 0 : value);
    }
    return phrase;
}

struct phrase phrase_whole(int64_t value)
{
    struct phrase phrase = { "" };

    snprintf(phrase.text, sizeof phrase.text, "%" PRId64, value);
    return phrase;
}

struct phrase phrase_gene(double value)
{
    struct phrase phrase = phrase_number(value);

    if (fabs(value) <= 1 || (fabs(value) < 10 && value != floor(value)))
        snprintf(phrase.text, sizeof phrase.text, "%.3f", value);
    return phrase;
}

struct phrase phrase_name(const char *name)
{
    struct phrase phrase = { "" };

    text_copy(phrase.text, sizeof phrase.text, name ? name : "");
    for (char *c = phrase.text; (c = strchr(c, '_'));)
        *c = ' ';
    return phrase;
}

static int folded(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A' + 'a';
    return c == '_' ? ' ' : c;
}

bool phrase_matches(const char *text, const char *wanted)
{
    for (;; text++) {
        size_t same = 0;

        while (wanted[same] && folded(text[same]) == folded(wanted[same]))
            same++;
        if (!wanted[same] || !*text)
            return !wanted[same];
    }
}

uint32_t ink_legible(uint32_t colour)
{
    const double lightness = palette_lightness(colour), least = 0.6;

    if (lightness >= least)
        return colour;
    return colour_blend(colour, 0xffffff, (least - lightness) / (1 - lightness));
}

void widget_look(struct pen *pen, struct look look)
{
    pen_glyph(pen, ink_legible(look.colour) | INK_BOLD, canvas_glyph(pen->canvas, look));
    pen_glyph(pen, INK_TEXT, ' ');
}

void widget_bar(struct pen *pen, int width, double share, uint32_t ink)
{
    const int halves = (int)(2 * width * maths_clamp(share, 0, 1) + 0.5);
    const bool half = halves % 2 && !pen->canvas->ascii;

    pen_repeat(pen, ink, U'━', halves / 2);
    pen_repeat(pen, ink, U'╸', half);
    pen_repeat(pen, INK_TRACK, pen->canvas->rich && !pen->canvas->ascii ? U'━' : U'·',
               width - halves / 2 - half);
}

uint32_t widget_block(double share)
{
    return share > 0 ? U'▁' + (uint32_t)maths_min(7 * share, 6) : ' ';
}

void widget_sparkline(struct pen *pen, int width, const struct series *series, uint32_t ink)
{
    if (width < 1 || !series->count)
        return;

    const size_t stride = (size_t)int_max(((int)series->count + width / 2) / width, 1);
    /* All bars but the last stand for fixed ticks, so that they change only when they scroll. */
    const size_t latest = (size_t)(series->first_tick / series->interval) + series->count - 1;
    const size_t skipped = (latest + stride - 1) % stride + 1;
    double low = INFINITY, high = 0;

    for (size_t i = 0; i < series->count; i++) {
        low = maths_min(series->values[i], low);
        high = maths_max(series->values[i], high);
    }

    /* A small change is not blown up to the full height, and a steady line lies low. */
    const double span = maths_max(high - low, high / 2);
    const double base = maths_max(low - (span - (high - low)) / 4, 0);

    for (int i = width - 1; i >= 0; i--) {
        const size_t back = i ? skipped + (size_t)(i - 1) * stride : 0;
        const double value = back < series->count ? series->values[series->count - 1 - back] : 0;

        pen_glyph(pen, ink, widget_block(value > 0 ? maths_max((value - base) / span, 0.01) : 0));
    }
}

void widget_heading(struct pen *pen, const char *text)
{
    pen_text(pen, INK_ACCENT, text);
    pen_glyph(pen, INK_TRACK, ' ');
    pen_repeat(pen, INK_TRACK, U'─', pen_room(pen));
    pen_newline(pen);
}

void widget_label(struct pen *pen, const char *label)
{
    const int width = int_clamp((pen->area.width - 10) / 2, 10, 16);

    pen_text(pen, INK_SOFT, label);
    pen_repeat(pen, INK_SOFT, ' ', int_max(width - pen->x, 1));
}

void widget_field(struct pen *pen, const char *label, const char *format, ...)
{
    char text[512];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (label[0])
        widget_label(pen, label);
    /* A narrow column would break it into scraps. */
    if (label[0] && canvas_text_width(text) > 2 * pen_room(pen))
        pen_move(pen, 2, pen->y + 1);
    pen_wrap(pen, INK_TEXT, text);
}

void widget_meter(struct pen *pen, const char *label, double share, uint32_t ink, const char *text)
{
    widget_label(pen, label);
    widget_bar(pen, int_clamp((pen->area.width - 18) / 3, 4, 16), share, ink);
    pen_glyph(pen, INK_TEXT, ' ');
    pen_wrap(pen, INK_TEXT, text);
}

void widget_item(struct pen *pen, const struct sheet_item *item)
{
    if (item->part == PART_HEADING)
        widget_heading(pen, item->text[0] ? item->text : item->label);
    else if (item->part == PART_FIELD)
        widget_field(pen, item->label, "%s", item->text);
    else if (item->part == PART_BAR)
        widget_meter(pen, item->label, item->share,
                     item->section == SHEET_MIND ? INK_WARM : INK_GOOD, item->text);
}

int widget_site_x(int column, int row)
{
    return BODY_PITCH * column - (row % 2 ? BODY_PITCH / 2 : 0);
}

void widget_cell(const struct pen *pen, int x, int y, struct sheet_cell cell, bool tall)
{
    const bool blocks = pen->canvas->rich && !pen->canvas->ascii;
    const uint32_t rim = cell.rim ? cell.rim : cell.core;
    struct pen core = *pen;

    pen_put(pen, x - 1, y, blocks ? U'▐' : '(', blocks ? rim : ink_legible(rim));
    pen_put(pen, x + 1, y, blocks ? U'▌' : ')', blocks ? rim : ink_legible(rim));
    if (tall && blocks) {
        pen_put(pen, x - 1, y, U'█', rim);
        pen_put(pen, x + 1, y, U'█', rim);
        pen_put(pen, x, y - 1, U'▄', rim);
        pen_put(pen, x, y + 1, U'▀', rim);
    }
    if (cell.mutated)
        pen_put(pen, x + 2, y, '*', INK_ALERT | INK_BOLD);
    if (blocks) {
        core.paper = cell.core & COLOUR_BITS;
        pen_put(&core, x, y, (unsigned char)cell.letter,
                palette_lightness(cell.core) > 0.5 ? INK_DARK | INK_BOLD : INK_BRIGHT);
    } else {
        pen_put(pen, x, y, (unsigned char)cell.letter, ink_legible(cell.core) | INK_BOLD);
    }
}

void widget_body(struct pen *pen, const struct sheet *sheet, int lines)
{
    int left = INT_MAX, right = INT_MIN, top = INT_MAX, bottom = INT_MIN;

    if (!sheet->cell_count)
        return;
    for (size_t i = 0; i < sheet->cell_count; i++) {
        const struct sheet_cell *cell = &sheet->cells[i];

        left = int_min(left, widget_site_x(cell->column, cell->row));
        right = int_max(right, widget_site_x(cell->column, cell->row));
        top = int_min(top, cell->row);
        bottom = int_max(bottom, cell->row);
    }

    const bool tall = 2 * (bottom - top) + 3 <= lines;
    const int margin = int_max((pen->area.width - (right - left)) / 2, 1);

    for (size_t i = 0; i < sheet->cell_count; i++) {
        const struct sheet_cell *cell = &sheet->cells[i];

        widget_cell(pen, margin + widget_site_x(cell->column, cell->row) - left,
                    pen->y + tall + (1 + tall) * (cell->row - top), *cell, tall);
    }
    pen_move(pen, 0, pen->y + (tall ? 2 * (bottom - top) + 3 : bottom - top + 1));
}
