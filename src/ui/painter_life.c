/* The scenery and the organisms of a map. */
#include <stdlib.h>

#include "base/maths.h"
#include "ui/easel.h"
#include "ui/palette.h"
#include "ui/widgets.h"

enum { UNLIT_COLOUR = 0x626262 };

/* In pixels: anything narrower is a glyph; a disc this wide has room for a letter. */
#define LEAST_DISC 3.5
#define LEAST_LABELLED 2.5
/* Letters for each spot: with more, the ground could not be seen; and what a great crowd is cut to.
 */
#define CROWDED 0.2
#define SAMPLED 0.06

/* A shape, placed on the picture. */
struct figure {
    double column, row;
    double wide, high; /* Its radius, in spots. */
    uint32_t glyph, colour, rim;
    struct claim_to_show claim;
    uint32_t species;
    bool moving;
};

struct brush {
    const struct easel *easel;
    struct figure *letters;
    size_t letter_count, letter_capacity;
    double lit_count;
};

static bool outranks(struct claim_to_show claim, struct claim_to_show held)
{
    return claim.rank > held.rank || (claim.rank == held.rank && claim.id <= held.id);
}

static struct patch *patch_at(const struct easel *easel, double column, double row)
{
    const struct camera *camera = easel->camera;

    if (!(column >= 0 && row >= 0 && column < camera->width && row < camera->height))
        return NULL;
    return &easel->patches[(int)row * camera->width + (int)column];
}

static void put_glyph(const struct easel *easel, const struct figure *figure, double column,
                      double row)
{
    struct patch *patch = patch_at(easel, column, row);

    if (!patch || !outranks(figure->claim, patch->glyph_claim))
        return;
    patch->glyph_claim = figure->claim;
    patch->glyph = figure->glyph;
    patch->ink = figure->moving ? ink_legible(figure->colour) : figure->colour;
    if (!figure->moving && easel->canvas->rich && palette_lightness(patch->pixels[0]) > 0.5)
        patch->ink = colour_blend(patch->ink, 0, 0.55);
    patch->moving = figure->moving;
}

static void put_pixel(const struct easel *easel, const struct figure *figure, double column,
                      double row, uint32_t colour)
{
    struct patch *patch = patch_at(easel, column, row);

    if (!easel->canvas->rich) {
        put_glyph(easel, figure, column, row);
    } else if (patch && outranks(figure->claim, patch->pixel_claims[(int)(2 * row) % 2])) {
        patch->pixel_claims[(int)(2 * row) % 2] = figure->claim;
        patch->pixels[(int)(2 * row) % 2] = colour;
    }
}

static void put_disc(const struct easel *easel, const struct figure *figure, bool filled)
{
    const double width = easel->camera->width, height = 2 * easel->camera->height;
    const int left = (int)maths_clamp(figure->column - figure->wide, 0, width);
    const int right = (int)maths_clamp(figure->column + figure->wide, 0, width);
    const int top = (int)maths_clamp(2 * (figure->row - figure->high), 0, height);
    const int bottom = (int)maths_clamp(2 * (figure->row + figure->high), 0, height);
    const bool rimmed = !filled || (figure->rim && figure->wide >= 1.4);
    const double core = rimmed ? maths_square(1 - maths_min(0.35, 1 / figure->wide)) : 1;

    if (filled)
        put_pixel(easel, figure, figure->column, figure->row, figure->colour);
    for (int y = top; y <= bottom && figure->wide > 0; y++) {
        for (int x = left; x <= right; x++) {
            const double column = x + 0.5, row = (y + 0.5) / 2;
            const double distance = maths_square((column - figure->column) / figure->wide) +
                                    maths_square((row - figure->row) / figure->high);

            if (distance <= 1 && (filled || distance > core))
                put_pixel(easel, figure, column, row,
                          filled && distance > core ? figure->rim : figure->colour);
        }
    }
}

