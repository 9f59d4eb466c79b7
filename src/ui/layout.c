#include "ui/layout.h"

#include <string.h>

#include "base/maths.h"
#include "ui/bars.h"
#include "ui/choice.h"
#include "ui/panes/pane.h"
#include "ui/views.h"

enum { NARROW = 70, LOW = 18 };

bool layout_is_small(const struct inspector *ui)
{
    return ui->canvas.width < NARROW || ui->canvas.height < LOW;
}

static struct rect cut_right(struct rect *rest, int width)
{
    rest->width -= width;
    return (struct rect){ rest->x + rest->width, rest->y, width, rest->height };
}

static struct rect cut_bottom(struct rect *rest, int height)
{
    rest->height -= height;
    return (struct rect){ rest->x, rest->y + rest->height, rest->width, height };
}

/* The height of a pane of this width in which the whole world has its true shape. */
static int map_height(const struct inspector *ui, int width)
{
    const struct extent extent = world_extent(inspector_world(ui));

    return 3 + (int)maths_min((width - 2) * extent.height / extent.width / 2, 1000);
}

/* The extinct are counted too, so that the panes do not shift as species come and go. */
static int species_lines(const struct inspector *ui, int most)
{
    const int frame = ui->view == VIEW_SPECIES ? 3 : 2;

    return int_min(int_max((int)inspector_world(ui)->lineage.rows.count, 2) + frame, most);
}

static void arrange_map(const struct inspector *ui, struct rect rest, struct rect *frames)
{
    struct rect side = cut_right(&rest, int_clamp(rest.width * 35 / 100, 30, 58));
    const int least_plot = int_clamp(rest.height / 4, 6, 11);

    frames[PANE_PLOT] = cut_bottom(&rest, int_clamp(rest.height - map_height(ui, rest.width),
                                                    least_plot, rest.height * 2 / 5));
    frames[PANE_MAP] = rest;
    frames[ui->chosen.id ? PANE_CREATURE : PANE_KEY] = cut_bottom(
        &side, side.height - species_lines(ui, side.height * (ui->chosen.id ? 36 : 50) / 100));
    frames[PANE_SPECIES] = side;
}

/* About how many lines the main pane of a view would like. */
static int wanted_lines(const struct inspector *ui, int height)
{
    const struct sheet *sheet = &ui->chosen.sheet;
    int lines = sheet->cell_count ? 20 : 10;

    if (ui->view == VIEW_SPECIES)
        return species_lines(ui, height * 2 / 5);
    if (ui->view != VIEW_GENOME)
        return height;
    for (size_t i = 0; i < sheet->item_count; i++)
        lines += sheet->items[i].section == SHEET_GENOME;
    return lines;
}

/* A main pane with a sheet at its right, and the map below whichever has the room. */
static void arrange_beside(const struct inspector *ui, struct round round, struct rect rest,
                           struct rect *frames)
{
    struct rect side = cut_right(&rest, int_clamp(rest.width * 34 / 100, 32, 64));
    const int spare = rest.height - wanted_lines(ui, rest.height);

    if (spare >= 10)
        frames[PANE_MAP] = cut_bottom(&rest, spare);
    else if (round.count > 2 &&
             (rest.height >= 28 || ui->view != VIEW_GENOME || ui->focus == PANE_MAP))
        frames[PANE_MAP] =
            cut_bottom(&side, int_min(map_height(ui, side.width), side.height * 42 / 100));
    frames[round.panes[0]] = rest;
    frames[round.panes[1]] = side;
}

static void arrange(const struct inspector *ui, struct round round, struct rect rest,
                    struct rect *frames)
{
    const bool wide = rest.width >= 120;

    if (layout_is_small(ui) || (!wide && (ui->view == VIEW_HELP || ui->view == VIEW_TREE))) {
        frames[ui->focus] = rest;
    } else if (ui->view == VIEW_MAP) {
        arrange_map(ui, rest, frames);
    } else if (ui->view == VIEW_SPECIES && !wide) {
        frames[PANE_PROFILE] = cut_bottom(&rest, rest.height - species_lines(ui, rest.height / 2));
        frames[PANE_MAP] = cut_right(&frames[PANE_PROFILE], rest.width * 45 / 100);
        frames[PANE_SPECIES] = rest;
    } else if (ui->view == VIEW_PLOTS) {
        frames[PANE_PLOT] = cut_right(&rest, rest.width - int_clamp(rest.width / 4, 24, 46));
        frames[PANE_SERIES] = rest;
    } else if (ui->view == VIEW_LOG || ui->view == VIEW_PARAMETERS) {
        if (rest.height >= 28 || ui->view == VIEW_LOG || ui->focus == PANE_PLOT)
            frames[PANE_PLOT] = cut_bottom(&rest, int_clamp(rest.height * 3 / 10, 6, 14));
        frames[round.panes[0]] = rest;
    } else if (ui->view == VIEW_HELP) {
        frames[PANE_KEY] = cut_right(&rest, int_min(rest.width / 4, 36));
        frames[PANE_HELP] = rest;
    } else if (ui->view == VIEW_EDITOR && round.count == 2) {
        frames[PANE_MAP] = cut_right(&rest, rest.width - int_min(rest.width * 3 / 5, 100));
        frames[PANE_DRAFT] = rest;
    } else {
        arrange_beside(ui, round, rest, frames);
    }
}

void layout_draw(struct inspector *ui)
{
    const struct rect screen = terminal_area(ui->terminal);
    struct rect frames[PANE_COUNT] = { { 0 } };
    bool has_focus = false;

    choice_refresh(ui);

    const struct round round = views_panes(ui, ui->view);

    for (int i = 0; i < round.count; i++)
        has_focus |= round.panes[i] == ui->focus;
    if (!has_focus)
        ui->focus = round.panes[0];
    canvas_reset(&ui->canvas, screen.width, screen.height);
    ui->button_count = 0;

    const int top = bars_draw_top(ui);

    arrange(ui, round, (struct rect){ 0, top, screen.width, screen.height - top - 1 }, frames);
    memset(ui->areas, 0, sizeof ui->areas);
    /* A list goes before the panes that show what is chosen in it, and the map before its key. */
    for (int i = 0; i < round.count; i++)
        if (frames[round.panes[i]].width > 0)
            pane_draw(ui, round.panes[i], frames[round.panes[i]]);
    bars_draw_foot(ui);
}
