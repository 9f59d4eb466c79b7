#include "engine/raster.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

bool raster_create(struct raster_map *map, int64_t columns, int64_t rows, struct error *error)
{
    *map = (struct raster_map){ .cell_width = 1, .cell_height = 1 };
    if (columns < 1 || rows < 1)
        return error_input(error, "the map has no cells");
    if (columns > RASTER_MAX_SIDE || rows > RASTER_MAX_SIDE || columns * rows > RASTER_MAX_CELLS)
        return error_input(error,
                           "a map of %" PRId64 " by %" PRId64
                           " cells is too large; shrink it to at "
                           "most %d cells, and %d along a side",
                           columns, rows, RASTER_MAX_CELLS, RASTER_MAX_SIDE);
    map->values = malloc((size_t)(columns * rows) * sizeof *map->values);
    if (!map->values)
        return error_failure(error, "no memory for a map of %" PRId64 " by %" PRId64 " cells",
                             columns, rows);
    map->columns = (int32_t)columns;
    map->rows = (int32_t)rows;
    for (size_t cell = 0; cell < raster_cell_count(map); cell++)
        map->values[cell] = NAN;
    return true;
}

void raster_copy(struct raster_map *to, const struct raster_map *from)
{
    *to = *from;
    to->values = memory_copy(from->values, raster_cell_count(from) * sizeof *from->values);
}

void raster_free(struct raster_map *map)
{
    free(map->values);
    *map = (struct raster_map){ 0 };
}

bool raster_is_in_degrees(const struct raster_map *map)
{
    /* A grid whose cells are centred on the poles reaches half a cell beyond them. */
    const double slack = maths_min(maths_max(map->cell_width, map->cell_height), 5);
    const double span = map->columns * map->cell_width;

    return (map->west != 0 || map->south != 0) && fabs(map->west) <= 360 + slack &&
           span <= 360 + 2 * slack && map->south >= -90 - slack &&
           map->south + map->rows * map->cell_height <= 90 + slack;
}

/*
 * The stretch of old cells that makes a new one, along one axis. It is never shorter than one old
 * cell, and a mean over exactly one cell's length is a linear interpolation.
 */
struct window {
    double from, to;
};

static struct window window_of(int32_t index, int32_t new_count, int32_t old_count)
{
    const double scale = (double)old_count / new_count;
    const double middle = (index + 0.5) * scale, half = maths_max(scale, 1) / 2;

    return (struct window){ maths_max(middle - half, 0), maths_min(middle + half, old_count) };
}

static double overlap(struct window window, int32_t cell)
{
    return maths_min(window.to, cell + 1) - maths_max(window.from, cell);
}

struct weighted_mean {
    double sum, weight;
};

static float resample_cell(const struct raster_map *map, bool has_shore, struct window across,
                           struct window down)
{
    struct weighted_mean land = { 0 }, sea = { 0 };
    double missing = 0;

    for (int32_t y = (int32_t)down.from; y < down.to; y++) {
        for (int32_t x = (int32_t)across.from; x < across.to; x++) {
            const double value = map->values[(size_t)y * (size_t)map->columns + (size_t)x];
            const double weight = overlap(across, x) * overlap(down, y);
            struct weighted_mean *mean = has_shore && value <= 0 ? &sea : &land;

            if (isnan(value)) {
                missing += weight;
            } else {
                mean->sum += weight * value;
                mean->weight += weight;
            }
        }
    }
    if (land.weight >= sea.weight + missing)
        return (float)(land.sum / land.weight);
    return sea.weight > 0 ? (float)(sea.sum / sea.weight) : NAN;
}

void raster_resample(const struct raster_map *map, bool has_shore, int32_t columns, int32_t rows,
                     float *values)
{
    for (int32_t y = 0; y < rows; y++) {
        const struct window down = window_of(y, rows, map->rows);

        for (int32_t x = 0; x < columns; x++)
            *values++ = resample_cell(map, has_shore, window_of(x, columns, map->columns), down);
    }
}
