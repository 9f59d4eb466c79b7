/* A picture of the whole screen, and a pen that writes in one rectangle of it. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include <stddef.h>

#include "base/error.h"
#include "engine/view/look.h"
#include "ui/theme.h"

struct rect {
    int x, y, width, height;
};

/* The right half of a wide character has glyph 0. */
struct spot {
    uint32_t glyph, ink, paper;
};

struct canvas {
    int width, height;
    struct spot *spots;
    bool ascii;
    bool rich; /* Enough colours for backgrounds to carry meaning. */
};

/* Places are relative to the area, and whatever falls outside it is left out. */
struct pen {
    struct canvas *canvas;
    struct rect area;
    int x, y;
    uint32_t paper;
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins where the range is empty. */
static inline int int_clamp(int value, int low, int high)
{
    return int_max(int_min(value, high), low);
}

static inline bool rect_holds(struct rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x - rect.x < rect.width && y - rect.y < rect.height;
}

/* Whether half blocks can stand for two pixels, each of its own colour. */
static inline bool canvas_has_pixels(const struct canvas *canvas)
{
    return canvas->rich && !canvas->ascii;
}

/* Makes it blank, at this size. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);
uint32_t canvas_glyph(const struct canvas *canvas, struct look look);
/* The columns that a text takes. */
int canvas_text_width(const char *text);

struct pen pen_on(struct canvas *canvas, struct rect area);
struct pen pen_within(const struct pen *pen, struct rect part);
/* NULL outside the area. */
struct spot *pen_spot(const struct pen *pen, int x, int y);
void pen_put(const struct pen *pen, int x, int y, uint32_t glyph, uint32_t ink);
/* In braille dots, at two across and four down a spot. */
void pen_dotted_line(const struct pen *pen, double x, double y, double to_x, double to_y,
                     uint32_t ink);

static inline int pen_room(const struct pen *pen)
{
    return pen->area.width - pen->x;
}

void pen_move(struct pen *pen, int x, int y);
void pen_newline(struct pen *pen);
/* Blanks the pen's line in a paper, which the pen keeps until the next line. */
void pen_band(struct pen *pen, uint32_t paper);
void pen_glyph(struct pen *pen, uint32_t ink, uint32_t glyph);
void pen_repeat(struct pen *pen, uint32_t ink, uint32_t glyph, int count);
/* Text that runs past the edge ends in an ellipsis. */
void pen_text(struct pen *pen, uint32_t ink, const char *text);
void pen_printf(struct pen *pen, uint32_t ink, const char *format, ...) PRINTF_LIKE(3);
/* Text in exactly `width` columns. */
void pen_left(struct pen *pen, int width, uint32_t ink, const char *text);
void pen_right(struct pen *pen, int width, uint32_t ink, const char *text);
/* Breaks between words, keeps the present indent, and ends the last line. */
void pen_wrap(struct pen *pen, uint32_t ink, const char *text);

#endif