static void put_line(const struct easel *easel, const struct figure *figure, double dx, double dy)
{
    const int steps = (int)maths_clamp(maths_max(fabs(dx), 2 * fabs(dy)), 1, 1e5);

    for (int i = 0; i <= steps; i++)
        put_pixel(easel, figure, figure->column + dx * i / steps, figure->row + dy * i / steps,
                  figure->colour);
}

/* Colours an organism by the layer, or dims it. False if it is left out. */
static bool dress(const struct easel *easel, struct organism owner, struct figure *figure)
{
    const struct painting_order *order = &easel->order;
    const struct world *world = easel->world;
    const struct painting *painting = easel->painting;

    if (order->layer.kind != LAYER_GROUND && owner.population != order->layer.population)
        return figure->claim.id == order->chosen;
    if (order->layer.kind == LAYER_SPECIES) {
        const size_t row = lineage_row(&world->lineage, figure->species);

        if (row != NO_ROW) {
            figure->colour = lineage_look(&world->lineage, row).colour;
            figure->glyph = canvas_glyph(easel->canvas, lineage_look(&world->lineage, row));
        }
        figure->rim = figure->rim ? colour_blend(figure->colour, 0, 0.3) : 0;
    } else if (order->layer.kind == LAYER_GENE) {
        double values[MAX_TRAITS];

        world->model->traits.values(world, owner, values);

        const double position =
            (values[order->layer.index] - painting->low) / (painting->high - painting->low);

        if (isnan(position))
            return false;
        figure->colour = ramp_colour(painting->ramp, maths_clamp(position, 0, 1));
        figure->glyph =
            easel->canvas->rich ? U'●' : '0' + (uint32_t)maths_clamp(10 * position, 0, 9);
        figure->rim = 0;
    }
    if (!order->lit_species || figure->claim.id == order->chosen)
        return true;
    if (figure->species == order->lit_species) {
        figure->claim.rank += RANK_LIT;
        figure->colour = ink_legible(figure->colour);
        return true;
    }
    figure->colour = figure->moving ? UNLIT_COLOUR : INK_TRACK;
    figure->rim = 0;
    figure->moving = false;
    return easel->canvas->rich && !world->model->populations[owner.population].in_ground;
}

static void keep_letter(struct brush *brush, const struct figure *figure)
{
    if (patch_at(brush->easel, figure->column, figure->row) &&
        memory_reserve(&brush->letters, &brush->letter_capacity, brush->letter_count + 1,
                       sizeof *figure)) {
        brush->letters[brush->letter_count++] = *figure;
        brush->lit_count += figure->moving;
    }
}

/* A letter says what colour alone would have to. */
static void label_disc(const struct easel *easel, struct figure figure, char letter)
{
    struct patch *patch = patch_at(easel, figure.column, figure.row);

    if (!patch || !painter_is_letter(letter) || !outranks(figure.claim, patch->glyph_claim))
        return;
    for (size_t half = 0; half < 2; half++)
        put_pixel(easel, &figure, figure.column, floor(figure.row) + 0.5 * (double)half,
                  figure.colour);
    patch->glyph_claim = figure.claim;
    patch->glyph = (uint32_t)letter;
    patch->ink = INK_CONTRAST;
    patch->moving = false;
}

static bool is_part_of_body(const struct world *world, const struct shape *shape)
{
    return world->model->draw_body &&
           shape->radius < 0.99 * organism_view(world, *shape->owner).radius;
}

