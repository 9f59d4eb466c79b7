/* The whole map, as text or as a PNG picture. */
#ifndef IO_EXPORT_MAP_H
#define IO_EXPORT_MAP_H

#include "engine/world.h"

enum { MAP_MAX_SIDE = 8192 };

struct map_request {
    const char *layer; /* NULL is the first. */
    int64_t width;     /* In characters or pixels; 0 suits the world. */
    bool png, ascii;
    bool bare; /* The ground alone. */
};

const struct layer *map_find_layer(const struct model *model, const char *name,
                                   struct error *error);
bool map_write(const struct world *world, const struct map_request *request, struct buffer *bytes,
               struct error *error);

#endif
