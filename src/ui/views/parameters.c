/* The world's parameters, above a plot where there is room for one. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    struct rect plot = { 0 };

    if (area.height >= TALL_AREA || layout_has_focus(&session->layout, &plot_pane))
        plot = cut_bottom(&area, footer_plot_height(area));
    return (struct tiling){ .tiles = { { &parameters_pane, area }, { &plot_pane, plot } } };
}

const struct view parameters_view = { .name = "Parameters", .tile = tile };
