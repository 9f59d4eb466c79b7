/* What the forager shows of itself: its stats, its map, and the sheet of a creature. */
#include "models/forager/forager.h"

enum { LEGEND_FOOD, LEGEND_FED, LEGEND_STARVING };

/* How far the selected creature's course is drawn ahead, in ticks. */
static const double course_ticks = 150;

/* clang-format off */
const struct field forager_stats_fields[] = {
    { .name = "creatures", .type = FIELD_WHOLE, .unit = "count", .help = "Living creatures", .plotted = true },
    { .name = "food", .type = FIELD_WHOLE, .unit = "items", .help = "Food on the ground", .plotted = true },
    { .name = "mean_size", .type = FIELD_REAL, .unit = "gene from 1 to 100", .help = "The mean of the gene size" },
};
/* clang-format on */

void forager_stats(const struct world *world, struct row *row)
{
    const struct forager *forager = world->state;
    const size_t count = forager->creatures.all.rows.count;
    int64_t sizes = 0;

    for (size_t i = 0; i < count; i++)
        sizes += forager->creatures.size[i];
    row_whole(row, (int64_t)count);
    row_whole(row, (int64_t)forager->food.rows.count);
    row_real(row, count > 0 ? (double)sizes / (double)count : NAN);
}

const struct look forager_legend[3] = {
    [LEGEND_FOOD] = { "food", 0x00b7, '.', 0x5fd75f },
    [LEGEND_FED] = { "well fed", 0x25cf, 'O', 0x4f9fff },
    [LEGEND_STARVING] = { "starving", 0x25cb, 'o', 0xff4030 },
};

static const struct look ground[] = { { "open ground", ' ', ' ', 0x121a16 } };

static void sample_ground(const struct world *world, double x, double y,
                          struct layer_sample *sample)
{
    (void)world;
    (void)x;
    (void)y;
    sample->value = 0;
}

static void sample_food(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct forager *forager = world->state;
    const struct grid *buckets = &forager->food_index.buckets;
    uint32_t link = forager->food_index.first[grid_bucket(buckets, x, y)];

    for (; link != 0; link = forager->food.next[link - 1])
        sample->value += buckets->per_x * buckets->per_y * 1000;
}

/* clang-format off */
const struct layer forager_layers[2] = {
    { .name = "ground", .help = "The plain field", .classes = ground,
      .class_count = COUNT_OF(ground), .sample = sample_ground },
    { .name = "food", .help = "How thickly the food lies", .unit = "items/1000 area", .high = 8,
      .ramp = RAMP_GREEN, .sample = sample_food },
};
/* clang-format on */

static double fullness(const struct world *world, size_t row)
{
    const struct forager_params *params = world->params;
    const struct forager *forager = world->state;

    return energy_units(forager->creatures.energy[row]) / params->split_energy;
}

void forager_view(const struct world *world, struct organism organism, struct organism_view *view)
{
    const struct forager_creatures *creatures = &((const struct forager *)world->state)->creatures;
    /* Fullness has eight steps, so that a creature's colour does not change at every frame. */
    const double level = floor(maths_clamp(fullness(world, organism.row) * 8, 0, 7)) / 7;

    view->x = creatures->x[organism.row];
    view->y = creatures->y[organism.row];
    view->radius = forager_radius(world->params, creatures->size[organism.row]);
    view->energy = view->biomass = creatures->energy[organism.row];
    view->mass = creatures->size[organism.row];
    view->diet = DIET_HERBIVORE;
    view->look = forager_legend[level > 0.25 ? LEGEND_FED : LEGEND_STARVING];
    view->look.colour = colour_blend(forager_legend[LEGEND_STARVING].colour,
                                     forager_legend[LEGEND_FED].colour, level);
}

void forager_draw_food(const struct world *world, struct scene *scene)
{
    const struct forager_params *params = world->params;
    const struct forager_food *food = &((const struct forager *)world->state)->food;

    for (size_t item = 0; item < food->rows.count; item++)
        scene_add(scene, (struct shape){ .kind = SHAPE_DISC,
                                         .x = food->x[item],
                                         .y = food->y[item],
                                         .radius = params->food_radius,
                                         .look = forager_legend[LEGEND_FOOD] });
}

void forager_draw_overlay(const struct world *world, struct organism organism, struct scene *scene)
{
    const struct forager_params *params = world->params;
    const struct forager_creatures *creatures = &((const struct forager *)world->state)->creatures;
    const size_t row = organism.row;
    const double ticks = maths_min(course_ticks, maths_min(params->width, params->height) / 2 /
                                                     forager_speed(params, creatures->size[row]));
    struct shape shape = {
        .kind = SHAPE_LINE,
        .x = creatures->x[row],
        .y = creatures->y[row],
        .to_x = creatures->x[row] + ticks * creatures->step_x[row],
        .to_y = creatures->y[row] + ticks * creatures->step_y[row],
        .radius = forager_radius(params, creatures->size[row]) + params->food_radius,
        .look = { "course", 0x00b7, '.', 0xffff87 },
    };

    scene_add(scene, shape);
    shape.kind = SHAPE_RING;
    shape.look.name = "reach";
    scene_add(scene, shape);
}

void forager_describe(const struct world *world, struct organism organism, struct sheet *sheet)
{
    const struct forager_params *params = world->params;
    const struct forager_creatures *creatures = &((const struct forager *)world->state)->creatures;
    const size_t row = organism.row;
    const double energy = energy_units(creatures->energy[row]), size = creatures->size[row];

    sheet->section = SHEET_BODY;
    sheet_bar(sheet, "energy", fullness(world, row), "%.0f; splits above %g", energy,
              params->split_energy);
    sheet_field(sheet, "radius", "%.3g", forager_radius(params, creatures->size[row]));
    sheet_field(sheet, "speed", "%.3g a tick", forager_speed(params, creatures->size[row]));

    sheet->section = SHEET_MIND;
    sheet_field(sheet, "doing", "wandering blindly, on bearing %.0f",
                maths_wrap(creatures->heading[row] * 360 / MATHS_TAU + 90, 360));
    if (params->metabolism > 0)
        sheet_field(sheet, "starves", "in %.0f ticks, unless it meets food",
                    energy / params->metabolism);

    sheet->section = SHEET_GENOME;
    sheet_gene(sheet, (struct sheet_gene){ .allele_count = 1,
                                           .alleles = { size },
                                           .mutated = { creatures->mutated[row] != 0 },
                                           .expressed = size });
    if (!params->heritable_size)
        sheet_field(sheet, "note", "size acts only with creature.heritable_size");
}
