/* The map, with the species, a plot, and the selected creature or else the legend. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct world *world = session_world(session);
    const bool selected = session->selection.organism.id != 0;
    struct rect side = cut_right(&area, int_clamp(area.width * 35 / 100, 30, 58));
    const int least_plot = int_clamp(area.height / 4, 6, 11);
    const struct rect plot =
        cut_bottom(&area, int_clamp(area.height - map_height(world, area.width), least_plot,
                                    area.height * 2 / 5));
    const struct rect details = cut_bottom(
        &side,
        side.height - species_list_height(world, 2, side.height * (selected ? 36 : 50) / 100));

    return (struct tiling){ .tiles = { { &map_pane, area },
                                       { &species_pane, side },
                                       { selected ? &creature_pane : &tips_pane, details },
                                       { &plot_pane, plot } } };
}

const struct view map_view = { .name = "Map", .tile = tile, .numbered = true };
