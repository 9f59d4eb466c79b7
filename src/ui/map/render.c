#include "ui/map/render.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/widgets.h"
#include "ui/map/life.h"

enum { RING_STEPS = 48 };

#define SHADOW 0.25

/* A glyph that is only a little lighter or darker than its ground reads as texture. */
static uint32_t texture_fg(uint32_t ground)
{
    return colour_lightness(ground) > 0.4 ? colour_blend(ground, 0, 0.3)
                                          : colour_blend(ground, 0xffffff, 0.16);
}

struct screen_cell render_class_cell(const struct canvas *canvas, struct look look)
{
    const uint32_t glyph = canvas_glyph(canvas, look);

    if (canvas->rich)
        return (struct screen_cell){ glyph, texture_fg(look.colour), look.colour };
    return (struct screen_cell){ glyph, look.colour, BG_PLAIN };
}

struct screen_cell render_ramp_cell(const struct canvas *canvas, enum ramp ramp, double position)
{
    const uint32_t colour = ramp_colour(ramp, position);

    if (canvas->rich)
        return (struct screen_cell){ ' ', colour, colour };
    return (struct screen_cell){ (uint32_t) " .:-=+*#%@"[(size_t)maths_clamp(10 * position, 0, 9)],
                                 colour, BG_PLAIN };
}

static struct look ground_at(const struct raster *raster, double column, double row)
{
    double x, y;

    if (!camera_locate(raster->camera, column, row, &x, &y))
        return (struct look){ .colour = BG_PLAIN };
    return layer_view_ground(&raster->layer, x, y);
}

/* Where a pixel covers many tiles, one sample would be noisy, so the commonest of five is used. */
static struct look ground_around(const struct raster *raster, double column, double row)
{
    static const double offsets[][2] = { { 0, 0 }, { -2, -1 }, { 1, -2 }, { 2, 1 }, { -1, 2 } };
    const struct camera *camera = raster->camera;
    const bool coarse = camera->extent.tile > 0 && camera->across >= 2.5 * camera->extent.tile;
    const size_t count = coarse && raster->layer.ground->classes ? COUNT_OF(offsets) : 1;
    struct look looks[COUNT_OF(offsets)] = { { 0 } };
    size_t best = 0, most = 0;

    for (size_t i = 0; i < count; i++)
        looks[i] = ground_at(raster, column + offsets[i][0] / 5, row + offsets[i][1] / 10);
    for (size_t i = 0; i < count; i++) {
        size_t votes = 0;

        for (size_t other = 0; other < count; other++)
            votes += looks[other].name == looks[i].name;
        if (votes > most) {
            most = votes;
            best = i;
        }
    }
    return looks[best];
}

static void count_class(const struct raster *raster, struct look look)
{
    const struct layer *layer = raster->layer.ground;

    for (size_t i = 0; look.name && i < layer->class_count && i < MAX_GROUND_CLASSES; i++) {
        if (layer->classes[i].name == look.name) {
            raster->image->class_cells[i]++;
            return;
        }
    }
}

/* With many colours, a glyph is drawn only where it adds to what the colour says. */
static uint32_t ground_glyph(const struct raster *raster, struct look upper, struct look lower,
                             double column, double row)
{
    const struct canvas *canvas = raster->canvas;
    const struct camera *camera = raster->camera;
    const struct layer *layer = raster->layer.ground;
    const int x = (int)floor(camera->left / camera->across + column);
    const int y = (int)floor(camera->top / camera->down + row);
    const bool on_lattice = (x + 2 * y) % 4 == 0;

    if (!canvas->rich)
        return canvas_glyph(canvas, upper);
    if (!layer->classes)
        return upper.glyph >= 0x80 && on_lattice ? canvas_glyph(canvas, upper) : ' ';
    if (canvas->ascii || (upper.name == lower.name && on_lattice && !camera->whole))
        return canvas_glyph(canvas, upper);
    return ' ';
}

static void render_ground(const struct raster *raster)
{
    const bool mute = raster->layer.muted;
    const bool plain = raster->canvas->rich && (mute || raster_shows_ground_life(raster));
    struct raster_cell *cell = raster->cells;

    for (int row = 0; row < raster->camera->height; row++) {
        for (int column = 0; column < raster->camera->width; column++, cell++) {
            const struct look upper = ground_around(raster, column + 0.5, row + 0.25);
            const struct look lower = ground_around(raster, column + 0.5, row + 0.75);

            count_class(raster, upper);
            count_class(raster, lower);

            cell->pixels[0] = upper.colour;
            cell->pixels[1] = lower.colour;
            cell->glyph = plain ? ' ' : ground_glyph(raster, upper, lower, column + 0.5, row + 0.5);
            cell->fg = raster->canvas->rich ? texture_fg(cell->pixels[0])
                       : mute && upper.name ? FG_FAINT
                                            : cell->pixels[0];
        }
    }
}

/* Darkens the ground under an animal, so that any letter can be read on it. */
static uint32_t shadow(uint32_t ground)
{
    const double lightness = colour_lightness(ground);

    return lightness > SHADOW ? colour_blend(ground, 0, 1 - SHADOW / lightness) : ground;
}

static struct screen_cell compose(const struct canvas *canvas, const struct raster_cell *cell)
{
    const int priority = int_max(cell->pixel_z[0].priority, cell->pixel_z[1].priority);
    const bool glyph_shows = cell->glyph != ' ' && cell->glyph_z.priority >= priority;
    const uint32_t front = cell->pixels[cell->pixel_z[1].priority > cell->pixel_z[0].priority];

