#include "ui/map/life.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/palette.h"
#include "ui/draw/widgets.h"

enum { DIMMED_COLOUR = 0x626262 };

/* These are widths in pixels. A narrower organism is a glyph, and a narrower disc has no letter. */
#define LEAST_DISC 3.5
#define LEAST_LABELLED 2.5
/* Above CROWDED letters a cell the ground would be hidden, so a crowd is thinned toward SAMPLED. */
#define CROWDED 0.2
#define SAMPLED 0.06

/* A shape, placed on the picture. */
struct sprite {
    double column, row;
    double wide, high; /* Its radius, in cells. */
    uint32_t glyph, colour, rim;
    struct z_order z;
    uint32_t species;
    bool moving;
};

struct sprite_batch {
    const struct raster *raster;
    struct sprite *letters;
    size_t letter_count, letter_capacity;
    double highlighted_count;
};

static bool covers(struct z_order z, struct z_order held)
{
    return z.priority > held.priority || (z.priority == held.priority && z.id <= held.id);
}

static struct raster_cell *cell_at(const struct raster *raster, double column, double row)
{
    const struct camera *camera = raster->camera;

    if (!(column >= 0 && row >= 0 && column < camera->width && row < camera->height))
        return NULL;
    return &raster->cells[(int)row * camera->width + (int)column];
}

static void put_glyph(const struct raster *raster, const struct sprite *sprite, double column,
                      double row)
{
    struct raster_cell *cell = cell_at(raster, column, row);

    if (!cell || !covers(sprite->z, cell->glyph_z))
        return;
    cell->glyph_z = sprite->z;
    cell->glyph = sprite->glyph;
    cell->fg = sprite->moving ? legible_colour(sprite->colour) : sprite->colour;
    if (!sprite->moving && raster->canvas->rich && palette_lightness(cell->pixels[0]) > 0.5)
        cell->fg = colour_blend(cell->fg, 0, 0.55);
    cell->moving = sprite->moving;
}

static void put_pixel(const struct raster *raster, const struct sprite *sprite, double column,
                      double row, uint32_t colour)
{
    struct raster_cell *cell = cell_at(raster, column, row);

    if (!raster->canvas->rich) {
        put_glyph(raster, sprite, column, row);
    } else if (cell && covers(sprite->z, cell->pixel_z[(int)(2 * row) % 2])) {
        cell->pixel_z[(int)(2 * row) % 2] = sprite->z;
        cell->pixels[(int)(2 * row) % 2] = colour;
    }
}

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
        put_pixel(raster, sprite, sprite->column, sprite->row, sprite->colour);
    for (int y = top; y <= bottom && sprite->wide > 0; y++) {
        for (int x = left; x <= right; x++) {
            const double column = x + 0.5, row = (y + 0.5) / 2;
            const double distance = maths_square((column - sprite->column) / sprite->wide) +
                                    maths_square((row - sprite->row) / sprite->high);

            if (distance <= 1 && (filled || distance > core))
                put_pixel(raster, sprite, column, row,
                          filled && distance > core ? sprite->rim : sprite->colour);
        }
    }
}

static void put_line(const struct raster *raster, const struct sprite *sprite, double dx, double dy)
{
    const int steps = (int)maths_clamp(maths_max(fabs(dx), 2 * fabs(dy)), 1, 1e5);

    for (int i = 0; i <= steps; i++)
        put_pixel(raster, sprite, sprite->column + dx * i / steps, sprite->row + dy * i / steps,
                  sprite->colour);
}

/* Colours an organism by the layer, or dims it. Returns false if it is not to be drawn. */
static bool colour_organism(const struct raster *raster, struct organism owner,
                            struct sprite *sprite)
{
    const struct render_options *options = &raster->options;
    const struct world *world = raster->world;
    const struct map_image *image = raster->image;

