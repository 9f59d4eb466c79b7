/* The selected creature's biography and family, beside its genome and its state. */
#include "ui/panes/inquiry/life.h"
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

enum { LIFE, FAMILY, GENOME, STATE, MAP };

static struct tiling tile(struct session *session, struct rect area)
{
    const struct layout *layout = &session->layout;
    struct tiling tiling = { .tiles = { [LIFE] = { .type = &life_pane },
                                        [FAMILY] = { .type = &family_pane },
                                        [GENOME] = { .type = &genome_pane },
                                        [STATE] = { .type = &creature_state_pane } } };
    struct tile *tiles = tiling.tiles;

    if (area.width < WIDE_WINDOW || area.height < TALL_AREA) {
        const bool second_page = layout_has_focus(layout, &genome_pane) ||
                                 layout_has_focus(layout, &creature_state_pane);

        tiles[second_page ? STATE : FAMILY].outline = cut_right(&area, second_page ? 32 : 26);
        tiles[second_page ? GENOME : LIFE].outline = area;
        return tiling;
    }
    tiles[STATE].outline = cut_right(&area, area.width / 4);
    tiles[GENOME].outline = cut_right(&area, area.width * 45 / 100);
    tiles[MAP] =
        (struct tile){ &close_up_map_pane, cut_bottom(&tiles[GENOME].outline, area.height / 3) };
    tiles[FAMILY].outline = cut_bottom(&area, area.height / 3);
    tiles[LIFE].outline = area;
    return tiling;
}

const struct view life_view = { .name = "Life", .tile = tile, .on_open = life_on_open };
