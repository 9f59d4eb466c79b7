#include "io/export/map.h"

#include <png.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"

enum { TEXT_WIDTH = 100, PICTURE_SIDE = 1024, CHANNELS = 3 };

/* Holds a colour for each pixel of a picture, or a character for each cell of a text. */
struct raster {
    const struct map_request *request;
    struct extent extent;
    int64_t width, height;
    double per_x, per_y; /* Cells in a unit of length. */
    uint32_t *cells;
};

const struct layer *map_find_layer(const struct model *model, const char *name, struct error *error)
{
    struct suggestion suggestion = { .typed = name };
    struct buffer all = { 0 };

    for (size_t i = 0; i < model->layer_count; i++)
        if (!name || text_same_name(name, model->layers[i].name))
            return &model->layers[i];
    for (size_t i = 0; i < model->layer_count; i++) {
        suggestion_offer(&suggestion, model->layers[i].name);
        buffer_printf(&all, "%s%s", i == 0 ? "it has " : ", ", model->layers[i].name);
    }
    error_report(error, EXIT_BAD_INPUT, "", "%s has no layer \"%s\"; %s", model->name, name,
                 suggestion_phrase(&suggestion, buffer_text(&all)));
    buffer_free(&all);
    return NULL;
}

static void choose_size(struct raster *raster)
{
    const struct map_request *request = raster->request;
    const struct extent extent = raster->extent;
    const double longer = maths_max(extent.width, extent.height);
    double scale = request->png ? PICTURE_SIDE / longer : TEXT_WIDTH / longer;
    double squeeze = request->png ? 1 : 0.5; /* A character is twice as tall as it is wide. */

    if (request->width > 0) {
        scale = (double)request->width / extent.width;
    } else if (extent.tile > 0) {
        scale = (request->png ? ceil(scale * extent.tile) : 1) / extent.tile;
        squeeze = 1;
    }
    scale = maths_min(scale, MAP_MAX_SIDE / longer);
    raster->width = (int64_t)maths_max(1, extent.width * scale + 0.5);
    raster->height = (int64_t)maths_max(1, extent.height * scale * squeeze + 0.5);
    raster->per_x = (double)raster->width / extent.width;
    raster->per_y = (double)raster->height / extent.height;
}

static uint32_t ink_of(const struct raster *raster, const struct look *look, char otherwise)
{
    if (raster->request->png)
        return look->colour;
    if (look->glyph && !raster->request->ascii)
        return look->glyph;
    return (unsigned char)(look->ascii ? look->ascii : otherwise);
}

static void put_pixel(struct raster *raster, double column, double row, uint32_t ink)
{
    const double width = (double)raster->width, height = (double)raster->height;

    column = raster->extent.wraps_x ? maths_wrap(column, width) : column;
    row = raster->extent.wraps_y ? maths_wrap(row, height) : row;
    if (column >= 0 && column < width && row >= 0 && row < height)
        raster->cells[(int64_t)row * raster->width + (int64_t)column] = ink;
}

static void draw_line(struct raster *raster, const struct shape *shape, uint32_t ink)
{
    const double across = (shape->to_x - shape->x) * raster->per_x;
    const double down = (shape->to_y - shape->y) * raster->per_y;
    const int steps = (int)maths_clamp(fabs(across) + fabs(down), 1, 4 * MAP_MAX_SIDE);

    for (int step = 0; step <= steps; step++)
        put_pixel(raster, shape->x * raster->per_x + across * step / steps,
                  shape->y * raster->per_y + down * step / steps, ink);
}

