#include "ui/map/life.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/widgets.h"
#include "ui/map/crowd.h"

/* These are widths in pixels. A narrower organism is a glyph, and a narrower disc has no letter. */
#define LEAST_DISC 3.5
#define LEAST_LABELLED 2.5

struct sprite_batch {
    const struct raster *raster;
    struct sprite *letters;
    size_t letter_count, letter_capacity;
};

static void put_disc(const struct raster *raster, const struct sprite *sprite, bool filled)
{
    const double width = raster->camera->width, height = 2 * raster->camera->height;
    const int left = (int)maths_clamp(sprite->column - sprite->wide, 0, width);
    const int right = (int)maths_clamp(sprite->column + sprite->wide, 0, width);
    const int top = (int)maths_clamp(2 * (sprite->row - sprite->high), 0, height);
    const int bottom = (int)maths_clamp(2 * (sprite->row + sprite->high), 0, height);
    const bool rimmed = !filled || (sprite->rim && sprite->wide >= 1.4);
    const double core = rimmed ? maths_square(1 - maths_min(0.35, 1 / sprite->wide)) : 1;

    if (filled)
        raster_put_pixel(raster, sprite, sprite->column, sprite->row, sprite->colour);
    for (int y = top; y <= bottom && sprite->wide > 0; y++) {
        for (int x = left; x <= right; x++) {
            const double column = x + 0.5, row = (y + 0.5) / 2;
            const double distance = maths_square((column - sprite->column) / sprite->wide) +
                                    maths_square((row - sprite->row) / sprite->high);

            if (distance <= 1 && (filled || distance > core))
                raster_put_pixel(raster, sprite, column, row,
                                 filled && distance > core ? sprite->rim : sprite->colour);
        }
    }
}

static void put_line(const struct raster *raster, const struct sprite *sprite, double dx, double dy)
{
    const int steps = (int)maths_clamp(maths_max(fabs(dx), 2 * fabs(dy)), 1, 1e5);

    for (int i = 0; i <= steps; i++)
        raster_put_pixel(raster, sprite, sprite->column + dx * i / steps,
                         sprite->row + dy * i / steps, sprite->colour);
}

/* Colours an organism by the layer, or dims it. Returns false if it is not to be drawn. */
static bool colour_organism(const struct raster *raster, struct shape shape, struct sprite *sprite)
{
    const struct render_options *options = &raster->options;
    const struct world *world = raster->world;
    const struct organism owner = *shape.owner;

    if (!layer_view_organism(&raster->layer, &shape))
        return sprite->z.id == options->selected;
    if (options->layer.kind != LAYER_GROUND) {
        sprite->colour = shape.look.colour;
        sprite->rim = shape.rim;
        sprite->glyph = raster->canvas->rich ? shape.look.glyph : (uint32_t)shape.look.ascii;
    }
    if (!options->highlighted_species || sprite->z.id == options->selected)
        return true;
    if (sprite->species == options->highlighted_species) {
        sprite->z.priority += PRIORITY_HIGHLIGHTED;
        sprite->colour = legible_colour(sprite->colour);
        return true;
    }
    if (sprite->moving && options->following)
        return true;
    sprite->colour = sprite->moving ? DIMMED_COLOUR : FG_TRACK;
    sprite->rim = 0;
    sprite->moving = false;
    return raster->canvas->rich && !world->model->populations[owner.population].in_ground;
}

static void keep_letter(struct sprite_batch *batch, const struct sprite *sprite)
{
    if (raster_cell_at(batch->raster, sprite->column, sprite->row) &&
        memory_reserve(&batch->letters, &batch->letter_capacity, batch->letter_count + 1,
                       sizeof *sprite))
        batch->letters[batch->letter_count++] = *sprite;
}

/* The letter identifies the disc for those who cannot tell its colour. */
static void label_disc(const struct raster *raster, struct sprite sprite, char letter)
{
    struct raster_cell *cell = raster_cell_at(raster, sprite.column, sprite.row);

    if (!cell || !is_letter(letter) || !z_order_covers(sprite.z, cell->glyph_z))
        return;
    for (size_t half = 0; half < 2; half++)
        raster_put_pixel(raster, &sprite, sprite.column, floor(sprite.row) + 0.5 * (double)half,
                         sprite.colour);
    cell->glyph_z = sprite.z;
    cell->glyph = (uint32_t)letter;
    cell->fg = FG_CONTRAST;
    cell->moving = false;
}

static bool is_part_of_body(const struct world *world, const struct shape *shape)
{
    return world->model->draw_body &&
           shape->radius < 0.99 * organism_view(world, *shape->owner).radius;
}

