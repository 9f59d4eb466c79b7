/* libpng's simplified reader would correct the gamma, and so change the numbers. */
#include "io/maps/grey_png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct reading {
    const uint8_t *next;
    size_t left;
    uint8_t *pixels;
    struct error *error;
};

static void give_bytes(png_structp png, png_bytep to, size_t size)
{
    struct reading *reading = png_get_io_ptr(png);

    if (size > reading->left)
        png_error(png, "it is cut short");
    memcpy(to, reading->next, size);
    reading->next += size;
    reading->left -= size;
}

static void on_error(png_structp png, png_const_charp cause)
{
    const struct reading *reading = png_get_error_ptr(png);

    error_report(reading->error, EXIT_BAD_INPUT, "", "the PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

/* Warnings concern colour profiles and other chunks that do not change the numbers. */
static void on_warning(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static unsigned channel(const uint8_t *pixel, size_t index)
{
    return (unsigned)pixel[2 * index] << 8 | pixel[2 * index + 1];
}

/* Pixels have 16 bits a channel: grey, or red, green and blue; and then perhaps alpha. */
static bool take_row(const uint8_t *pixel, size_t channels, int32_t y, struct raster_map *map,
                     struct error *error)
{
    for (int32_t x = 0; x < map->columns; x++, pixel += 2 * channels) {
        const unsigned shade = channel(pixel, 0);

        if (channels % 2 == 0 && channel(pixel, channels - 1) == 0)
            continue;
        if (channels >= 3 && (channel(pixel, 1) != shade || channel(pixel, 2) != shade))
            return error_input(error,
                               "the picture has colour at x %d, y %d; save it in shades of grey, "
                               "with black lowest and white highest",
                               x, y);
        map->values[(size_t)y * (size_t)map->columns + (size_t)x] = (float)shade;
    }
    return true;
}

static bool decode(png_structp png, png_infop info, struct reading *reading, struct raster_map *map)
{
    png_set_read_fn(png, reading, give_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    if (!raster_create(map, png_get_image_width(png, info), png_get_image_height(png, info),
                       reading->error))
        return false;
    map->is_grey = true;
    png_set_expand_16(png);

    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    /* An interlaced picture comes in passes, and so is kept whole. Any other needs one row. */
    const size_t row_size = png_get_rowbytes(png, info), stride = passes > 1 ? row_size : 0;
    reading->pixels = memory_zeroed(row_size + stride * (size_t)map->rows, 1);
    for (int pass = 1; pass <= passes; pass++) {
        for (int32_t y = 0; y < map->rows; y++) {
            uint8_t *row = reading->pixels + stride * (size_t)y;

            png_read_row(png, row, NULL);
            if (pass == passes &&
                !take_row(row, png_get_channels(png, info), y, map, reading->error))
                return false;
        }
    }
    return true;
}

static bool decode_or_catch(png_structp png, png_infop info, struct reading *reading,
                            struct raster_map *map)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return decode(png, info, reading, map);
}

bool grey_png_read(const void *bytes, size_t size, struct raster_map *map, struct error *error)
{
    struct reading reading = { .next = bytes, .left = size, .error = error };
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_error, on_warning);
    png_infop info = png_create_info_struct(png);

    if (!info)
        memory_exhausted();
    const bool done = decode_or_catch(png, info, &reading, map);
    png_destroy_read_struct(&png, &info, NULL);
    free(reading.pixels);
    return done;
}
