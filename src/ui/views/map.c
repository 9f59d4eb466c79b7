/* The map, with the species, a plot, and the selected creature or else the legend. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

/* Below this many columns the map takes the whole height, and all else shares a narrow side. */
enum { ROOMY_WINDOW = 100, NARROW_SIDE = 26, NARROW_PLOT = 12 };

/* The side holds the species and the plot, or else the selected creature. A pane that has no place
 * there appears when Tab reaches it. */
static struct tiling tile_narrow(struct session *session, struct rect area)
{
    const struct layout *layout = &session->layout;
    const bool selected = session->selection.organism.id != 0;
    struct rect side = cut_right(&area, NARROW_SIDE);
    struct tiling tiling = { .tiles = { { &map_pane, area },
                                        { .type = &species_pane },
                                        { .type = selected ? &creature_pane : &tips_pane },
                                        { .type = &plot_pane } } };
    const int list =
        species_list_height(session_world(session), 2, int_max(side.height - NARROW_PLOT, 5));
    const bool details =
        selected ? !layout_has_focus(layout, &plot_pane) : layout_has_focus(layout, &tips_pane);

    if (selected && details && !layout_has_focus(layout, &species_pane)) {
        tiling.tiles[2].outline = side;
        return tiling;
    }
    tiling.tiles[details ? 2 : 3].outline = cut_bottom(&side, side.height - list);
    tiling.tiles[1].outline = side;
    return tiling;
}

static struct tiling tile(struct session *session, struct rect area)
{
    if (area.width < ROOMY_WINDOW)
        return tile_narrow(session, area);

    const struct world *world = session_world(session);
    const bool selected = session->selection.organism.id != 0;
    struct rect side = cut_right(&area, int_clamp(area.width * 35 / 100, 30, 58));
    const int least_plot = int_clamp(area.height * 3 / 10, 9, 13);
    const struct rect plot =
        cut_bottom(&area, int_clamp(area.height - map_height(world, area.width), least_plot,
                                    area.height * 2 / 5));
    const struct rect details = cut_bottom(
        &side,
        side.height - species_list_height(world, 2, side.height * (selected ? 25 : 50) / 100));

    return (struct tiling){ .tiles = { { &map_pane, area },
                                       { &species_pane, side },
                                       { selected ? &creature_pane : &tips_pane, details },
                                       { &plot_pane, plot } } };
}

const struct view map_view = { .name = "Map", .tile = tile, .numbered = true };
