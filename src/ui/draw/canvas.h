/* A canvas holds the cells of one frame. A pen writes into one rectangle of a canvas. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include <stddef.h>

#include "base/error.h"
#include "engine/view/look.h"
#include "ui/draw/theme.h"

struct rect {
    int x, y, width, height;
};

/* The right half of a wide character has glyph 0. */
struct screen_cell {
    uint32_t glyph, fg, bg;
};

struct canvas {
    int width, height;
    struct screen_cell *cells;
    bool ascii;
    bool rich; /* The terminal has enough colours for backgrounds to carry meaning. */
};

/* Positions are relative to the area, and whatever falls outside it is clipped. */
struct pen {
    struct canvas *canvas;
    struct rect area;
    int x, y;
    uint32_t bg;
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* If the range is empty, the result is `low`. */
static inline int int_clamp(int value, int low, int high)
{
    return int_max(int_min(value, high), low);
}

static inline bool rect_holds(struct rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x - rect.x < rect.width && y - rect.y < rect.height;
}

/* Tells whether a half block can stand for two pixels, each with its own colour. */
static inline bool canvas_has_pixels(const struct canvas *canvas)
{
    return canvas->rich && !canvas->ascii;
}

/* Resizes the canvas and blanks it. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
uint32_t canvas_glyph(const struct canvas *canvas, struct look look);
/* Returns the number of columns that a text takes. */
int canvas_text_width(const char *text);

struct pen pen_on(struct canvas *canvas, struct rect area);
struct pen pen_within(const struct pen *pen, struct rect part);
/* Returns NULL outside the area. */
struct screen_cell *pen_cell(const struct pen *pen, int x, int y);
void pen_put(const struct pen *pen, int x, int y, uint32_t glyph, uint32_t fg);
/* The coordinates are in braille dots, of which a cell has two across and four down. */
void pen_dotted_line(const struct pen *pen, double x, double y, double to_x, double to_y,
                     uint32_t fg);

static inline int pen_room(const struct pen *pen)
{
    return pen->area.width - pen->x;
}

void pen_move(struct pen *pen, int x, int y);
void pen_newline(struct pen *pen);
/* Blanks the pen's line in a background colour, which the pen keeps until the next line. */
void pen_fill_line(struct pen *pen, uint32_t bg);
void pen_glyph(struct pen *pen, uint32_t fg, uint32_t glyph);
void pen_repeat(struct pen *pen, uint32_t fg, uint32_t glyph, int count);
/* Text that runs past the edge ends in an ellipsis. */
void pen_text(struct pen *pen, uint32_t fg, const char *text);
void pen_printf(struct pen *pen, uint32_t fg, const char *format, ...) PRINTF_LIKE(3);
/* These two pad or cut the text to exactly `width` columns. */
void pen_left(struct pen *pen, int width, uint32_t fg, const char *text);
void pen_right(struct pen *pen, int width, uint32_t fg, const char *text);
/* Breaks between words, keeps the present indent, and ends the last line. */
void pen_wrap(struct pen *pen, uint32_t fg, const char *text);

#endif
