#include "ui/term/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "ui/draw/palette.h"

/* The bytes that curses sends to an xterm for each of these changes. */
enum { MOVE_COST = 7, RICH_COLOUR_COST = 21, BASIC_COLOUR_COST = 10, ATTRIBUTE_COST = 14 };
enum { UPPER_HALF = 0x2580, DIRECT_COLOURS = 1 << 24, TERMINAL_DEFAULT = -1 };

/* A cell with its colours and attributes as curses takes them. */
struct curses_cell {
    uint32_t glyph;
    int fg, bg;
    attr_t attributes;
};

struct display {
    int width, height;
    struct curses_cell *shown;
    int colours;
    bool ascii;
    int next_row[2]; /* The rows at which the urgent cells and the lazy cells go on. */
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
        display->shown[i] =
            (struct curses_cell){ ' ', TERMINAL_DEFAULT, TERMINAL_DEFAULT, A_NORMAL };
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

/* Half of a wide character cannot be shown, so it is a space once its other half is drawn over. */
static uint32_t showable_glyph(const struct display *display, const struct screen_cell *row, int x)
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

static struct curses_cell to_curses(struct display *display, const struct screen_cell *row, int x)
{
    const struct screen_cell *source = &row[x];
    struct curses_cell cell = { showable_glyph(display, row, x), TERMINAL_DEFAULT, TERMINAL_DEFAULT,
                                source->fg & FG_BOLD ? A_BOLD : A_NORMAL };

    if (display->colours >= PALETTE_SIZE) {
        cell.fg = rich_colour(display, source->fg);
        cell.bg = rich_colour(display, source->bg);
        if (cell.glyph == UPPER_HALF && cell.fg == cell.bg)
            cell.glyph = ' ';
        return cell;
    }
    if (source->bg & BG_MARKED)
        cell.attributes |= A_REVERSE;
    else if (cell.glyph != ' ' && palette_basic(source->fg) == COLOR_WHITE &&
             colour_lightness(source->fg) < 0.4)
        cell.attributes |= A_DIM;
    if (display->colours) {
        cell.fg = palette_basic(source->bg & BG_MARKED ? source->bg : source->fg);
        cell.bg = COLOR_BLACK;
    }
    return cell;
}

static bool same_style(struct curses_cell a, struct curses_cell b)
{
    return a.fg == b.fg && a.bg == b.bg && a.attributes == b.attributes;
}

static size_t cost_after(const struct display *display, struct curses_cell last,
                         struct curses_cell cell)
{
    size_t cost = cell.glyph < 0x80 ? 1 : 3;

    if (same_style(last, cell))
        return cost;
    if (last.attributes != cell.attributes)
        cost += ATTRIBUTE_COST;
    if (display->colours >= DIRECT_COLOURS)
        return cost + 2 * (size_t)RICH_COLOUR_COST;
    if (display->colours >= PALETTE_SIZE)
        return cost + RICH_COLOUR_COST;
    return cost + (display->colours ? BASIC_COLOUR_COST : 0);
}

static void put_cell(const struct display *display, int x, int y, struct curses_cell cell)
{
    const wchar_t text[] = { (wchar_t)cell.glyph, 0 };
    int pair = display->colours ? int_max(alloc_pair(cell.fg, cell.bg), 0) : 0;
    cchar_t character;

    if (cell.glyph && setcchar(&character, text, cell.attributes, 0, &pair) == OK)
        mvwadd_wch(stdscr, y, x, &character);
}

/* Sends a row's changed cells, either the lazy or the urgent ones. Returns false at the limit. */
static bool send_row(struct display *display, const struct canvas *canvas, int y, bool lazy,
                     size_t limit, size_t *bytes)
{
    const struct screen_cell *row = &canvas->cells[(size_t)y * (size_t)canvas->width];
    struct curses_cell *shown = &display->shown[(size_t)y * (size_t)display->width];
    struct curses_cell last = { 0, TERMINAL_DEFAULT, TERMINAL_DEFAULT, A_NORMAL };
    int cursor = -1;

    for (int x = 0; x < display->width; x++) {
        if (((row[x].bg & BG_LAZY) != 0) != lazy)
            continue;

        const struct curses_cell cell = to_curses(display, row, x);

        if (cell.glyph == shown[x].glyph && same_style(cell, shown[x]))
            continue;
        if (*bytes >= limit)
            return false;
        *bytes += cost_after(display, last, cell) + (x == cursor ? 0 : MOVE_COST);
        put_cell(display, x, y, cell);
        last = shown[x] = cell;
        cursor = x + 1;
    }
    return true;
}

/* Lazy rows are sent in a scattered order, so that a partial frame does not look like a wipe. */
static bool send_rows(struct display *display, const struct canvas *canvas, bool lazy, size_t limit,
                      size_t *bytes)
{
    const int height = display->height;
    const int stride = !lazy ? 1 : (height % 7 ? 7 : (height % 11 ? 11 : 1));
    int *next = &display->next_row[lazy];

    for (int i = 0; i < height; i++) {
        const size_t before = *bytes;

        if (!send_row(display, canvas, *next, lazy, limit, bytes)) {
            /* A row that uses up a whole piece of output must not starve the others. */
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

    /* Urgent and lazy cells each have a share, so that neither can starve the other. */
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
