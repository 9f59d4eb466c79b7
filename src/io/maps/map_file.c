#include "io/maps/map_file.h"

#include <math.h>
#include <string.h>

#include "engine/scenario_maps.h"
#include "io/file.h"
#include "io/maps/ascii_grid.h"
#include "io/maps/grey_png.h"
#include "io/maps/tile_csv.h"

enum { MAP_FILE_LIMIT = 512 << 20 };

static bool starts_with(const char *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool read_any_form(const char *bytes, size_t size, const struct map_def *def,
                          struct raster_map *map, struct error *error)
{
    static const char byte_order_mark[] = "\ufeff";

    if (starts_with(bytes, size, "\x89PNG"))
        return grey_png_read(bytes, size, map, error);
    if (starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff"))
        return error_input(error, "the file is UTF-16; convert it with iconv -f UTF-16 -t UTF-8");
    if (memchr(bytes, '\0', size))
        return error_input(error, "this is not a PNG, an ESRI ASCII grid or a CSV of tiles; "
                                  "gdal_translate -of AAIGrid converts a GeoTIFF and most others");
    if (starts_with(bytes, size, byte_order_mark))
        bytes += strlen(byte_order_mark);
    if (ascii_grid_recognise(bytes))
        return ascii_grid_read(bytes, map, error);
    return tile_csv_read(bytes, def->column, map, error);
}

static bool has_a_value(const struct raster_map *map, struct error *error)
{
    for (size_t cell = 0; cell < raster_cell_count(map); cell++)
        if (!isnan(map->values[cell]))
            return true;
    return error_input(error, "every cell of the map is missing");
}

bool map_read(const char *bytes, size_t size, const struct map_def *def, struct raster_map *map,
              struct error *error)
{
    *map = (struct raster_map){ 0 };
    if (read_any_form(bytes, size, def, map, error) && has_a_value(map, error) &&
        map_check_range(map, def, error))
        return true;
    raster_free(map);
    return false;
}

bool map_load(const char *path, const struct map_def *def, struct raster_map *map,
              struct error *error)
{
    struct buffer bytes = { 0 };
    const bool done = file_read(path, MAP_FILE_LIMIT, &bytes, error) &&
                      (map_read(buffer_text(&bytes), bytes.size, def, map, error) ||
                       error_prefix(error, "%s: ", path));

    buffer_free(&bytes);
    return done;
}