static void draw_organism(struct brush *brush, const struct shape *shape, struct figure figure)
{
    const struct easel *easel = brush->easel;
    const struct model *model = easel->world->model;
    const double tile = easel->camera->extent.tile;
    const bool disc = shape->kind == SHAPE_DISC;

    if (model->populations[shape->owner->population].in_ground && easel_mutes_ground(easel)) {
        figure.wide = 0.6 * tile / easel->camera->across;
        figure.high = 0.6 * tile / easel->camera->down;
        put_disc(easel, &figure, true);
    } else if (disc && (shape->rooted || 2 * figure.wide >= LEAST_DISC ||
                        is_part_of_body(easel->world, shape))) {
        put_disc(easel, &figure, true);
        if (figure.moving && 2 * figure.wide >= LEAST_LABELLED && easel->canvas->rich)
            label_disc(easel, figure, shape->look.ascii);
    } else if (shape->rooted) {
        put_glyph(easel, &figure, figure.column, figure.row);
    } else {
        keep_letter(brush, &figure);
    }
}

static void draw_shape(struct scene *scene, const struct shape *shape)
{
    struct brush *brush = scene->context;
    const struct easel *easel = brush->easel;
    const struct camera *camera = easel->camera;
    struct figure figure = { .wide = shape->radius / camera->across,
                             .high = shape->radius / camera->down,
                             .glyph = canvas_glyph(easel->canvas, shape->look),
                             .colour = shape->look.colour,
                             .rim = shape->rim,
                             .claim.rank = RANK_SCENERY };
    const double margin = 2 + figure.wide + camera->extent.tile / camera->across;

    camera_project(camera, shape->x, shape->y, &figure.column, &figure.row);
    if (shape->kind != SHAPE_LINE &&
        !(figure.column > -margin && figure.column < camera->width + margin &&
          figure.row > -margin && figure.row < camera->height + margin))
        return;
    if (figure.glyph == ' ')
        figure.glyph = shape->owner ? 'o' : U'·';
    if (shape->owner) {
        figure.moving = !shape->rooted;
        figure.species = organism_species(*shape->owner);
        figure.claim.id = organism_id(*shape->owner);
        figure.claim.rank = shape->rooted ? RANK_ROOTED : RANK_MOVING;
        if (figure.claim.id == easel->order.chosen && figure.moving)
            figure.claim.rank = RANK_CHOSEN;
        if (figure.moving && !easel->canvas->rich && shape->kind == SHAPE_DISC &&
            is_part_of_body(easel->world, shape))
            figure.glyph = (uint32_t)shape->look.ascii;
        if (!dress(easel, *shape->owner, &figure))
            return;
    } else if (easel_mutes_ground(easel)) {
        figure.colour = INK_TRACK;
        figure.rim = 0;
    }

    if (shape->kind == SHAPE_LINE)
        put_line(easel, &figure, (shape->to_x - shape->x) / camera->across,
                 (shape->to_y - shape->y) / camera->down);
    else if (shape->kind == SHAPE_RING && figure.wide >= 1)
        put_disc(easel, &figure, false);
    else if (shape->owner)
        draw_organism(brush, shape, figure);
    else if (shape->kind == SHAPE_DISC && 2 * figure.wide >= LEAST_DISC)
        put_disc(easel, &figure, true);
    else
        put_glyph(easel, &figure, figure.column, figure.row);
}

/*
 * The share of each species to draw, when there is no room for all. It goes by the square root of
 * its number, so that a rare hunter is not lost among its prey. Free the array.
 */
static double *shares_to_draw(const struct brush *brush, double room)
{
    const struct lineage *lineage = &brush->easel->world->lineage;
    double *shares = memory_zeroed(lineage->rows.count + 1, sizeof *shares);
    double roots = 0;

    for (size_t i = 0; i < brush->letter_count; i++) {
        const size_t row = lineage_row(lineage, brush->letters[i].species);

        shares[row == NO_ROW ? lineage->rows.count : row]++;
    }
    for (size_t row = 0; row <= lineage->rows.count; row++)
        roots += sqrt(shares[row]);
    for (size_t row = 0; row <= lineage->rows.count; row++)
        shares[row] = shares[row] > 0 ? room / roots / sqrt(shares[row]) : 0;
    return shares;
}

