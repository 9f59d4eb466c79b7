/* The genes that are changing fastest, above the selected one's distribution through time. */
#include "ui/panes/panes.h"
#include "ui/views/tiles.h"

static struct tiling tile(struct session *session, struct rect area)
{
    struct rect bands = cut_bottom(&area, int_min(area.height * 48 / 100, 22));
    const struct rect population = cut_right(&bands, bands.width / 2);

    (void)session;
    return (struct tiling){ .tiles = { { &changes_pane, area },
                                       { &species_band_pane, bands },
                                       { &population_band_pane, population } } };
}

const struct view change_view = {
    .name = "Change", .tile = tile, .numbered = true, .by_species = true
};
