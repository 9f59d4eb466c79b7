#include "ui/painter.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/easel.h"
#include "ui/palette.h"
#include "ui/widgets.h"

enum { RING_STEPS = 48 };

#define SHADOW 0.25

/* A glyph a little lighter or darker than its ground is texture, and not clutter. */
static uint32_t texture_ink(uint32_t ground)
{
    return palette_lightness(ground) > 0.4 ? colour_blend(ground, 0, 0.3)
                                           : colour_blend(ground, 0xffffff, 0.16);
}

struct spot painter_class_spot(const struct canvas *canvas, struct look look)
{
    const uint32_t glyph = canvas_glyph(canvas, look);

    if (canvas->rich)
        return (struct spot){ glyph, texture_ink(look.colour), look.colour };
    return (struct spot){ glyph, look.colour, PAPER_PLAIN };
}

struct spot painter_ramp_spot(const struct canvas *canvas, enum ramp ramp, double position)
{
    const uint32_t colour = ramp_colour(ramp, position);

    if (canvas->rich)
        return (struct spot){ ' ', colour, colour };
    return (struct spot){ (uint32_t) " .:-=+*#%@"[(size_t)maths_clamp(10 * position, 0, 9)], colour,
                          PAPER_PLAIN };
}

static const struct layer *ground_layer(const struct easel *easel)
{
    const struct layer_choice choice = easel->order.layer;

    return &easel->world->model->layers[choice.kind == LAYER_GROUND ? choice.index : 0];
}

static struct look ground_at(const struct easel *easel, double column, double row)
{
    double x, y;

    if (!camera_locate(easel->camera, column, row, &x, &y))
        return (struct look){ .colour = PAPER_PLAIN };
    return layer_look(ground_layer(easel), easel->world, x, y);
}

/* Where a pixel covers many tiles, one of them alone would be noise: the commonest of five speaks.
 */
static struct look ground_around(const struct easel *easel, double column, double row)
{
    static const double offsets[][2] = { { 0, 0 }, { -2, -1 }, { 1, -2 }, { 2, 1 }, { -1, 2 } };
    const struct camera *camera = easel->camera;
    const bool coarse = camera->extent.tile > 0 && camera->across >= 2.5 * camera->extent.tile;
    const size_t count = coarse && ground_layer(easel)->classes ? COUNT_OF(offsets) : 1;
    struct look looks[COUNT_OF(offsets)] = { { 0 } };
    size_t best = 0, most = 0;

