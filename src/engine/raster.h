/* A map that a user brings: a grid of numbers, a row after a row from the north-west. */
#ifndef ENGINE_RASTER_H
#define ENGINE_RASTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* The largest that is read. */
enum { RASTER_MAX_SIDE = 32768, RASTER_MAX_CELLS = 1 << 26 };

/* No height, temperature or rainfall is larger, in any usual unit. */
#define RASTER_MAX_VALUE 1e6
#define RASTER_WHITE 65535.0

struct raster_map {
    int32_t columns, rows;
    /* Its lower left corner and the size of a cell, in the file's own units. Where the file does
     * not say, the corner is 0, 0 and a cell is 1 by 1. */
    double west, south, cell_width, cell_height;
    bool is_grey;  /* The values are shades, from 0 for black to RASTER_WHITE. */
    float *values; /* NaN where a cell is missing. */
};

/* With every cell missing. It refuses a size that is out of range before it takes any memory. */
bool raster_create(struct raster_map *map, int64_t columns, int64_t rows, struct error *error);
void raster_copy(struct raster_map *to, const struct raster_map *from);
void raster_free(struct raster_map *map);

/* Whether its corner and cells are given in degrees of longitude and latitude. */
bool raster_is_in_degrees(const struct raster_map *map);

/*
 * Writes `columns` x `rows` values that cover the same ground: a mean by area where the new cells
 * are larger, and interpolated where they are smaller. A new cell is missing if most of it is.
 * With `has_shore`, values up to 0 and missing cells are sea. A new cell is then land if half of it
 * is, and takes its value from its land alone or from its sea alone.
 */
void raster_resample(const struct raster_map *map, bool has_shore, int32_t columns, int32_t rows,
                     float *values);

static inline size_t raster_cell_count(const struct raster_map *map)
{
    return (size_t)map->columns * (size_t)map->rows;
}

#endif
