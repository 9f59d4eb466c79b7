/* A map while it is being drawn. Each cell is two square pixels, with perhaps a glyph in front. */
#ifndef UI_MAP_RASTER_H
#define UI_MAP_RASTER_H

#include "ui/draw/canvas.h"
#include "ui/map/camera.h"
#include "ui/map/image.h"

/* Where two things share a cell, the higher priority is drawn, and then the lower id. */
struct z_order {
    int priority;
    uint64_t id;
};

enum {
    PRIORITY_GROUND,
    PRIORITY_SCENERY,
    PRIORITY_ROOTED,
    PRIORITY_MOVING,
    PRIORITY_HIGHLIGHTED = 8,
    PRIORITY_SELECTED = 32
};

/* It stands for black or white, whichever contrasts with the pixels that end up behind it. */
enum { FG_CONTRAST = 1 << 30 };

struct raster_cell {
    uint32_t pixels[2];
    struct z_order pixel_z[2], glyph_z;
    uint32_t glyph, fg;
    int crowds[2]; /* How many animals of a crowd are in each pixel. */
    bool moving;   /* The glyph is an animal's. */
};

struct raster {
    const struct world *world;
    const struct camera *camera;
    const struct canvas *canvas;
    struct render_options options;
    struct layer_view layer;
    struct map_image *image;
    struct raster_cell *cells;
};

/* A shape, placed on the picture. */
struct sprite {
    double column, row;
    double wide, high; /* Its radius, in cells. */
    uint32_t glyph, colour, rim;
    struct z_order z;
    uint32_t species;
    bool moving;
};

/* The colour of an animal whose species is not the highlighted one. */
enum { DIMMED_COLOUR = 0x626262 };

bool z_order_covers(struct z_order z, struct z_order held);
/* Returns NULL outside the picture. */
struct raster_cell *raster_cell_at(const struct raster *raster, double column, double row);
void raster_put_glyph(const struct raster *raster, const struct sprite *sprite, double column,
                      double row);
/* Where there are too few colours for pixels, it puts the sprite's glyph. */
void raster_put_pixel(const struct raster *raster, const struct sprite *sprite, double column,
                      double row, uint32_t colour);

#endif
