#include "ui/views/tiles.h"

#include "base/maths.h"

struct rect cut_right(struct rect *rest, int width)
{
    rest->width -= width;
    return (struct rect){ rest->x + rest->width, rest->y, width, rest->height };
}

struct rect cut_bottom(struct rect *rest, int height)
{
    rest->height -= height;
    return (struct rect){ rest->x, rest->y + rest->height, rest->width, height };
}

int map_height(const struct world *world, int width)
{
    const struct extent extent = world_extent(world);

    return 3 + (int)maths_min((width - 2) * extent.height / extent.width / 2, 1000);
}

/* The extinct are counted too, so that the panes do not shift as species come and go. */
int species_list_height(const struct world *world, int margin, int most)
{
    return int_min(int_max((int)world->lineage.rows.count, 2) + margin, most);
}

int footer_plot_height(struct rect area)
{
    return int_clamp(area.height * 3 / 10, 6, 14);
}

struct tiling tile_with_sidebar(struct tiling tiling, const struct world *world, struct rect area,
                                int wanted, bool map_fits_beside)
{
    struct rect side = cut_right(&area, int_clamp(area.width * 34 / 100, 32, 64));
    const int spare = area.height - wanted;

    if (spare >= 10)
        tiling.tiles[2].outline = cut_bottom(&area, spare);
    else if (map_fits_beside)
        tiling.tiles[2].outline =
            cut_bottom(&side, int_min(map_height(world, side.width), side.height * 42 / 100));
    tiling.tiles[0].outline = area;
    tiling.tiles[1].outline = side;
    return tiling;
}
