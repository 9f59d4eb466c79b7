/* The help, with the legend of the map. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const bool narrow = area.width < WIDE_WINDOW;
    const struct rect legend = cut_right(&area, int_min(area.width / 4, 36));

    (void)session;
    return (struct tiling){ .tiles = { { &help_pane, area }, { &legend_pane, legend } },
                            .one_at_a_time = narrow };
}

const struct view help_view = { .name = "Help", .tile = tile };
