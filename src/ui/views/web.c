/* The food web: its species by level, the links of the selected one, and a diagram. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const int lines = (int)session_world(session)->lineage.living_count;
    struct tiling tiling = {
        .tiles = { { .type = &web_pane }, { .type = &links_pane }, { .type = &web_diagram_pane } }
    };

    if (area.width >= WIDE_WINDOW)
        tiling.tiles[2].outline = cut_right(&area, area.width - int_max(area.width / 2, 76));
    /* The height goes in steps, so that the panes seldom shift as species come and go. */
    tiling.tiles[1].outline =
        cut_bottom(&area, area.height - int_min(lines / 4 * 4 + 7, area.height * 62 / 100));
    if (!tiling.tiles[2].outline.width && layout_has_focus(&session->layout, &web_diagram_pane))
        tiling.tiles[2].outline = area;
    else
        tiling.tiles[0].outline = area;
    return tiling;
}

const struct view web_view = { .name = "Web", .tile = tile, .numbered = true, .by_species = true };