    if (!canvas->rich) {
        const bool marked = cell->moving && cell->glyph_z.priority >= PRIORITY_MOVING;

        return (struct screen_cell){ cell->glyph, cell->fg,
                                     marked ? (cell->fg & COLOUR_BITS) | BG_MARKED : BG_PLAIN };
    }
    if (glyph_shows && cell->fg == FG_CONTRAST)
        return (struct screen_cell){ cell->glyph,
                                     colour_lightness(front) > 0.45 ? FG_DARK : FG_TEXT, front };
    if (glyph_shows && cell->moving)
        return (struct screen_cell){ cell->glyph, cell->fg | FG_BOLD, shadow(front) };
    if (glyph_shows)
        return (struct screen_cell){ cell->glyph, cell->fg, front };
    if (canvas->ascii)
        return (struct screen_cell){ ' ', front, front };
    return (struct screen_cell){ U'▀', cell->pixels[0], cell->pixels[1] };
}

static uint64_t seen_at(const struct raster_cell *cell)
{
    struct z_order best = cell->glyph_z;

    for (size_t i = 0; i < 2; i++)
        if (cell->pixel_z[i].priority > best.priority)
            best = cell->pixel_z[i];
    return best.id;
}

struct overlay {
    const struct raster *raster;
    struct pen
        pen; /* It draws on a separate canvas, so that the overlay can go behind the animals. */
};

static void draw_overlay_shape(struct scene *scene, const struct shape *shape)
{
    const struct overlay *overlay = scene->context;
    const struct camera *camera = overlay->raster->camera;
    const uint32_t fg = legible_colour(shape->look.colour ? shape->look.colour : 0xffffff);
    const double wide = 2 * shape->radius / camera->across, high = 4 * shape->radius / camera->down;
    double x, y;

    camera_project(camera, shape->x, shape->y, &x, &y);
    if (shape->kind == SHAPE_LINE) {
        pen_dotted_line(&overlay->pen, 2 * x, 4 * y,
                        2 * (x + (shape->to_x - shape->x) / camera->across),
                        4 * (y + (shape->to_y - shape->y) / camera->down), fg);
    } else if (shape->kind == SHAPE_DOT || wide < 2) {
        const uint32_t glyph = canvas_glyph(overlay->raster->canvas, shape->look);

        if (shape->kind != SHAPE_RING && x >= 0 && y >= 0 && x < camera->width &&
            y < camera->height)
            pen_put(&overlay->pen, (int)x, (int)y, glyph == ' ' ? U'×' : glyph, fg | FG_BOLD);
    } else {
        for (int i = 0; i < RING_STEPS; i++) {
            const double from = MATHS_TAU * i / RING_STEPS, to = from + MATHS_TAU / RING_STEPS;

            pen_dotted_line(&overlay->pen, 2 * x + wide * maths_cos(from),
                            4 * y + high * maths_sin(from), 2 * x + wide * maths_cos(to),
                            4 * y + high * maths_sin(to), fg);
        }
    }
}

static void render_overlay(const struct raster *raster)
{
    const struct camera *camera = raster->camera;
    struct canvas sheet = { 0 };
    struct organism selected;

    if (!raster->options.selected || !raster->world->model->draw_overlay ||
        !organism_find(raster->world, raster->options.selected, &selected))
        return;
    canvas_reset(&sheet, camera->width, camera->height);

    struct overlay overlay = { raster,
                               pen_on(&sheet, (struct rect){ 0, 0, sheet.width, sheet.height }) };
    struct scene scene = { .scale = camera->across,
                           .draw = draw_overlay_shape,
                           .context = &overlay };

    raster->world->model->draw_overlay(raster->world, selected, &scene);
    for (int i = 0; i < sheet.width * sheet.height; i++) {
        struct raster_cell *cell = &raster->cells[i];

        if (sheet.cells[i].glyph == ' ' || cell->moving ||
            int_max(cell->pixel_z[0].priority, cell->pixel_z[1].priority) >= PRIORITY_MOVING)
            continue;
        cell->glyph = sheet.cells[i].glyph;
        cell->fg = sheet.cells[i].fg;
        cell->glyph_z.priority = PRIORITY_ROOTED;
        for (size_t half = 0; half < 2; half++)
            if (colour_lightness(cell->pixels[half]) > 0.3)
                cell->pixels[half] = colour_blend(cell->pixels[half], 0, 0.4);
    }
    canvas_free(&sheet);
}

void render_map(struct map_image *image, const struct pen *pen, const struct world *world,
                const struct camera *camera, struct render_options options)
{
    const size_t count = (size_t)camera->width * (size_t)camera->height;
    struct raster raster = { .world = world,
                             .camera = camera,
                             .canvas = pen->canvas,
                             .options = options,
                             .layer = layer_view_open(world, options.layer),
                             .image = image,
                             .cells = memory_zeroed(count, sizeof *raster.cells) };
    uint64_t *ids = memory_resize(image->ids, count, sizeof *ids);

    raster.layer.muted |= options.highlighted_species != 0;
    *image = (struct map_image){ .width = camera->width,
                                 .height = camera->height,
                                 .ids = ids,
                                 .close_up = camera->across <= camera->extent.tile / 2,
                                 .low = raster.layer.low,
                                 .high = raster.layer.high,
                                 .ramp = raster.layer.ramp };
    render_ground(&raster);
    render_life(&raster);
    render_overlay(&raster);
    for (size_t i = 0; i < count; i++) {
        struct screen_cell *cell = pen_cell(pen, (int)i % camera->width, (int)i / camera->width);

        ids[i] = seen_at(&raster.cells[i]);
        if (cell) {
            *cell = compose(pen->canvas, &raster.cells[i]);
            cell->bg |= BG_LAZY;
        }
    }
    layer_view_close(&raster.layer);
    free(raster.cells);
}

void map_image_free(struct map_image *image)
{
    free(image->ids);
    *image = (struct map_image){ 0 };
}
