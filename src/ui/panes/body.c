/* The editor's drawing of a body, cell by cell. */
#include <math.h>

#include "ui/draft.h"
#include "ui/panes/pane.h"

enum { KIND_WIDTH = 21, TUNED_COLOUR = 0x8a8a8a };

/* Where site 0, 0 lies in the pane, and the lines from one row to the next. */
struct lattice {
    int x, y, pitch;
};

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
static struct lattice place_lattice(const struct inspector *ui, const struct body *body)
{
    const struct rect area = ui->areas[PANE_BODY];
    const int height = int_max(area.height - palette_lines(body, area) - 1, 1);
    int right = 0, bottom = 0;

    for (int row = 0; row < BODY_SIDE; row++) {
        for (int column = 0; column < BODY_SIDE; column++) {
            right = body->sites[row][column] == BODY_EMPTY ? right : int_max(right, column);
            bottom = body->sites[row][column] == BODY_EMPTY ? bottom : row;
        }
    }

    const int pitch = 2 * bottom + 5 <= height ? 2 : 1;
    const int x = widget_site_x(ui->draft.column, ui->draft.row), y = pitch * ui->draft.row;

    return (struct lattice){ int_clamp((area.width - BODY_PITCH * right) / 2, 2 - x,
                                       area.width - 3 - x),
                             int_clamp((height - pitch * bottom) / 2, -y, height - 1 - y), pitch };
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
        widget_cell(&pen, pen.x + 1, pen.y,
                    (struct sheet_cell){ .letter = kind->ascii, .core = kind->colour }, false);
        pen.x += 4;
        pen_left(&pen, named ? KIND_WIDTH - 4 : 0, INK_TEXT, kind->name);
    }
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct body body = draft_body(ui);
    const struct lattice lattice = place_lattice(ui, &body);
    struct pen *pen = &frame->pen;
    struct error error;
    int cells = 0;

    draw_palette(&body, frame_cut_foot(frame, palette_lines(&body, pen->area)));
    for (int row = -BODY_SIDE; row < BODY_SIDE; row++) {
        for (int column = -BODY_SIDE; column < BODY_SIDE; column++) {
            const int x = lattice.x + widget_site_x(column, row),
                      y = lattice.y + lattice.pitch * row;
            const char letter = site_at(&body, column, row);

            cells += letter != BODY_EMPTY;
            if (letter == BODY_EMPTY)
                pen_put(pen, x, y, U'·', INK_FAINT);
            else
                widget_cell(
                    pen, x, y,
                    (struct sheet_cell){ .letter = letter, .core = colour_of(&body, letter) },
                    lattice.pitch > 1);
        }
    }
    for (int side = -1; side <= 1; side += 2)
        pen_put(pen, lattice.x + widget_site_x(ui->draft.column, ui->draft.row) + 2 * side,
                lattice.y + lattice.pitch * ui->draft.row, side < 0 ? '[' : ']',
                frame->focused ? INK_BRIGHT : INK_SOFT);
    frame_title(frame, "Body");
    frame_remark(&frame->title, "%d cell%s", cells, cells == 1 ? "" : "s");
    if (draft_check(ui, &error))
        frame_remark(&frame->note, "Type a letter, or Enter for the next");
    else
        pen_printf(&frame->note, INK_ALERT, " %s ", error.text);
}

static void put_cursor(struct inspector *ui, int column, int row)
{
    ui->draft.column = int_clamp(column, 1 - BODY_SIDE, BODY_SIDE - 1);
    ui->draft.row = int_clamp(row, 1 - BODY_SIDE, BODY_SIDE - 1);
}

static void move(struct inspector *ui, int across, int down)
{
    put_cursor(ui, ui->draft.column + int_clamp(across, -3, 3),
               ui->draft.row + int_clamp(down, -4, 4));
}

/* Goes round the kinds of cell, and then to none. */
static void enter(struct inspector *ui)
{
    const struct body body = draft_body(ui);
    const char letter = site_at(&body, ui->draft.column, ui->draft.row);
    int next = 0;

    for (int i = 0; i < count_kinds(&body); i++)
        if (body.kinds[i].ascii == letter)
            next = i + 1;
    draft_put_cell(ui, (char)(next < count_kinds(&body) ? body.kinds[next].ascii : BODY_EMPTY));
}

static void point(struct inspector *ui, int x, int y, uint32_t input)
{
    const struct body body = draft_body(ui);
    const struct lattice lattice = place_lattice(ui, &body);
    const int row = (int)floor((double)(y - lattice.y) / lattice.pitch);
    const int column =
        (int)floor((double)(x - lattice.x - widget_site_x(0, row)) / BODY_PITCH + 0.5);

    if (input == INPUT_CLICK && column == ui->draft.column && row == ui->draft.row)
        enter(ui);
    else if (input == INPUT_CLICK)
        put_cursor(ui, column, row);
}

const struct pane body_pane = { .draw = draw, .move = move, .point = point, .enter = enter };
