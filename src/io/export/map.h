/* The whole map, as text or as a PNG picture. */
#ifndef IO_EXPORT_MAP_H
#define IO_EXPORT_MAP_H

#include "engine/view/layer_view.h"

enum { MAP_MAX_SIDE = 8192 };

struct map_request {
    const char *layer; /* NULL is the first. */
    int64_t width;     /* In characters or pixels; 0 suits the world. */
    bool picture, ascii;
    bool bare; /* The ground alone. */
};

/* Holds a colour for each pixel of a picture, or a character for each cell of a text. */
struct map_raster {
    const struct map_request *request;
    struct extent extent;
    int64_t width, height;
    double per_x, per_y; /* Cells in a unit of length. */
    uint32_t *cells;     /* Made by the first drawing. Free it. */
};

bool map_find_layer(const struct world *world, const char *name, struct map_layer *which,
                    struct error *error);
struct map_raster map_raster_for(const struct world *world, const struct map_request *request);
bool map_raster_draw(struct map_raster *raster, const struct layer_view *view, struct error *error);
/* A map has no key, so this says what the ends of a ramp are if they depend on the world. */
void map_describe_ramp(const struct map_raster *raster, const struct layer_view *view,
                       struct buffer *remark);
bool map_write(const struct world *world, const struct map_request *request, struct buffer *bytes,
               struct buffer *remark, struct error *error);

#endif
