/* ESRI's ASCII grid: a header of names and numbers, then the values from the north-west. */
#ifndef IO_MAPS_ASCII_GRID_H
#define IO_MAPS_ASCII_GRID_H

#include "base/buffer.h"
#include "engine/raster.h"

bool ascii_grid_recognise(const char *text);
bool ascii_grid_read(const char *text, struct raster_map *map, struct error *error);
/* Appends short lines that read back as the same map, if its values have at most seven digits. */
void ascii_grid_write(const struct raster_map *map, struct buffer *text);

#endif
