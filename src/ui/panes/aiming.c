#include "ui/panes/aiming.h"

#include <stdlib.h>

#include "base/maths.h"

enum { REACH_COLOUR = 0xff3030 };

#define TINT 0.55

static bool *flag_at(bool *flags, const struct camera *camera, double x, double y)
{
    double column, row;

    camera_project(camera, x, y, &column, &row);
    if (column < 0 || row < 0 || column >= camera->width || row >= camera->height)
        return NULL;
    return &flags[(int)row * camera->width + (int)column];
}

static void flag_place(bool *flags, const struct camera *camera, double x, double y)
{
    bool *flag = flag_at(flags, camera, x, y);

    if (flag)
        *flag = true;
}

static void flag_shape(bool *flags, const struct aim *aim, const struct camera *camera)
{
    const double across = aim->x - aim->start_x, down = aim->y - aim->start_y;
    const int steps = 1 + (int)(2 * (fabs(across) / camera->across + fabs(down) / camera->down));

    for (int i = 0; aim->shape == AIM_LINE && i <= steps; i++)
        flag_place(flags, camera, aim->start_x + across * i / steps,
                   aim->start_y + down * i / steps);
    for (int row = 0; row < camera->height; row++)
        for (int column = 0; column < camera->width; column++) {
            double x, y;

            if (camera_locate(camera, column + 0.5, row + 0.5, &x, &y) &&
                aim_covers(aim, camera->extent, x, y))
                flags[row * camera->width + column] = true;
        }
}

static uint32_t tinted(uint32_t colour)
{
    return colour_blend(colour & COLOUR_BITS, REACH_COLOUR, TINT);
}

/* With few colours the cell is shown in reverse video. */
static void mark(const struct pen *picture, int column, int row)
{
    struct screen_cell *cell = pen_cell(picture, column, row);

    if (!cell)
        return;
    cell->bg = tinted(cell->bg) | BG_MARKED;
    if (cell->glyph == U'▀')
        cell->fg = tinted(cell->fg);
}

size_t aiming_draw_reach(const struct aim *aim, const struct world *world,
                         const struct camera *camera, const struct pen *picture)
{
    bool *flags = memory_zeroed((size_t)camera->width * (size_t)camera->height, sizeof *flags);
    size_t reached = 0;

    flag_shape(flags, aim, camera);
    for (struct organism each = { 0 }; organism_next(world, &each);)
        if (aim_reaches(aim, world, each)) {
            const struct organism_view view = organism_view(world, each);

            reached++;
            if (aim->shape != AIM_DISC && aim->shape != AIM_SQUARE)
                flag_place(flags, camera, view.x, view.y);
        }
    for (int i = 0; i < camera->width * camera->height; i++)
        if (flags[i])
            mark(picture, i % camera->width, i / camera->width);
    free(flags);
    return reached;
}

static void draw_key(struct pen *pen, const char *key, const char *meaning)
{
    pen_printf(pen, FG_ACCENT | FG_BOLD, " %s", key);
    pen_printf(pen, FG_TEXT, " %s ", meaning);
}

static void draw_keys(const struct aim *aim, struct pen *pen)
{
    const bool has_radius = aim->shape == AIM_DISC || aim->shape == AIM_SQUARE;

    draw_key(pen, "Enter", aim->shape == AIM_LINE && !aim->has_start ? "start here" : "act");
    draw_key(pen, "Esc", "cancel");
    if (aim->step > 0)
        draw_key(pen, "+-", "value");
    if (has_radius)
        draw_key(pen, aim->step > 0 ? "[]" : "+-", "size");
    if (aim->shape != AIM_NOWHERE)
        draw_key(pen, "arrows", "aim");
    if (pen_room(pen) > 8)
        draw_key(pen, ":", "type");
}

void aiming_draw_caption(const struct aim *aim, const struct world *world, size_t reached,
                         struct pane *pane)
{
    struct pen *pen = &pane->pen;
    struct buffer action = { 0 };

    aim_write_action(aim, world_extent(world), &action);
    pane_title(pane, "Intervene");
    if (reached > 0)
        pane_remark(&pane->title, "%zu organism%s in reach", reached, reached == 1 ? "" : "s");
    pane_remark(&pane->title, "%s", aim->help);
    pen_move(pen, 0, pen->area.height - 1);
    pen_fill_line(pen, BG_WARM);
    pen_printf(pen, FG_DARK | FG_BOLD, " %s", action.data);
    draw_keys(aim, &pane->note);
    buffer_free(&action);
}
