/* The genome of the selected creature, with its state and a close-up of it on the map. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    const struct sheet *sheet = &session->selection.organism.sheet;
    const struct tiling tiling = { .tiles = { { .type = &genome_pane },
                                              { .type = &creature_state_pane },
                                              { .type = &close_up_map_pane } } };
    int lines = sheet->cell_count ? 20 : 10;

    for (size_t i = 0; i < sheet->item_count; i++)
        lines += sheet->items[i].section == SHEET_GENOME;
    return tile_with_sidebar(tiling, session_world(session), area, lines,
                             area.height >= TALL_AREA ||
                                 layout_has_focus(&session->layout, &close_up_map_pane));
}

static void on_open(struct session *session)
{
    selection_ensure(&session->selection);
}

const struct view genome_view = {
    .name = "Genome", .tile = tile, .numbered = true, .on_open = on_open
};
