#include "ui/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum { BRAILLE = 0x2800, LINE_SIZE = 1024 };

void canvas_reset(struct canvas *canvas, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;

    if (width != canvas->width || height != canvas->height)
        canvas->cells = memory_resize(canvas->cells, count + 1, sizeof *canvas->cells);
    canvas->width = width;
    canvas->height = height;
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (struct screen_cell){ ' ', FG_TEXT, BG_PLAIN };
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){ 0 };
}

uint32_t canvas_glyph(const struct canvas *canvas, struct look look)
{
    if (look.glyph && !canvas->ascii)
        return look.glyph;
    return look.ascii ? (uint32_t)look.ascii : ' ';
}

/* A character that the locale does not know takes one column, as a substitute is shown for it. */
static int glyph_width(uint32_t glyph)
{
    const int width = glyph < 0x300 ? 1 : wcwidth((wchar_t)glyph);

    return width < 0 ? 1 : width;
}

int canvas_text_width(const char *text)
{
    int width = 0;

    for (uint32_t glyph; (glyph = text_decode(&text));)
        width += glyph_width(glyph);
    return width;
}

struct pen pen_on(struct canvas *canvas, struct rect area)
{
    area.width = int_max(area.width, 0);
    area.height = int_max(area.height, 0);
    return (struct pen){ .canvas = canvas, .area = area, .bg = BG_PLAIN };
}

struct pen pen_within(const struct pen *pen, struct rect part)
{
    const int x = int_max(part.x, 0), y = int_max(part.y, 0);

    return pen_on(pen->canvas, (struct rect){ pen->area.x + x, pen->area.y + y,
                                              int_min(part.width, pen->area.width - x),
                                              int_min(part.height, pen->area.height - y) });
}

struct screen_cell *pen_cell(const struct pen *pen, int x, int y)
{
    const struct canvas *canvas = pen->canvas;

    x += pen->area.x;
    y += pen->area.y;
    if (!rect_holds(pen->area, x, y) ||
        !rect_holds((struct rect){ 0, 0, canvas->width, canvas->height }, x, y))
        return NULL;
    return &canvas->cells[y * canvas->width + x];
}

void pen_put(const struct pen *pen, int x, int y, uint32_t glyph, uint32_t fg)
{
    struct screen_cell *cell = pen_cell(pen, x, y);

    if (cell)
        *cell = (struct screen_cell){ glyph, fg, pen->bg };
}

static void put_dot(const struct pen *pen, int x, int y, uint32_t fg)
{
    static const uint8_t bits[4][2] = { { 1, 8 }, { 2, 16 }, { 4, 32 }, { 64, 128 } };
    struct screen_cell *cell = x < 0 || y < 0 ? NULL : pen_cell(pen, x / 2, y / 4);

    if (!cell)
        return;
    if ((cell->glyph & ~0xffU) != BRAILLE)
        cell->glyph = BRAILLE;
    cell->glyph |= bits[y % 4][x % 2];
    cell->fg = fg;
}

/* Narrows [*first, *last] to the part of a line that lies between 0 and `size` on one axis. */
static void clip_axis(double start, double delta, double size, double *first, double *last)
{
    if (delta == 0) {
        if (start < 0 || start > size)
            *last = -1;
        return;
    }
    *first = maths_max(*first, maths_min(-start / delta, (size - start) / delta));
    *last = maths_min(*last, maths_max(-start / delta, (size - start) / delta));
}

void pen_dotted_line(const struct pen *pen, double x, double y, double to_x, double to_y,
                     uint32_t fg)
{
    const double dx = to_x - x, dy = to_y - y;
    double first = 0, last = 1;

    clip_axis(x, dx, 2 * pen->area.width, &first, &last);
    clip_axis(y, dy, 4 * pen->area.height, &first, &last);
    if (!isfinite(dx + dy) || first > last)
        return;

    const int steps = 1 + (int)(maths_max(fabs(dx), fabs(dy)) * (last - first));

    for (int i = 0; i <= steps; i++) {
        const double along = first + (last - first) * i / steps;

        put_dot(pen, (int)floor(x + dx * along), (int)floor(y + dy * along), fg);
    }
}

void pen_move(struct pen *pen, int x, int y)
{
    pen->x = x;
    pen->y = y;
}

void pen_newline(struct pen *pen)
{
    pen_move(pen, 0, pen->y + 1);
    pen->bg = BG_PLAIN;
}

void pen_fill_line(struct pen *pen, uint32_t bg)
{
    pen->bg = bg;
    for (int x = 0; x < pen->area.width; x++)
        pen_put(pen, x, pen->y, ' ', FG_TEXT);
}

void pen_glyph(struct pen *pen, uint32_t fg, uint32_t glyph)
{
    const int width = glyph_width(glyph);
    const bool control = glyph < ' ' || (glyph >= 0x7f && glyph < 0xa0);

    if (width > 0)
        pen_put(pen, pen->x, pen->y, control ? '?' : glyph, fg);
    if (width > 1)
        pen_put(pen, pen->x + 1, pen->y, 0, fg);
    pen->x += width;
}

void pen_repeat(struct pen *pen, uint32_t fg, uint32_t glyph, int count)
{
    for (int i = 0; i < count; i++)
        pen_glyph(pen, fg, glyph);
}

static void write_until(struct pen *pen, int end, uint32_t fg, const char *text)
{
    const bool cut = pen->x + canvas_text_width(text) > end;

    for (uint32_t glyph; (glyph = text_decode(&text));) {
        if (pen->x + glyph_width(glyph) > end - cut)
            break;
        pen_glyph(pen, fg, glyph);
    }
    if (cut && pen->x < end)
        pen_glyph(pen, fg, U'…');
}

void pen_text(struct pen *pen, uint32_t fg, const char *text)
{
    write_until(pen, pen->area.width, fg, text);
}

void pen_printf(struct pen *pen, uint32_t fg, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, fg, text);
}

void pen_left(struct pen *pen, int width, uint32_t fg, const char *text)
{
    const int end = int_min(pen->x + width, pen->area.width);

    write_until(pen, end, fg, text);
    pen_repeat(pen, fg, ' ', end - pen->x);
}

void pen_right(struct pen *pen, int width, uint32_t fg, const char *text)
{
    const int end = pen->x + width;

    pen_repeat(pen, fg, ' ', width - canvas_text_width(text));
    write_until(pen, int_min(end, pen->area.width), fg, text);
}

static int word_width(const char *text)
{
    int width = 0;

    for (uint32_t glyph; (glyph = text_decode(&text)) && glyph != ' ';)
        width += glyph_width(glyph);
    return width;
}

void pen_wrap(struct pen *pen, uint32_t fg, const char *text)
{
    const int indent = pen->x;

    for (uint32_t glyph; (glyph = text_decode(&text));) {
        const int needed = glyph == ' ' ? 1 + word_width(text) : glyph_width(glyph);

        if (needed > pen_room(pen) && pen->x > indent) {
            pen_move(pen, indent, pen->y + 1);
            if (glyph == ' ')
                continue;
        }
        pen_glyph(pen, fg, glyph);
    }
    pen_newline(pen);
}