static void draw_round(struct raster *raster, const struct shape *shape, double radius,
                       uint32_t ink)
{
    const double column = shape->x * raster->per_x, row = shape->y * raster->per_y;
    const int across = (int)maths_clamp(radius * raster->per_x + 1, 0, (double)raster->width);
    const int down = (int)maths_clamp(radius * raster->per_y + 1, 0, (double)raster->height);
    const double inner = maths_max(0, radius - 1 / raster->per_y);
    const uint32_t rim = shape->rim && raster->request->png && inner > 0 ? shape->rim : ink;

    for (int j = -down; j <= down; j++) {
        for (int i = -across; i <= across; i++) {
            const double x = floor(column) + i + 0.5, y = floor(row) + j + 0.5;
            const double distance = sqrt(maths_square((x - column) / raster->per_x) +
                                         maths_square((y - row) / raster->per_y));

            if (distance <= radius && distance >= inner)
                put_pixel(raster, x, y, rim);
            else if (distance < inner && shape->kind != SHAPE_RING)
                put_pixel(raster, x, y, ink);
        }
    }
}

static void draw_shape(struct scene *scene, const struct shape *shape)
{
    struct raster *raster = scene->context;
    const uint32_t ink = ink_of(raster, &shape->look, '*');
    const double dot = raster->request->png ? 1.25 * scene->scale : 0;
    const double radius = shape->kind == SHAPE_DOT ? dot : maths_max(shape->radius, dot);

    if (shape->kind == SHAPE_LINE) {
        draw_line(raster, shape, ink);
        return;
    }
    if (shape->kind != SHAPE_RING || radius < scene->scale)
        put_pixel(raster, shape->x * raster->per_x, shape->y * raster->per_y, ink);
    if (radius >= scene->scale)
        draw_round(raster, shape, radius, ink);
}

static void draw_ground(struct raster *raster, const struct world *world, const struct layer *layer)
{
    for (int64_t row = 0; row < raster->height; row++) {
        for (int64_t column = 0; column < raster->width; column++) {
            const struct look look =
                layer_look(layer, world, ((double)column + 0.5) / raster->per_x,
                           ((double)row + 0.5) / raster->per_y);
            raster->cells[row * raster->width + column] = ink_of(raster, &look, ' ');
        }
    }
}

static void write_text(const struct raster *raster, struct buffer *text)
{
    for (int64_t i = 0; i < raster->width * raster->height; i++) {
        char bytes[5];

        buffer_add(text, bytes, text_encode(raster->cells[i], bytes));
        if ((i + 1) % raster->width == 0)
            buffer_add_char(text, '\n');
    }
}

/* This overwrites the raster, because it packs the colours in place. */
static bool write_png(struct raster *raster, struct buffer *bytes, struct error *error)
{
    png_image image = { .version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)raster->width,
                        .height = (png_uint_32)raster->height,
                        .format = PNG_FORMAT_RGB };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *pixels = (uint8_t *)raster->cells;

    for (int64_t i = 0; i < raster->width * raster->height; i++) {
        const uint32_t colour = raster->cells[i];

        for (int channel = 0; channel < CHANNELS; channel++)
            pixels[CHANNELS * i + channel] = (uint8_t)(colour >> (16 - 8 * channel));
    }
    if (!buffer_reserve(bytes, size))
        return error_failure(error, "there is not enough memory for the picture; lower --width");
    if (!png_image_write_to_memory(&image, bytes->data + bytes->size, &size, 0, pixels, 0, NULL))
        return error_failure(error, "cannot make the picture: %s", image.message);
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
    return true;
}

bool map_write(const struct world *world, const struct map_request *request, struct buffer *bytes,
               struct error *error)
{
    const struct layer *layer = map_find_layer(world->model, request->layer, error);
    struct raster raster = { .request = request, .extent = world_extent(world) };
    bool done = true;

    if (!layer)
        return false;
    choose_size(&raster);
    raster.cells = calloc((size_t)(raster.width * raster.height), sizeof *raster.cells);
    if (!raster.cells)
        return error_failure(error, "there is not enough memory for the map; lower --width");
    draw_ground(&raster, world, layer);
    if (!request->bare) {
        struct scene scene = { .scale = 1 / raster.per_x, .draw = draw_shape, .context = &raster };
        scene_draw_world(&scene, world);
    }
    if (request->png)
        done = write_png(&raster, bytes, error);
    else
        write_text(&raster, bytes);
    free(raster.cells);
    return done;
}
