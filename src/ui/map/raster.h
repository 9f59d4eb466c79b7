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
    int crowds[2]; /* How many of the highlighted species are in each pixel. */
    bool moving;   /* The glyph is an animal's. */
};

struct raster {
    const struct world *world;
    const struct camera *camera;
    const struct canvas *canvas;
    struct render_options options;
    struct map_image *image;
    struct raster_cell *cells;
};

/* Tells whether the ground is grey, so that the colours of the organisms stand out. */
static inline bool raster_mutes_ground(const struct raster *raster)
{
    return raster->options.layer.kind != LAYER_GROUND || raster->options.highlighted_species;
}

#endif
