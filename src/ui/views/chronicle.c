/* The chronicle, above a plot of the whole run that marks the selected entry. */
#include "ui/panes/chronicle.h"
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

enum { ROOM_FOR_PLOT = 30 };

static struct tiling tile(struct session *session, struct rect area)
{
    const struct rect plot =
        cut_bottom(&area, area.height > ROOM_FOR_PLOT ? footer_plot_height(area) : 0);

    (void)session;
    return (struct tiling){ .tiles = { { &chronicle_pane, area }, { &timeline_pane, plot } } };
}

const struct view chronicle_view = { .name = "Chronicle",
                                     .tile = tile,
                                     .on_open = chronicle_on_open };
