/* A large plot, and the list of the series that it can show. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct tile plot = { &large_plot_pane,
                               cut_right(&area, area.width - int_clamp(area.width / 4, 24, 46)) };
    const struct tile list = { &series_pane, area };

    /* Where only one pane fits, the plot is the one to see first. */
    if (session->layout.small)
        return (struct tiling){ .tiles = { plot, list } };
    return (struct tiling){ .tiles = { list, plot } };
}

const struct view plots_view = { .name = "Plots", .tile = tile, .numbered = true };
