/* Helps the views to divide their area among panes. */
#ifndef UI_VIEWS_TILES_H
#define UI_VIEWS_TILES_H

#include "ui/session/session.h"

/* From this many columns on, a view has room for panes side by side. */
enum { WIDE_WINDOW = 120 };
/* From this many lines on, a view has room for one more pane below. */
enum { TALL_AREA = 28 };

/* Each of these takes a part off `rest`, and returns that part. */
struct rect cut_right(struct rect *rest, int width);
struct rect cut_bottom(struct rect *rest, int height);

/* Returns the height of a map pane of this width in which the world has its true shape. */
int map_height(const struct world *world, int width);
/* Returns the height of a pane that lists the species, with `margin` lines that are not species. */
int species_list_height(const struct world *world, int margin, int most);
/* Returns the height of a plot that stands below a list. */
int footer_plot_height(struct rect area);

/* Places tile 0 on the left and tile 1 on the right. Tile 2, a map, goes below tile 0 if that
 * needs only `wanted` lines and leaves room; otherwise, if `map_fits_beside`, below tile 1. */
struct tiling tile_with_sidebar(struct tiling tiling, const struct world *world, struct rect area,
                                int wanted, bool map_fits_beside);

#endif
