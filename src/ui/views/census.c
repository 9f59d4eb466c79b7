/* The list of creatures, with the selected one and a close-up of it. */
#include "ui/panes/inquiry/census.h"
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct tiling tiling = { .tiles = { { .type = &census_pane },
                                              { .type = &creature_state_pane },
                                              { .type = &close_up_map_pane } },
                                   .one_at_a_time = area.width < WIDE_WINDOW };

    return tile_with_sidebar(tiling, session_world(session), area, area.height, true);
}

const struct view census_view = {
    .name = "Census", .tile = tile, .numbered = true, .on_open = census_on_open
};
