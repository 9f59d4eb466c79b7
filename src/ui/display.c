#include "ui/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "ui/palette.h"

/* What curses spends, in bytes, on an xterm. */
enum { MOVE_COST = 7, RICH_COLOUR_COST = 21, BASIC_COLOUR_COST = 10, ATTRIBUTE_COST = 14 };
enum { UPPER_HALF = 0x2580, DIRECT_COLOURS = 1 << 24, TERMINAL_DEFAULT = -1 };

/* A spot in the terminal's own terms. */
struct face {
    uint32_t glyph;
    int ink, paper;
    attr_t attributes;
};

struct display {
    int width, height;
    struct face *shown;
    int colours;
    bool ascii;
    int next_row[2]; /* Where the last sending of prompt spots, and of lazy ones, stopped. */
    struct palette palette;
};

struct display *display_create(struct canvas *canvas, bool ascii, bool colour)
{
    struct display *display = memory_zeroed(1, sizeof *display);

    if (colour && has_colors() && start_color() == OK && COLOR_PAIRS > 8 && COLORS >= 8) {
        use_default_colors();
        display->colours = COLORS >= PALETTE_SIZE && COLOR_PAIRS > 4096 ? COLORS : 8;
    }
    palette_init(&display->palette);
    canvas->ascii = display->ascii = ascii;
    canvas->rich = display->colours >= PALETTE_SIZE;
    return display;
}

void display_free(struct display *display)
{
    if (display)
        free(display->shown);
    free(display);
}

void display_clear(struct display *display, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;

    display->width = width;
    display->height = height;
    display->shown = memory_resize(display->shown, count, sizeof *display->shown);
    for (size_t i = 0; i < count; i++)
        display->shown[i] = (struct face){ ' ', TERMINAL_DEFAULT, TERMINAL_DEFAULT, A_NORMAL };
    display->next_row[0] = display->next_row[1] = 0;
    wclear(stdscr);
}

static int rich_colour(struct display *display, uint32_t colour)
{
    colour &= COLOUR_BITS;
    if (display->colours >= DIRECT_COLOURS)
        return int_max((int)colour, 8); /* The first eight are still the ANSI colours. */
    return palette_nearest(&display->palette, colour);
}

static bool is_wide(uint32_t glyph)
{
    return glyph >= 0x1100 && wcwidth((wchar_t)glyph) == 2;
}

/* Half of a wide character, left when the other half was drawn over, cannot be shown. */
static uint32_t showable_glyph(const struct display *display, const struct spot *row, int x)
{
    const uint32_t glyph = row[x].glyph;

    if (glyph == 0)
        return !display->ascii && x > 0 && is_wide(row[x - 1].glyph) ? 0 : ' ';
    if (glyph < 0x80)
        return glyph;
    if (display->ascii)
        return (uint32_t)palette_ascii(glyph);
    if (is_wide(glyph))
        return x + 1 < display->width && row[x + 1].glyph == 0 ? glyph : ' ';
    return wcwidth((wchar_t)glyph) == 1 ? glyph : '?';
}

static struct face face_of(struct display *display, const struct spot *row, int x)
{
    const struct spot *spot = &row[x];
    struct face face = { showable_glyph(display, row, x), TERMINAL_DEFAULT, TERMINAL_DEFAULT,
                         spot->ink & INK_BOLD ? A_BOLD : A_NORMAL };

    if (display->colours >= PALETTE_SIZE) {
        face.ink = rich_colour(display, spot->ink);
        face.paper = rich_colour(display, spot->paper);
        if (face.glyph == UPPER_HALF && face.ink == face.paper)
            face.glyph = ' ';
        return face;
    }
    if (spot->paper & PAPER_MARKED)
        face.attributes |= A_REVERSE;
    else if (face.glyph != ' ' && palette_basic(spot->ink) == COLOR_WHITE &&
             palette_lightness(spot->ink) < 0.4)
        face.attributes |= A_DIM;
    if (display->colours) {
        face.ink = palette_basic(spot->paper & PAPER_MARKED ? spot->paper : spot->ink);
        face.paper = COLOR_BLACK;
    }
    return face;
}

