#include "ui/map/crowd.h"

#include <limits.h>
#include <stdlib.h>

#include "base/maths.h"

/* Above CROWDED letters a cell the ground would be hidden, so a crowd is thinned toward SAMPLED. */
#define CROWDED 0.2
#define SAMPLED 0.05
/* A dot stands for so many animals that a cell with any has at most this many dots, on average. */
#define USUAL_DOTS 2.8

enum { DOT_COLOUR = 0xffffff };

static size_t row_of(const struct lineage *lineage, const struct sprite *sprite)
{
    const size_t row = lineage_row(lineage, sprite->species);

    return row == NO_ROW ? lineage->rows.count : row;
}

/* Leaves each letter to the commonest species that has it, so that it means one thing. */
static void drop_namesakes(const struct lineage *lineage, double *members)
{
    size_t owners[UCHAR_MAX + 1] = { 0 };

    for (size_t i = 0; i < lineage->living_count; i++) {
        const size_t row = lineage->living[i];
        size_t *owner = &owners[(unsigned char)lineage_letter(lineage, row)];

        if (lineage->diet[row] == DIET_PLANT)
            continue;
        if (*owner && lineage->population[*owner - 1] >= lineage->population[row]) {
            members[row] = 0;
            continue;
        }
        if (*owner)
            members[*owner - 1] = 0;
        *owner = row + 1;
    }
}

/* Returns the share of each species to draw when there is no room for all. The number drawn goes
 * by the square root of its count, so that a rare hunter is not lost among its prey. The caller
 * frees the array. */
static double *shares_to_draw(const struct raster *raster, const struct sprite *animals,
                              size_t count)
{
    const struct lineage *lineage = &raster->world->lineage;
    const double cells = (double)raster->camera->width * raster->camera->height;
    const double room = maths_max(SAMPLED * cells, maths_square(CROWDED * cells) / (double)count);
    double *shares = memory_zeroed(lineage->rows.count + 1, sizeof *shares);
    double roots = 0;

    for (size_t i = 0; i < count; i++)
        shares[row_of(lineage, &animals[i])]++;
    drop_namesakes(lineage, shares);
    for (size_t row = 0; row <= lineage->rows.count; row++)
        roots += sqrt(shares[row]);
    for (size_t row = 0; row <= lineage->rows.count; row++)
        shares[row] = shares[row] > 0 ? room / roots / sqrt(shares[row]) : 0;
    return shares;
}

static size_t half_of(const struct sprite *sprite)
{
    return (size_t)(2 * sprite->row) % 2;
}

/* On grey ground each animal is a pixel, and a highlighted species is brighter where denser. */
static void draw_as_pixels(const struct raster *raster, const struct sprite *animals, size_t count)
{
    double shown = 0;

    for (size_t i = 0; i < count; i++)
        shown += animals[i].moving;

    const double usual = 1 + 4 * shown / (2.0 * raster->camera->width * raster->camera->height);

    for (const struct sprite *one = animals; one < animals + count; one++) {
        struct raster_cell *cell = raster_cell_at(raster, one->column, one->row);

        if (one->z.priority >= PRIORITY_SELECTED) {
            raster_put_glyph(raster, one, one->column, one->row);
        } else if (one->moving) {
            raster_put_pixel(raster, one, one->column, one->row, one->colour);
            if (raster->options.layer.kind == LAYER_GROUND)
                cell->pixels[half_of(one)] =
                    colour_blend(DIMMED_COLOUR, one->colour,
                                 maths_min(0.25 + ++cell->crowds[half_of(one)] / usual, 1));
        }
    }
}

uint32_t crowd_dots(int dots)
{
    static const uint32_t patterns[] = { U'⠂', U'⠢', U'⠪', U'⢕', U'⢗', U'⢷', U'⢿', U'⣿' };

    return patterns[int_clamp(dots, 1, COUNT_OF(patterns)) - 1];
}

/* Rounds up to a number that is easy to reckon with. */
static int round_count(double least)
{
    static const int steps[] = { 1, 2, 3, 5 };

    for (int power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            if (power * steps[i] >= least)
                return power * steps[i];
}

/* A dot-density map. A cell with a glyph has one colour, so it takes that of its fuller half. */
static void draw_as_dots(const struct raster *raster, const struct sprite *animals, size_t count)
{
    const int cells = raster->camera->width * raster->camera->height;
    int occupied = 0;

    for (const struct sprite *one = animals; one < animals + count; one++) {
        struct raster_cell *cell = raster_cell_at(raster, one->column, one->row);

        occupied += cell->crowds[0] + cell->crowds[1] == 0;
        cell->crowds[half_of(one)]++;
    }
    raster->image->animals_a_dot = round_count((double)count / int_max(occupied, 1) / USUAL_DOTS);
    for (struct raster_cell *cell = raster->cells; cell < raster->cells + cells; cell++) {
        const int dots = (cell->crowds[0] + cell->crowds[1]) / raster->image->animals_a_dot;

        if (dots == 0)
            continue;
        cell->pixels[0] = cell->pixels[1] = cell->pixels[cell->crowds[1] > cell->crowds[0]];
        cell->glyph = crowd_dots(dots);
        cell->fg = DOT_COLOUR | FG_BOLD;
        cell->glyph_z = (struct z_order){ PRIORITY_ROOTED, 0 };
    }
}

void crowd_draw(const struct raster *raster, const struct sprite *animals, size_t count)
{
    const struct camera *camera = raster->camera;
    const bool crowded = camera->across > camera_close_scale(camera->extent) &&
                         (double)count > CROWDED * camera->width * camera->height;
    const bool thinned = crowded && raster->options.layer.kind == LAYER_GROUND;

    raster->image->in_view = raster->image->drawn = count;
    if (crowded && raster->canvas->rich && raster->layer.muted) {
        draw_as_pixels(raster, animals, count);
        return;
    }
    /* In ASCII, dots could not be told from the ground. Other layers are there for the ground. */
    if (thinned && !raster->layer.muted && !raster->canvas->ascii &&
        raster->options.layer.index == 0)
        draw_as_dots(raster, animals, count);

    double *shares = thinned ? shares_to_draw(raster, animals, count) : NULL;

    for (size_t i = 0; i < count; i++) {
        const struct sprite *one = &animals[i];

        if (!shares || one->z.priority > PRIORITY_MOVING ||
            random_unit(random_mix(one->z.id)) < shares[row_of(&raster->world->lineage, one)])
            raster_put_glyph(raster, one, one->column, one->row);
        else
            raster->image->drawn--;
    }
    free(shares);
}
