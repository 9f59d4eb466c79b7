/* The editor's drawing of a body, cell by cell. */
#include <math.h>

#include "ui/draw/hex_body.h"
#include "ui/panes/genome_editor.h"
#include "ui/panes/panes.h"

enum { KIND_WIDTH = 21, TUNED_COLOUR = 0x8a8a8a };

static char site_at(const struct body *body, int column, int row)
{
    const bool inside = column >= 0 && row >= 0 && column < BODY_SIDE && row < BODY_SIDE;

    return (char)(inside ? body->sites[row][column] : BODY_EMPTY);
}

static int count_kinds(const struct body *body)
{
    int count = 0;

    while (body->kinds && body->kinds[count].name)
        count++;
    return count;
}

static int palette_lines(const struct body *body, struct rect area)
{
    const int columns = int_max((area.width - 2) / KIND_WIDTH, 1);

    return columns > 1 || area.height > 20 ? (count_kinds(body) + columns - 1) / columns : 1;
}

/* The body stays in the middle, unless the cursor would then be out of sight. */
static struct lattice place_lattice(struct session *session, struct rect area,
                                    const struct body *body)
{
    const int height = int_max(area.height - palette_lines(body, area) - 1, 1);
    int right = 0, bottom = 0;

    for (int row = 0; row < BODY_SIDE; row++) {
        for (int column = 0; column < BODY_SIDE; column++) {
            right = body->sites[row][column] == BODY_EMPTY ? right : int_max(right, column);
            bottom = body->sites[row][column] == BODY_EMPTY ? bottom : row;
        }
    }

    struct lattice lattice = { .large = true };

    lattice.large =
        lattice_y(lattice, bottom) + 5 <= height && lattice_x(lattice, right + 2, 0) <= area.width;

    const int x = lattice_x(lattice, editor_of(session)->column, editor_of(session)->row);
    const int y = lattice_y(lattice, editor_of(session)->row), margin = lattice_across(lattice) / 2;

    lattice.x = int_clamp((area.width - lattice_x(lattice, right, 0)) / 2, margin - x,
                          area.width - 1 - margin - x);
    lattice.y = int_clamp((height - lattice_y(lattice, bottom)) / 2, -y, height - 1 - y);
    return lattice;
}

static uint32_t colour_of(const struct body *body, char letter)
{
    for (int i = 0; i < count_kinds(body); i++)
        if (body->kinds[i].ascii == letter)
            return body->kinds[i].colour;
    return TUNED_COLOUR;
}

static void draw_palette(const struct body *body, struct pen pen)
{
    const bool named = pen.area.height > 1 || pen.area.width >= KIND_WIDTH * count_kinds(body);

    for (int i = 0; i < count_kinds(body); i++) {
        const struct look *kind = &body->kinds[i];

        if (named && pen_room(&pen) < KIND_WIDTH)
            pen_newline(&pen);
        hex_body_draw_cell(&pen, (struct lattice){ pen.x + 1, pen.y, false },
                           (struct sheet_cell){ .letter = kind->ascii, .core = kind->colour });
        pen.x += 4;
        pen_left(&pen, named ? KIND_WIDTH - 4 : 0, FG_TEXT, kind->name);
    }
}

static void draw(struct session *session, struct pane *pane)
{
    const struct body body = editor_body(session);
    const struct lattice lattice = place_lattice(session, pane->area, &body);
    struct pen *pen = &pane->pen;
    struct error error;
    int cells = 0;

    draw_palette(&body, pane_split_footer(pane, palette_lines(&body, pen->area)));
    for (int row = -BODY_SIDE; row < BODY_SIDE; row++) {
        for (int column = -BODY_SIDE; column < BODY_SIDE; column++) {
            const char letter = site_at(&body, column, row);

            cells += letter != BODY_EMPTY;
            if (letter == BODY_EMPTY)
                pen_put(pen, lattice_x(lattice, column, row), lattice_y(lattice, row), U'·',
                        FG_FAINT);
            else
                hex_body_draw_cell(
                    pen, lattice,
                    (struct sheet_cell){ column, row, letter, colour_of(&body, letter), 0, false });
        }
    }
    for (int side = -1; side <= 1; side += 2)
        pen_put(pen,
                lattice_x(lattice, editor_of(session)->column, editor_of(session)->row) +
                    side * lattice_across(lattice) / 2,
                lattice_y(lattice, editor_of(session)->row), side < 0 ? '[' : ']',
                pane->focused ? FG_BRIGHT : FG_SOFT);
    pane_title(pane, "Body");
    pane_remark(&pane->title, "%d cell%s", cells, cells == 1 ? "" : "s");
    if (editor_check(session, &error))
        pane_remark(&pane->note, "Type a letter, or Enter for the next");
    else
        pen_printf(&pane->note, FG_ALERT, " %s ", error.text);
}

static void put_cursor(struct session *session, int column, int row)
{
    editor_of(session)->column = int_clamp(column, 1 - BODY_SIDE, BODY_SIDE - 1);
    editor_of(session)->row = int_clamp(row, 1 - BODY_SIDE, BODY_SIDE - 1);
}

static void move(struct session *session, struct pane *pane, int across, int down)
{
    (void)pane;
    put_cursor(session, editor_of(session)->column + int_clamp(across, -3, 3),
               editor_of(session)->row + int_clamp(down, -4, 4));
}

/* Cycles the site under the cursor through the kinds of cell, and then empties it. */
static void enter(struct session *session, struct pane *pane)
{
    const struct body body = editor_body(session);
    const char letter = site_at(&body, editor_of(session)->column, editor_of(session)->row);
    int next = 0;

    (void)pane;
    for (int i = 0; i < count_kinds(&body); i++)
        if (body.kinds[i].ascii == letter)
            next = i + 1;
    editor_put_cell(session,
                    (char)(next < count_kinds(&body) ? body.kinds[next].ascii : BODY_EMPTY));
}

static void point(struct session *session, struct pane *pane, int x, int y, uint32_t input)
{
    const struct body body = editor_body(session);
    const struct lattice lattice = place_lattice(session, pane->area, &body);
    const int row = (int)floor((double)(y - lattice.y) / lattice_down(lattice));
    const int column =
        (int)floor((double)(x - lattice_x(lattice, 0, row)) / lattice_across(lattice) + 0.5);

    if (input == INPUT_CLICK && column == editor_of(session)->column &&
        row == editor_of(session)->row)
        enter(session, pane);
    else if (input == INPUT_CLICK)
        put_cursor(session, column, row);
}

static bool intercept(struct session *session, struct pane *pane, uint32_t key)
{
    (void)pane;
    return editor_type_cell(session, key);
}

const struct pane_type body_pane = { .name = "body",
                                     .draw = draw,
                                     .move = move,
                                     .point = point,
                                     .enter = enter,
                                     .intercept = intercept };
