/* The genome editor, with a map on which to choose where to release the result. */
#include "ui/panes/genome_editor.h"
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct tiling with_body = {
        .tiles = { { .type = &body_pane }, { .type = &editor_pane }, { .type = &release_map_pane } }
    };

    if (editor_has_body(session))
        return tile_with_sidebar(with_body, session_world(session), area, area.height, true);

    const struct rect map = cut_right(&area, area.width - int_min(area.width * 3 / 5, 100));

    return (struct tiling){ .tiles = { { &editor_pane, area }, { &release_map_pane, map } } };
}

const struct view editor_view = { .name = "Editor", .tile = tile, .on_open = editor_open };