    if (options->layer.kind != LAYER_GROUND && owner.population != options->layer.population)
        return sprite->z.id == options->selected;
    if (options->layer.kind == LAYER_SPECIES) {
        const size_t row = lineage_row(&world->lineage, sprite->species);

        if (row != NO_ROW) {
            sprite->colour = lineage_look(&world->lineage, row).colour;
            sprite->glyph = canvas_glyph(raster->canvas, lineage_look(&world->lineage, row));
        }
        sprite->rim = sprite->rim ? colour_blend(sprite->colour, 0, 0.3) : 0;
    } else if (options->layer.kind == LAYER_GENE) {
        double values[MAX_TRAITS];

        world->model->traits.values(world, owner, values);

        const double position =
            (values[options->layer.index] - image->low) / (image->high - image->low);

        if (isnan(position))
            return false;
        sprite->colour = ramp_colour(image->ramp, maths_clamp(position, 0, 1));
        sprite->glyph =
            raster->canvas->rich ? U'●' : '0' + (uint32_t)maths_clamp(10 * position, 0, 9);
        sprite->rim = 0;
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
    if (cell_at(batch->raster, sprite->column, sprite->row) &&
        memory_reserve(&batch->letters, &batch->letter_capacity, batch->letter_count + 1,
                       sizeof *sprite)) {
        batch->letters[batch->letter_count++] = *sprite;
        batch->highlighted_count += sprite->moving;
    }
}

/* The letter identifies the disc for those who cannot tell its colour. */
static void label_disc(const struct raster *raster, struct sprite sprite, char letter)
{
    struct raster_cell *cell = cell_at(raster, sprite.column, sprite.row);

    if (!cell || !is_letter(letter) || !covers(sprite.z, cell->glyph_z))
        return;
    for (size_t half = 0; half < 2; half++)
        put_pixel(raster, &sprite, sprite.column, floor(sprite.row) + 0.5 * (double)half,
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

    if (model->populations[shape->owner->population].in_ground && raster_mutes_ground(raster)) {
        sprite.wide = 0.6 * tile / raster->camera->across;
        sprite.high = 0.6 * tile / raster->camera->down;
        put_disc(raster, &sprite, true);
    } else if (disc && (shape->rooted || 2 * sprite.wide >= LEAST_DISC ||
                        is_part_of_body(raster->world, shape))) {
        put_disc(raster, &sprite, true);
        if (sprite.moving && 2 * sprite.wide >= LEAST_LABELLED && raster->canvas->rich)
            label_disc(raster, sprite, shape->look.ascii);
    } else if (shape->rooted) {
        put_glyph(raster, &sprite, sprite.column, sprite.row);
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
        if (!colour_organism(raster, *shape->owner, &sprite))
            return;
    } else if (raster_mutes_ground(raster)) {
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
        put_glyph(raster, &sprite, sprite.column, sprite.row);
}

/* Returns the share of each species to draw when there is no room for all. The number drawn goes
 * by the square root of its count, so that a rare hunter is not lost among its prey. The caller
 * frees the array. */
static double *shares_to_draw(const struct sprite_batch *batch, double room)
{
    const struct lineage *lineage = &batch->raster->world->lineage;
    double *shares = memory_zeroed(lineage->rows.count + 1, sizeof *shares);
    double roots = 0;

    for (size_t i = 0; i < batch->letter_count; i++) {
        const size_t row = lineage_row(lineage, batch->letters[i].species);

        shares[row == NO_ROW ? lineage->rows.count : row]++;
    }
    for (size_t row = 0; row <= lineage->rows.count; row++)
        roots += sqrt(shares[row]);
    for (size_t row = 0; row <= lineage->rows.count; row++)
        shares[row] = shares[row] > 0 ? room / roots / sqrt(shares[row]) : 0;
    return shares;
}

/* A highlighted species is brighter where it is denser. */
static void put_crowd(const struct raster *raster, const struct sprite *sprite, double animals)
{
    const size_t half = (size_t)(2 * sprite->row) % 2;
    const double usual = 1 + 4 * animals / (2.0 * raster->camera->width * raster->camera->height);
    struct raster_cell *cell = cell_at(raster, sprite->column, sprite->row);

    put_pixel(raster, sprite, sprite->column, sprite->row, sprite->colour);
    if (cell && raster->options.layer.kind == LAYER_GROUND)
        cell->pixels[half] = colour_blend(DIMMED_COLOUR, sprite->colour,
                                          maths_min(0.25 + ++cell->crowds[half] / usual, 1));
}

static void put_letters(const struct sprite_batch *batch)
{
    const struct raster *raster = batch->raster;
    const struct lineage *lineage = &raster->world->lineage;
    const double cells = (double)raster->camera->width * raster->camera->height;
    const double count = (double)batch->letter_count;
    const bool close = raster->camera->across <= camera_close_scale(raster->camera->extent);
    const bool crowded = !close && count > CROWDED * cells;
    const bool ground = raster->options.layer.kind == LAYER_GROUND;
    double *shares =
        crowded ? shares_to_draw(batch,
                                 maths_max(SAMPLED * cells, maths_square(CROWDED * cells) / count))
                : NULL;

    raster->image->in_view = batch->letter_count;
    for (size_t i = 0; i < batch->letter_count; i++) {
        const struct sprite *sprite = &batch->letters[i];
        const size_t row = lineage_row(lineage, sprite->species);
        const bool as_pixel = crowded && raster->canvas->rich && raster_mutes_ground(raster);

        if (as_pixel && sprite->z.priority < PRIORITY_SELECTED) {
            if (sprite->moving)
                put_crowd(raster, sprite, batch->highlighted_count);
        } else if (!shares || !ground || sprite->z.priority > PRIORITY_MOVING ||
                   random_unit(random_mix(sprite->z.id)) <
                       shares[row == NO_ROW ? lineage->rows.count : row]) {
            put_glyph(raster, sprite, sprite->column, sprite->row);
        } else {
            continue;
        }
        raster->image->drawn++;
    }
    free(shares);
}

/* The ramp covers the values that occur, rounded to tenths of the range so that it does not
 * flicker. */
static void fit_gene_range(const struct raster *raster)
{
    const struct map_layer layer = raster->options.layer;
    struct survey survey;

    survey_take(&survey, raster->world, layer.population, 0, 1);

    const struct distribution *distribution = &survey.traits[layer.index];
    const double low = distribution->low, high = distribution->high, least = distribution->least,
                 most = distribution->most;
    const double step = (high - low) / 10;

    raster->image->ramp = RAMP_VIRIDIS;
    raster->image->low = low;
    raster->image->high = high;
    if (least <= most) {
        const double first = maths_clamp(floor((least - low) / step), 0, 9);

        raster->image->low = low + step * first;
        raster->image->high = low + step * maths_clamp(ceil((most - low) / step), first + 1, 10);
    }
}

bool raster_shows_ground_life(const struct raster *raster)
{
    const struct render_options *options = &raster->options;
    const struct lineage *lineage = &raster->world->lineage;
    const size_t highlighted =
        options->highlighted_species ? lineage_row(lineage, options->highlighted_species) : NO_ROW;

    if (options->layer.kind != LAYER_GROUND)
        return raster->world->model->populations[options->layer.population].in_ground;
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

    if (raster->options.layer.kind == LAYER_GENE)
        fit_gene_range(raster);
    scene_draw_world(&scene, raster->world);
    put_letters(&batch);
    free(batch.letters);
}
