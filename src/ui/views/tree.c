/* The tree of species, with the profile of the selected one. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct tiling tiling = { .tiles = { { .type = &tree_pane }, { .type = &profile_pane } },
                                   .one_at_a_time = area.width < WIDE_WINDOW };

    return tile_with_sidebar(tiling, session_world(session), area, area.height, false);
}

const struct view tree_view = {
    .name = "Tree", .tile = tile, .numbered = true, .by_species = true
};
