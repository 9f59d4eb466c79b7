/* A CSV with a row for each tile, as `export tiles` writes it and as a spreadsheet saves it again.
 */
#ifndef IO_MAPS_TILE_CSV_H
#define IO_MAPS_TILE_CSV_H

#include "engine/raster.h"

/* Reads the columns x, y and `column`. The rows must fill a rectangle, in any order. */
bool tile_csv_read(const char *text, const char *column, struct raster_map *map,
                   struct error *error);

#endif
