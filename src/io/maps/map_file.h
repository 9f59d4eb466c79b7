/* Reads the maps that users bring, and writes the one form in which biotope carries them. */
#ifndef IO_MAPS_MAP_FILE_H
#define IO_MAPS_MAP_FILE_H

#include "engine/params/params.h"
#include "engine/raster.h"

/* Reads a map of any of the three forms, which it tells apart by content. `bytes` are followed by a
 * NUL. On failure there is nothing to free. */
bool map_read(const char *bytes, size_t size, const struct map_def *def, struct raster_map *map,
              struct error *error);
/* The same from a file, whose path it puts before any error. */
bool map_load(const char *path, const struct map_def *def, struct raster_map *map,
              struct error *error);

#endif
