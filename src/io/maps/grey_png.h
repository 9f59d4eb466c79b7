/* A PNG whose shades of grey are numbers. A wholly transparent pixel is a missing one. */
#ifndef IO_MAPS_GREY_PNG_H
#define IO_MAPS_GREY_PNG_H

#include "engine/raster.h"

bool grey_png_read(const void *bytes, size_t size, struct raster_map *map, struct error *error);

#endif
