#include "ui/draw/widgets.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "engine/view/traits.h"

uint32_t legible_colour(uint32_t colour)
{
    const double lightness = colour_lightness(colour), least = 0.6;

    if (lightness >= least)
        return colour;
    return colour_blend(colour, 0xffffff, (least - lightness) / (1 - lightness));
}

void widget_look(struct pen *pen, struct look look)
{
    pen_glyph(pen, legible_colour(look.colour) | FG_BOLD, canvas_glyph(pen->canvas, look));
    pen_glyph(pen, FG_TEXT, ' ');
}

void widget_name(struct pen *pen, int width, uint32_t fg, const char *name)
{
    pen_left(pen, width, fg, format_species(name, width).text);
}

void widget_bar(struct pen *pen, int width, double share, uint32_t fg)
{
    const int halves = (int)(2 * width * maths_clamp(share, 0, 1) + 0.5);
    const bool half = halves % 2 && !pen->canvas->ascii;

    pen_repeat(pen, fg, U'━', halves / 2);
    pen_repeat(pen, fg, U'╸', half);
    pen_repeat(pen, FG_TRACK, canvas_has_pixels(pen->canvas) ? U'━' : U'·',
               width - halves / 2 - half);
}

uint32_t widget_block(double share)
{
    return share > 0 ? U'▁' + (uint32_t)maths_min(7 * share, 6) : ' ';
}

void widget_sparkline(struct pen *pen, int width, const struct series *series, uint32_t fg)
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

    /* A small change is not stretched to the full height, and a constant series is drawn low. */
    const double span = maths_max(high - low, high / 2);
    const double base = maths_max(low - (span - (high - low)) / 4, 0);

    for (int i = width - 1; i >= 0; i--) {
        const size_t back = i ? skipped + (size_t)(i - 1) * stride : 0;
        const double value = back < series->count ? series->values[series->count - 1 - back] : 0;

        pen_glyph(pen, fg, widget_block(value > 0 ? maths_max((value - base) / span, 0.01) : 0));
    }
}

void widget_heading(struct pen *pen, const char *text)
{
    pen_text(pen, FG_ACCENT, text);
    pen_glyph(pen, FG_TRACK, ' ');
    pen_repeat(pen, FG_TRACK, U'─', pen_room(pen));
    pen_newline(pen);
}

void widget_label(struct pen *pen, const char *label)
{
    const int width = pen->area.width < 28 ? 7 : int_clamp((pen->area.width - 10) / 2, 10, 16);

    pen_text(pen, FG_SOFT, label);
    pen_repeat(pen, FG_SOFT, ' ', int_max(width - pen->x, 1));
}

void widget_trait(struct pen *pen, const struct world *world, size_t trait, double value)
{
    pen_left(pen, int_min(pen->area.width - 12, 21), FG_SOFT, traits_column(world, trait)->name);
    widget_bar(pen, int_min(pen_room(pen) - 7, 16), traits_share(world, trait, value), FG_ACCENT);
    pen_printf(pen, FG_TEXT, " %s", format_gene(value).text);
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
    /* A long text goes below its label, as a narrow column would be hard to read. */
    if (label[0] && canvas_text_width(text) > 2 * pen_room(pen))
        pen_move(pen, 2, pen->y + 1);
    pen_wrap(pen, FG_TEXT, text);
}

static void draw_meter(struct pen *pen, const char *label, double share, uint32_t fg,
                       const char *text)
{
    widget_label(pen, label);
    widget_bar(pen, int_clamp((pen->area.width - 16) / 3, 3, 16), share, fg);
    pen_glyph(pen, FG_TEXT, ' ');
    pen_wrap(pen, FG_TEXT, text);
}

void widget_item(struct pen *pen, const struct sheet_item *item)
{
    if (item->part == PART_HEADING)
        widget_heading(pen, item->text[0] ? item->text : item->label);
    else if (item->part == PART_FIELD)
        widget_field(pen, item->label, "%s", item->text);
    else if (item->part == PART_BAR)
        draw_meter(pen, item->label, item->share, item->section == SHEET_MIND ? FG_WARM : FG_GOOD,
                   item->text);
}