static bool same_style(struct face a, struct face b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attributes == b.attributes;
}

static size_t cost_after(const struct display *display, struct face last, struct face face)
{
    size_t cost = face.glyph < 0x80 ? 1 : 3;

    if (same_style(last, face))
        return cost;
    if (last.attributes != face.attributes)
        cost += ATTRIBUTE_COST;
    if (display->colours >= DIRECT_COLOURS)
        return cost + 2 * (size_t)RICH_COLOUR_COST;
    if (display->colours >= PALETTE_SIZE)
        return cost + RICH_COLOUR_COST;
    return cost + (display->colours ? BASIC_COLOUR_COST : 0);
}

static void put_face(const struct display *display, int x, int y, struct face face)
{
    const wchar_t text[] = { (wchar_t)face.glyph, 0 };
    int pair = display->colours ? int_max(alloc_pair(face.ink, face.paper), 0) : 0;
    cchar_t character;

    if (face.glyph && setcchar(&character, text, face.attributes, 0, &pair) == OK)
        mvwadd_wch(stdscr, y, x, &character);
}

/* Sends the changed spots of one kind. False if it stopped at the limit. */
static bool send_row(struct display *display, const struct canvas *canvas, int y, bool lazy,
                     size_t limit, size_t *bytes)
{
    const struct spot *row = &canvas->spots[(size_t)y * (size_t)canvas->width];
    struct face *shown = &display->shown[(size_t)y * (size_t)display->width];
    struct face last = { 0, TERMINAL_DEFAULT, TERMINAL_DEFAULT, A_NORMAL };
    int cursor = -1;

    for (int x = 0; x < display->width; x++) {
        if (((row[x].paper & PAPER_LAZY) != 0) != lazy)
            continue;

        const struct face face = face_of(display, row, x);

        if (face.glyph == shown[x].glyph && same_style(face, shown[x]))
            continue;
        if (*bytes >= limit)
            return false;
        *bytes += cost_after(display, last, face) + (x == cursor ? 0 : MOVE_COST);
        put_face(display, x, y, face);
        last = shown[x] = face;
        cursor = x + 1;
    }
    return true;
}

/* Lazy rows are taken in a scattered order, which looks like bustle and not like a wipe. */
static bool send_rows(struct display *display, const struct canvas *canvas, bool lazy, size_t limit,
                      size_t *bytes)
{
    const int height = display->height;
    const int stride = !lazy ? 1 : (height % 7 ? 7 : (height % 11 ? 11 : 1));
    int *next = &display->next_row[lazy];

    for (int i = 0; i < height; i++) {
        const size_t before = *bytes;

        if (!send_row(display, canvas, *next, lazy, limit, bytes)) {
            /* A row too busy for a whole piece must not keep the others waiting. */
            if (i == 0 && *bytes > before)
                *next = (*next + stride) % height;
            return false;
        }
        *next = (*next + stride) % height;
    }
    return true;
}

struct delivery display_send(struct display *display, const struct canvas *canvas, size_t limit,
                             size_t lazy_limit)
{
    struct delivery delivery = { 0, false };
    size_t *bytes = &delivery.bytes;

    if (canvas->width != display->width || canvas->height != display->height)
        return delivery;
    send_row(display, canvas, 0, false, SIZE_MAX, bytes);
    send_row(display, canvas, display->height - 1, false, SIZE_MAX, bytes);

    /* Each kind has a share, so that neither can starve the other. */
    const size_t room = *bytes < limit / 2 ? limit - *bytes : limit / 2;
    const size_t end = *bytes + room;

    send_rows(display, canvas, false, end - room / 3, bytes);

    const size_t lazy_end = *bytes < end && lazy_limit < end - *bytes ? *bytes + lazy_limit : end;

    delivery.complete = send_rows(display, canvas, true, lazy_end, bytes);
    delivery.complete &= send_rows(display, canvas, false, end, bytes);
    if (*bytes > 0)
        wrefresh(stdscr);
    return delivery;
}