    for (size_t i = 0; i < count; i++)
        looks[i] = ground_at(easel, column + offsets[i][0] / 5, row + offsets[i][1] / 10);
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

static void count_class(const struct easel *easel, struct look look)
{
    const struct layer *layer = ground_layer(easel);

    for (size_t i = 0; look.name && i < layer->class_count && i < PAINTING_CLASSES; i++) {
        if (layer->classes[i].name == look.name) {
            easel->painting->class_spots[i]++;
            return;
        }
    }
}

/* With fine colours, a glyph is drawn only where it says more than the colour does. */
static uint32_t ground_glyph(const struct easel *easel, struct look upper, struct look lower,
                             double column, double row)
{
    const struct canvas *canvas = easel->canvas;
    const struct camera *camera = easel->camera;
    const struct layer *layer = ground_layer(easel);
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

/* A grey that still shows the lie of the land. */
static uint32_t muted(uint32_t colour)
{
    return 0x010101U * (uint32_t)(10 + 90 * palette_lightness(colour));
}

static void paint_ground(const struct easel *easel)
{
    const bool mute = easel_mutes_ground(easel);
    const bool plain = easel->canvas->rich && (mute || easel_shows_ground_life(easel));
    struct patch *patch = easel->patches;

    for (int row = 0; row < easel->camera->height; row++) {
        for (int column = 0; column < easel->camera->width; column++, patch++) {
            const struct look upper = ground_around(easel, column + 0.5, row + 0.25);
            const struct look lower = ground_around(easel, column + 0.5, row + 0.75);

            count_class(easel, upper);
            count_class(easel, lower);

            patch->pixels[0] = mute ? muted(upper.colour) : upper.colour;
            patch->pixels[1] = mute ? muted(lower.colour) : lower.colour;
            patch->glyph = plain ? ' ' : ground_glyph(easel, upper, lower, column + 0.5, row + 0.5);
            patch->ink = easel->canvas->rich ? texture_ink(patch->pixels[0])
                         : mute              ? INK_FAINT
                                             : patch->pixels[0];
        }
    }
}

/* The ground under an animal, dark enough for any letter to show. */
static uint32_t shadow(uint32_t ground)
{
    const double lightness = palette_lightness(ground);

    return lightness > SHADOW ? colour_blend(ground, 0, 1 - SHADOW / lightness) : ground;
}

static struct spot compose(const struct canvas *canvas, const struct patch *patch)
{
    const int rank = int_max(patch->pixel_claims[0].rank, patch->pixel_claims[1].rank);
    const bool glyph_shows = patch->glyph != ' ' && patch->glyph_claim.rank >= rank;
    const uint32_t front = patch->pixels[patch->pixel_claims[1].rank > patch->pixel_claims[0].rank];

    if (!canvas->rich) {
        const bool marked = patch->moving && patch->glyph_claim.rank >= RANK_MOVING;

        return (struct spot){ patch->glyph, patch->ink,
                              marked ? (patch->ink & COLOUR_BITS) | PAPER_MARKED : PAPER_PLAIN };
    }
    if (glyph_shows && patch->ink == INK_CONTRAST)
        return (struct spot){ patch->glyph, palette_lightness(front) > 0.45 ? INK_DARK : INK_TEXT,
                              front };
    if (glyph_shows && patch->moving)
        return (struct spot){ patch->glyph, patch->ink | INK_BOLD, shadow(front) };
    if (glyph_shows)
        return (struct spot){ patch->glyph, patch->ink, front };
    if (canvas->ascii)
        return (struct spot){ ' ', front, front };
    return (struct spot){ U'▀', patch->pixels[0], patch->pixels[1] };
}

static uint64_t seen_at(const struct patch *patch)
{
    struct claim_to_show best = patch->glyph_claim;

    for (size_t i = 0; i < 2; i++)
        if (patch->pixel_claims[i].rank > best.rank)
            best = patch->pixel_claims[i];
    return best.id;
}

struct overlay {
    const struct easel *easel;
    struct pen pen; /* On a canvas of its own, so that it can go behind the animals. */
};

static void draw_overlay_shape(struct scene *scene, const struct shape *shape)
{
    const struct overlay *overlay = scene->context;
    const struct camera *camera = overlay->easel->camera;
    const uint32_t ink = ink_legible(shape->look.colour ? shape->look.colour : 0xffffff);
    const double wide = 2 * shape->radius / camera->across, high = 4 * shape->radius / camera->down;
    double x, y;

    camera_project(camera, shape->x, shape->y, &x, &y);
    if (shape->kind == SHAPE_LINE) {
        pen_dotted_line(&overlay->pen, 2 * x, 4 * y,
                        2 * (x + (shape->to_x - shape->x) / camera->across),
                        4 * (y + (shape->to_y - shape->y) / camera->down), ink);
    } else if (shape->kind == SHAPE_DOT || wide < 2) {
        const uint32_t glyph = canvas_glyph(overlay->easel->canvas, shape->look);

        if (shape->kind != SHAPE_RING && x >= 0 && y >= 0 && x < camera->width &&
            y < camera->height)
            pen_put(&overlay->pen, (int)x, (int)y, glyph == ' ' ? U'×' : glyph, ink | INK_BOLD);
    } else {
        for (int i = 0; i < RING_STEPS; i++) {
            const double from = MATHS_TAU * i / RING_STEPS, to = from + MATHS_TAU / RING_STEPS;

            pen_dotted_line(&overlay->pen, 2 * x + wide * maths_cos(from),
                            4 * y + high * maths_sin(from), 2 * x + wide * maths_cos(to),
                            4 * y + high * maths_sin(to), ink);
        }
    }
}

static void paint_overlay(const struct easel *easel)
{
    const struct camera *camera = easel->camera;
    struct canvas sheet = { 0 };
    struct organism chosen;

    if (!easel->order.chosen || !easel->world->model->draw_overlay ||
        !organism_find(easel->world, easel->order.chosen, &chosen))
        return;
    canvas_reset(&sheet, camera->width, camera->height);

    struct overlay overlay = { easel,
                               pen_on(&sheet, (struct rect){ 0, 0, sheet.width, sheet.height }) };
    struct scene scene = { .scale = camera->across,
                           .draw = draw_overlay_shape,
                           .context = &overlay };

    easel->world->model->draw_overlay(easel->world, chosen, &scene);
    for (int i = 0; i < sheet.width * sheet.height; i++) {
        struct patch *patch = &easel->patches[i];

        if (sheet.spots[i].glyph == ' ' || patch->moving ||
            int_max(patch->pixel_claims[0].rank, patch->pixel_claims[1].rank) >= RANK_MOVING)
            continue;
        patch->glyph = sheet.spots[i].glyph;
        patch->ink = sheet.spots[i].ink;
        patch->glyph_claim.rank = RANK_ROOTED;
        for (size_t half = 0; half < 2; half++)
            if (palette_lightness(patch->pixels[half]) > 0.3)
                patch->pixels[half] = colour_blend(patch->pixels[half], 0, 0.4);
    }
    canvas_free(&sheet);
}

void painter_paint(struct painting *painting, const struct pen *pen, const struct world *world,
                   const struct camera *camera, struct painting_order order)
{
    const size_t count = (size_t)camera->width * (size_t)camera->height;
    const struct easel easel = { world, camera,   pen->canvas,
                                 order, painting, memory_zeroed(count, sizeof(struct patch)) };
    const struct layer *layer = ground_layer(&easel);
    uint64_t *ids = memory_resize(painting->ids, count, sizeof *ids);

    *painting = (struct painting){ .width = camera->width,
                                   .height = camera->height,
                                   .ids = ids,
                                   .low = layer->low,
                                   .high = layer->high,
                                   .ramp = layer->ramp };
    paint_ground(&easel);
    easel_paint_life(&easel);
    paint_overlay(&easel);
    for (size_t i = 0; i < count; i++) {
        struct spot *spot = pen_spot(pen, (int)i % camera->width, (int)i / camera->width);

        ids[i] = seen_at(&easel.patches[i]);
        if (spot) {
            *spot = compose(pen->canvas, &easel.patches[i]);
            spot->paper |= PAPER_LAZY;
        }
    }
    free(easel.patches);
}

void painter_free(struct painting *painting)
{
    free(painting->ids);
    *painting = (struct painting){ 0 };
}