/* A lit species is the brighter where there are more of it. */
static void put_crowd(const struct easel *easel, const struct figure *figure, double animals)
{
    const size_t half = (size_t)(2 * figure->row) % 2;
    const double usual = 1 + 4 * animals / (2.0 * easel->camera->width * easel->camera->height);
    struct patch *patch = patch_at(easel, figure->column, figure->row);

    put_pixel(easel, figure, figure->column, figure->row, figure->colour);
    if (patch && easel->order.layer.kind == LAYER_GROUND)
        patch->pixels[half] = colour_blend(UNLIT_COLOUR, figure->colour,
                                           maths_min(0.25 + ++patch->crowds[half] / usual, 1));
}

static void put_letters(const struct brush *brush)
{
    const struct easel *easel = brush->easel;
    const struct lineage *lineage = &easel->world->lineage;
    const double spots = (double)easel->camera->width * easel->camera->height;
    const double count = (double)brush->letter_count;
    const bool close = easel->camera->across <= camera_close_scale(easel->camera->extent);
    const bool crowded = !close && count > CROWDED * spots;
    const bool ground = easel->order.layer.kind == LAYER_GROUND;
    double *shares =
        crowded ? shares_to_draw(brush,
                                 maths_max(SAMPLED * spots, maths_square(CROWDED * spots) / count))
                : NULL;

    easel->painting->in_view = brush->letter_count;
    for (size_t i = 0; i < brush->letter_count; i++) {
        const struct figure *figure = &brush->letters[i];
        const size_t row = lineage_row(lineage, figure->species);
        const bool as_pixel = crowded && easel->canvas->rich && easel_mutes_ground(easel);

        if (as_pixel && figure->claim.rank < RANK_CHOSEN) {
            if (figure->moving)
                put_crowd(easel, figure, brush->lit_count);
        } else if (!shares || !ground || figure->claim.rank > RANK_MOVING ||
                   random_unit(random_mix(figure->claim.id)) <
                       shares[row == NO_ROW ? lineage->rows.count : row]) {
            put_glyph(easel, figure, figure->column, figure->row);
        } else {
            continue;
        }
        easel->painting->drawn++;
    }
    free(shares);
}

/* The ramp covers the values that are there, in steps that keep it from trembling. */
static void fit_gene_range(const struct easel *easel)
{
    const struct layer_choice layer = easel->order.layer;
    struct survey survey;

    survey_take(&survey, easel->world, layer.population, 0, 1);

    const struct spread *spread = &survey.traits[layer.index];
    const double low = spread->low, high = spread->high, least = spread->least, most = spread->most;
    const double step = (high - low) / 10;

    easel->painting->ramp = RAMP_VIRIDIS;
    easel->painting->low = low;
    easel->painting->high = high;
    if (least <= most) {
        const double first = maths_clamp(floor((least - low) / step), 0, 9);

        easel->painting->low = low + step * first;
        easel->painting->high = low + step * maths_clamp(ceil((most - low) / step), first + 1, 10);
    }
}

bool easel_shows_ground_life(const struct easel *easel)
{
    const struct painting_order *order = &easel->order;
    const struct lineage *lineage = &easel->world->lineage;
    const size_t lit = order->lit_species ? lineage_row(lineage, order->lit_species) : NO_ROW;

    if (order->layer.kind != LAYER_GROUND)
        return easel->world->model->populations[order->layer.population].in_ground;
    if (lit != NO_ROW)
        return lineage->diet[lit] == DIET_PLANT;
    return order->layer.index == 0 && easel->camera->across <= easel->camera->extent.tile / 2;
}

void easel_paint_life(const struct easel *easel)
{
    struct brush brush = { .easel = easel };
    struct scene scene = { .scale = easel->camera->across,
                           .ground_life = easel_shows_ground_life(easel),
                           .draw = draw_shape,
                           .context = &brush };

    if (easel->order.layer.kind == LAYER_GENE)
        fit_gene_range(easel);
    scene_draw_world(&scene, easel->world);
    put_letters(&brush);
    free(brush.letters);
}
