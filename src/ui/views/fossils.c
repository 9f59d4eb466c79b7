/* The extinct species, with the obituary and the last range of the selected one. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct world *world = session_world(session);
    struct tiling tiling = { .tiles = { { .type = &fossils_pane },
                                        { .type = &profile_pane },
                                        { .type = &range_map_pane } } };

    if (area.width >= WIDE_WINDOW)
        return tile_with_sidebar(tiling, world, area, area.height * 2 / 5, true);
    tiling.tiles[1].outline = cut_bottom(&area, area.height * 65 / 100);
    tiling.tiles[2].outline = cut_right(&tiling.tiles[1].outline, area.width * 42 / 100);
    tiling.tiles[0].outline = area;
    return tiling;
}

const struct view fossils_view = { .name = "Fossils", .tile = tile, .by_species = true };
