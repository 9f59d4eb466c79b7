#include "ui/painter.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/easel.h"
#include "ui/palette.h"
#include "ui/widgets.h"

enum { BADGE_PAPER = 0x1c1c1c, RING_STEPS = 48 };

uint32_t easel_shade_glyph(const struct canvas *canvas, double position)
{
    const size_t level = (size_t)maths_clamp(8 * position, 0, 7);

    return canvas->ascii ? (uint32_t) " .:-=+%#"[level] : U" ·:░░▒▒▓"[level];
}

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
    return (struct spot){ easel_shade_glyph(canvas, position), ink_legible(colour), PAPER_PLAIN };
}

static const struct layer *ground_layer(const struct easel *easel)
{
    const struct layer_choice choice = easel->order.layer;

    return &easel->world->model->layers[choice.kind == LAYER_GROUND ? choice.index : 0];
}

static struct look ground_at(const struct easel *easel, double column, double row)
{
    const struct layer *layer = ground_layer(easel);
    struct layer_sample sample = { 0 };
    double x, y;

    if (!camera_locate(easel->camera, column, row, &x, &y))
        return (struct look){ .colour = PAPER_PLAIN };

    struct look look = layer_look(layer, easel->world, x, y);

    layer->sample(easel->world, x, y, &sample);
    if (layer->classes && sample.value >= 0 && sample.value < PAINTING_CLASSES)
        easel->painting->class_spots[(size_t)sample.value]++;
    if (!layer->classes && !sample.glyph) {
        const double position = (sample.value - layer->low) / (layer->high - layer->low);

        look.glyph = easel->canvas->rich ? ' ' : easel_shade_glyph(easel->canvas, position);
        look.ascii = (char)look.glyph;
    }
    return look;
}

/* Where the colours of life carry the meaning, the ground only shows the lie of the land. */
static uint32_t muted(uint32_t colour)
{
    return 0x010101U * (uint32_t)(10 + 90 * palette_lightness(colour));
}

void easel_paint_ground(const struct easel *easel)
{
    const bool mute = easel->order.layer.kind != LAYER_GROUND || easel->order.lit_species;
    struct patch *patch = easel->patches;

    for (int row = 0; row < easel->camera->height; row++) {
        for (int column = 0; column < easel->camera->width; column++, patch++) {
            const struct look upper = ground_at(easel, column + 0.5, row + 0.25);
            const struct look lower = ground_at(easel, column + 0.5, row + 0.75);
            const bool halves = easel->canvas->rich && !easel->canvas->ascii;

            patch->pixels[0] = mute ? muted(upper.colour) : upper.colour;
            patch->pixels[1] = mute ? muted(lower.colour) : lower.colour;
            patch->glyph = canvas_glyph(easel->canvas, upper);
            if (easel->canvas->rich && (mute || (halves && upper.name != lower.name)))
                patch->glyph = ' ';
            patch->ink = easel->canvas->rich ? texture_ink(patch->pixels[0]) : patch->pixels[0];
        }
    }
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
    if (glyph_shows && patch->moving && palette_lightness(front) > 0.15)
        return (struct spot){ patch->glyph, patch->ink, BADGE_PAPER };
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

        if (shape->kind != SHAPE_RING && x >= 0 && y >= 0 && x < camera->width && y < camera->height)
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
    struct scene scene = { .scale = camera->across, .draw = draw_overlay_shape, .context = &overlay };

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
    easel_paint_ground(&easel);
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
