#include "io/export/map.h"

#include <png.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"

enum { TEXT_WIDTH = 100, PICTURE_SIDE = 1024, CHANNELS = 3 };

/* The radius of a dot in a picture, in pixels: on the ground, and where the dots are the layer. */
#define SMALL_DOT 1.25
#define LARGE_DOT 1.9

bool map_find_layer(const struct world *world, const char *name, struct map_layer *which,
                    struct error *error)
{
    *which = (struct map_layer){ .kind = LAYER_GROUND };
    return !name || layers_find(world, name, "export layers lists them", which, error);
}

static void choose_size(struct map_raster *raster)
{
    const struct map_request *request = raster->request;
    const struct extent extent = raster->extent;
    const double longer = maths_max(extent.width, extent.height);
    double scale = request->picture ? PICTURE_SIDE / longer : TEXT_WIDTH / longer;
    double squeeze = request->picture ? 1 : 0.5; /* A character is twice as tall as it is wide. */

    if (request->width > 0) {
        scale = (double)request->width / extent.width;
    } else if (extent.tile > 0) {
        scale = (request->picture ? ceil(scale * extent.tile) : 1) / extent.tile;
        squeeze = 1;
    }
    scale = maths_min(scale, MAP_MAX_SIDE / longer);
    raster->width = (int64_t)maths_max(1, extent.width * scale + 0.5);
    raster->height = (int64_t)maths_max(1, extent.height * scale * squeeze + 0.5);
    raster->per_x = (double)raster->width / extent.width;
    raster->per_y = (double)raster->height / extent.height;
}

struct map_raster map_raster_for(const struct world *world, const struct map_request *request)
{
    struct map_raster raster = { .request = request, .extent = world_extent(world) };

    choose_size(&raster);
    return raster;
}

static uint32_t ink_of(const struct map_raster *raster, const struct look *look, char otherwise)
{
    if (raster->request->picture)
        return look->colour;
    if (look->glyph && !raster->request->ascii)
        return look->glyph;
    return (unsigned char)(look->ascii ? look->ascii : otherwise);
}

static void put_pixel(struct map_raster *raster, double column, double row, uint32_t ink)
{
    const double width = (double)raster->width, height = (double)raster->height;

    column = raster->extent.wraps_x ? maths_wrap(column, width) : column;
    row = raster->extent.wraps_y ? maths_wrap(row, height) : row;
    if (column >= 0 && column < width && row >= 0 && row < height)
        raster->cells[(int64_t)row * raster->width + (int64_t)column] = ink;
}

static void draw_line(struct map_raster *raster, const struct shape *shape, uint32_t ink)
{
    const double across = (shape->to_x - shape->x) * raster->per_x;
    const double down = (shape->to_y - shape->y) * raster->per_y;
    const int steps = (int)maths_clamp(fabs(across) + fabs(down), 1, 4 * MAP_MAX_SIDE);

    for (int step = 0; step <= steps; step++)
        put_pixel(raster, shape->x * raster->per_x + across * step / steps,
                  shape->y * raster->per_y + down * step / steps, ink);
}

static void draw_round(struct map_raster *raster, const struct shape *shape, double radius,
                       uint32_t ink)
{
    const double column = shape->x * raster->per_x, row = shape->y * raster->per_y;
    const int across = (int)maths_clamp(radius * raster->per_x + 1, 0, (double)raster->width);
    const int down = (int)maths_clamp(radius * raster->per_y + 1, 0, (double)raster->height);
    const double inner = maths_max(0, radius - 1 / raster->per_y);
    const uint32_t rim = shape->rim && raster->request->picture && inner > 0 ? shape->rim : ink;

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

struct painter {
    struct map_raster *raster;
    const struct layer_view *view;
};

/* A text has no colours, so on a layer of organisms it takes their letters or digits. */
static void draw_shape(struct scene *scene, const struct shape *given)
{
    const struct painter *painter = scene->context;
    const bool thematic = painter->view->which.kind != LAYER_GROUND;
    struct map_raster *raster = painter->raster;
    struct shape copy = *given, *shape = &copy;

    if (shape->owner ? !layer_view_organism(painter->view, shape) : thematic)
        return;
    shape->look.glyph = thematic ? 0 : shape->look.glyph;

    const uint32_t ink = ink_of(raster, &shape->look, '*');
    const double dot =
        raster->request->picture ? (thematic ? LARGE_DOT : SMALL_DOT) * scene->scale : 0;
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

static void draw_ground(struct map_raster *raster, const struct layer_view *view)
{
    for (int64_t row = 0; row < raster->height; row++) {
        for (int64_t column = 0; column < raster->width; column++) {
            const struct look look = layer_view_ground(view, ((double)column + 0.5) / raster->per_x,
                                                       ((double)row + 0.5) / raster->per_y);
            raster->cells[row * raster->width + column] = ink_of(raster, &look, ' ');
        }
    }
}

static void write_text(const struct map_raster *raster, struct buffer *text)
{
    for (int64_t i = 0; i < raster->width * raster->height; i++) {
        char bytes[5];

        buffer_add(text, bytes, text_encode(raster->cells[i], bytes));
        if ((i + 1) % raster->width == 0)
            buffer_add_char(text, '\n');
    }
}

/* This overwrites the raster, because it packs the colours in place. */
static bool write_png(struct map_raster *raster, struct buffer *bytes, struct error *error)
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

bool map_raster_draw(struct map_raster *raster, const struct layer_view *view, struct error *error)
{
    struct painter painter = { raster, view };
    struct scene scene = { .scale = 1 / raster->per_x,
                           .ground_life = layer_shows_organisms(view->which),
                           .draw = draw_shape,
                           .context = &painter };

    if (!raster->cells)
        raster->cells = calloc((size_t)(raster->width * raster->height), sizeof *raster->cells);
    if (!raster->cells)
        return error_failure(error, "there is not enough memory for the map; lower --width");
    draw_ground(raster, view);
    if (!raster->request->bare)
        scene_draw_world(&scene, view->world);
    return true;
}

void map_describe_ramp(const struct map_raster *raster, const struct layer_view *view,
                       struct buffer *remark)
{
    if (view->which.kind != LAYER_GENE && view->which.kind != LAYER_RICHNESS)
        return;
    layers_name(view->world, view->which, remark);
    buffer_printf(remark, " runs from %g (%s) to %g (%s)", view->low,
                  raster->request->picture ? "purple" : "digit 0", view->high,
                  raster->request->picture ? "yellow" : "digit 9");
}

bool map_write(const struct world *world, const struct map_request *request, struct buffer *bytes,
               struct buffer *remark, struct error *error)
{
    struct map_raster raster = map_raster_for(world, request);
    struct map_layer which;

    if (!map_find_layer(world, request->layer, &which, error))
        return false;

    struct layer_view view = layer_view_open(world, which);
    bool done = map_raster_draw(&raster, &view, error);

    if (done && request->picture)
        done = write_png(&raster, bytes, error);
    else if (done)
        write_text(&raster, bytes);
    map_describe_ramp(&raster, &view, remark);
    layer_view_close(&view);
    free(raster.cells);
    return done;
}
