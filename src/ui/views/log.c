/* The log, above a plot of the whole run that marks the selected event. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct rect plot = cut_bottom(&area, footer_plot_height(area));

    (void)session;
    return (struct tiling){ .tiles = { { &log_pane, area }, { &timeline_pane, plot } } };
}

const struct view log_view = { .name = "Log", .tile = tile, .numbered = true };