static void draw_organism(struct sprite_batch *batch, const struct shape *shape,
                          struct sprite sprite)
{
    const struct raster *raster = batch->raster;
    const struct model *model = raster->world->model;
    const double tile = raster->camera->extent.tile;
    const bool disc = shape->kind == SHAPE_DISC;

    if (model->populations[shape->owner->population].in_ground && raster->layer.muted) {
        sprite.wide = 0.6 * tile / raster->camera->across;
        sprite.high = 0.6 * tile / raster->camera->down;
        put_disc(raster, &sprite, true);
    } else if (disc && (shape->rooted || 2 * sprite.wide >= LEAST_DISC ||
                        is_part_of_body(raster->world, shape))) {
        put_disc(raster, &sprite, true);
        if (sprite.moving && 2 * sprite.wide >= LEAST_LABELLED && raster->canvas->rich)
            label_disc(raster, sprite, shape->look.ascii);
    } else if (shape->rooted) {
        raster_put_glyph(raster, &sprite, sprite.column, sprite.row);
    } else {
        keep_letter(batch, &sprite);
    }
}

static void draw_shape(struct scene *scene, const struct shape *shape)
{
    struct sprite_batch *batch = scene->context;
    const struct raster *raster = batch->raster;
    const struct camera *camera = raster->camera;
    struct sprite sprite = { .wide = shape->radius / camera->across,
                             .high = shape->radius / camera->down,
                             .glyph = canvas_glyph(raster->canvas, shape->look),
                             .colour = shape->look.colour,
                             .rim = shape->rim,
                             .z.priority = PRIORITY_SCENERY };
    const double margin = 2 + sprite.wide + camera->extent.tile / camera->across;

    camera_project(camera, shape->x, shape->y, &sprite.column, &sprite.row);
    if (shape->kind != SHAPE_LINE &&
        !(sprite.column > -margin && sprite.column < camera->width + margin &&
          sprite.row > -margin && sprite.row < camera->height + margin))
        return;
    if (sprite.glyph == ' ')
        sprite.glyph = shape->owner ? 'o' : U'·';
    if (shape->owner) {
        sprite.moving = !shape->rooted;
        sprite.species = organism_species(*shape->owner);
        sprite.z.id = organism_id(*shape->owner);
        sprite.z.priority = shape->rooted ? PRIORITY_ROOTED : PRIORITY_MOVING;
        if (sprite.z.id == raster->options.selected && sprite.moving)
            sprite.z.priority = PRIORITY_SELECTED;
        if (sprite.moving && !raster->canvas->rich && shape->kind == SHAPE_DISC &&
            is_part_of_body(raster->world, shape))
            sprite.glyph = (uint32_t)shape->look.ascii;
        if (!colour_organism(raster, *shape, &sprite))
            return;
    } else if (raster->layer.muted) {
        sprite.colour = FG_TRACK;
        sprite.rim = 0;
    }

    if (shape->kind == SHAPE_LINE)
        put_line(raster, &sprite, (shape->to_x - shape->x) / camera->across,
                 (shape->to_y - shape->y) / camera->down);
    else if (shape->kind == SHAPE_RING && sprite.wide >= 1)
        put_disc(raster, &sprite, false);
    else if (shape->owner)
        draw_organism(batch, shape, sprite);
    else if (shape->kind == SHAPE_DISC && 2 * sprite.wide >= LEAST_DISC)
        put_disc(raster, &sprite, true);
    else
        raster_put_glyph(raster, &sprite, sprite.column, sprite.row);
}

bool raster_shows_ground_life(const struct raster *raster)
{
    const struct render_options *options = &raster->options;
    const struct lineage *lineage = &raster->world->lineage;
    const size_t highlighted =
        options->highlighted_species ? lineage_row(lineage, options->highlighted_species) : NO_ROW;

    if (options->layer.kind != LAYER_GROUND)
        return layer_shows_organisms(options->layer) &&
               raster->world->model->populations[options->layer.population].in_ground;
    if (highlighted != NO_ROW)
        return lineage->diet[highlighted] == DIET_PLANT;
    return options->layer.index == 0 && raster->camera->across <= raster->camera->extent.tile / 2;
}

void render_life(const struct raster *raster)
{
    struct sprite_batch batch = { .raster = raster };
    struct scene scene = { .scale = raster->camera->across,
                           .ground_life = raster_shows_ground_life(raster),
                           .draw = draw_shape,
                           .context = &batch };

    scene_draw_world(&scene, raster->world);
    crowd_draw(raster, batch.letters, batch.letter_count);
    free(batch.letters);
}
