#include "ui/map/raster.h"

#include "ui/draw/widgets.h"

bool z_order_covers(struct z_order z, struct z_order held)
{
    return z.priority > held.priority || (z.priority == held.priority && z.id <= held.id);
}

struct raster_cell *raster_cell_at(const struct raster *raster, double column, double row)
{
    const struct camera *camera = raster->camera;

    if (!(column >= 0 && row >= 0 && column < camera->width && row < camera->height))
        return NULL;
    return &raster->cells[(int)row * camera->width + (int)column];
}

void raster_put_glyph(const struct raster *raster, const struct sprite *sprite, double column,
                      double row)
{
    struct raster_cell *cell = raster_cell_at(raster, column, row);

    if (!cell || !z_order_covers(sprite->z, cell->glyph_z))
        return;
    cell->glyph_z = sprite->z;
    cell->glyph = sprite->glyph;
    cell->fg = sprite->moving ? legible_colour(sprite->colour) : sprite->colour;
    if (!sprite->moving && raster->canvas->rich && colour_lightness(cell->pixels[0]) > 0.5)
        cell->fg = colour_blend(cell->fg, 0, 0.55);
    cell->moving = sprite->moving;
}

void raster_put_pixel(const struct raster *raster, const struct sprite *sprite, double column,
                      double row, uint32_t colour)
{
    struct raster_cell *cell = raster_cell_at(raster, column, row);

    if (!raster->canvas->rich) {
        raster_put_glyph(raster, sprite, column, row);
    } else if (cell && z_order_covers(sprite->z, cell->pixel_z[(int)(2 * row) % 2])) {
        cell->pixel_z[(int)(2 * row) % 2] = sprite->z;
        cell->pixels[(int)(2 * row) % 2] = colour;
    }
}
