/* The table of species, with the profile and the range of the selected one. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct world *world = session_world(session);
    struct tiling tiling = { .tiles = { { .type = &species_table_pane },
                                        { .type = &profile_pane },
                                        { .type = &range_map_pane } } };

    if (area.width >= WIDE_WINDOW)
        return tile_with_sidebar(tiling, world, area,
                                 species_list_height(world, 3, area.height * 2 / 5), true);
    tiling.tiles[1].outline =
        cut_bottom(&area, area.height - species_list_height(world, 3, area.height / 2));
    tiling.tiles[2].outline = cut_right(&tiling.tiles[1].outline, area.width * 45 / 100);
    tiling.tiles[0].outline = area;
    return tiling;
}

const struct view species_view = {
    .name = "Species", .tile = tile, .numbered = true, .by_species = true
};
