/* A map that is accepted is resampled, and written in the form that saves carry. */
#include <stdlib.h>

#include "io/maps/ascii_grid.h"
#include "io/maps/map_file.h"

enum { COLUMNS = 5, ROWS = 3, MOST_WRITTEN = 4096 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct map_def relief = { .column = "h", .unit = "m", .min = -9000, .max = 70000 };
    struct buffer text = { 0 };
    struct raster_map map, again;
    struct error error;

    buffer_add(&text, bytes, size);
    if (map_read(buffer_text(&text), size, &relief, &map, &error) &&
        raster_cell_count(&map) <= MOST_WRITTEN) {
        float values[COLUMNS * ROWS];

        raster_resample(&map, size % 2, COLUMNS, ROWS, values);
        buffer_clear(&text);
        ascii_grid_write(&map, &text);
        if (!map_read(text.data, text.size, &relief, &again, &error))
            abort();
        raster_free(&again);
    }
    raster_free(&map);
    buffer_free(&text);
    return 0;
}
