/* The zoo on the map and in sheets. */
#include <inttypes.h>
#include <string.h>

#include "base/maths.h"
#include "models/zoo/view.h"

/* clang-format off */
const struct look zoo_legend[] = {
    { "manure", 0x2219, ':', 0x8c7a5e },
    { "body: its species' letter", 'b', 'b', 0x5fffff },
    { "core: dragger", 0x25cf, 'D', BODY_GREEN },
    { "core: manure consumer", 0x25cf, 'G', BODY_BLUE },
    { "core: prey consumer", 0x25cf, 'T', BODY_RED },
    { "rim: manure sensor", 0x25cb, 'N', BODY_BLUE },
    { "rim: prey sensor", 0x25cb, 'E', BODY_RED },
};
/* clang-format on */

static const struct look floors[] = { { "floor", ' ', ' ', 0x14171c } };

static void sample_floor(const struct world *world, double x, double y, struct layer_sample *sample)
{
    (void)world;
    (void)x;
    (void)y;
    sample->value = 0;
}

const struct layer zoo_layers[] = {
    { .name = "floor",
      .help = "The field, which is the same everywhere",
      .classes = floors,
      .class_count = COUNT_OF(floors),
      .sample = sample_floor },
};

void zoo_view(const struct world *world, struct organism organism, struct organism_view *view)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct plan_shape *shape = zoo_shape(zoo, organism.row);

    view->x = zoo->creatures.x[organism.row];
    view->y = zoo->creatures.y[organism.row];
    view->radius = shape->radius * params->diameter;
    view->energy = view->biomass = zoo->creatures.energy[organism.row];
    view->mass = (double)zoo_size(zoo, organism.row);
    view->diet = shape->diet;
}

/* A pile with the energy at which a cell splits is as large as a cell. */
void zoo_draw_piles(const struct world *world, struct scene *scene)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    for (size_t row = 0; row < zoo->piles.rows.count; row++) {
        const double size =
            sqrt((double)zoo->piles.energy[row] / ZOO_QUANTA / params->split_energy);
        struct shape pile = { .kind = SHAPE_DISC,
                              .x = zoo->piles.x[row],
                              .y = zoo->piles.y[row],
                              .radius = params->diameter / 2 * maths_min(size, 4),
                              .look = zoo_legend[0] };

        if (size < 0.5) {
            pile.look.glyph = 0x00b7;
            pile.look.ascii = '.';
        }
        scene_add(scene, pile);
    }
}

/* A cell with senses is a disc of the rim's colour, which its core then covers, if there is room
 * for both. Otherwise it takes one colour for all its abilities. */
static struct shape cell_disc(const uint16_t abilities[ABILITIES], double radius, double scale)
{
    const size_t standard = standard_cell_of(abilities);
    const struct look *look = &standard_cells[standard < STANDARD_CELLS ? standard : ABILITIES];
    const unsigned senses = (unsigned)abilities[MANURE_SENSOR] + abilities[PREY_SENSOR];
    struct shape disc = { .kind = SHAPE_DISC, .radius = radius, .look = *look };

    if (radius >= 1.5 * scale && senses > 0)
        disc.look.colour = disc.rim = cell_rim_colour(abilities);
    else if (standard == STANDARD_CELLS)
        disc.look.colour = colour_blend(cell_core_colour(abilities), cell_rim_colour(abilities),
                                        (double)senses / ABILITY_FULL);
    return disc;
}

/* When its cells would be too small to see, a body is drawn as its species' letter. */
void zoo_draw_body(const struct world *world, struct organism organism, struct scene *scene)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct organism_view view = organism_view(world, organism);
    const size_t first = zoo_shape(zoo, organism.row)->first;

    if (params->diameter < 0.85 * scene->scale) {
        scene_add(scene, (struct shape){ .kind = SHAPE_DOT,
                                         .x = view.x,
                                         .y = view.y,
                                         .look = organism_look(world, organism, &view) });
        return;
    }
    for (size_t cell = first; cell < first + zoo_size(zoo, organism.row); cell++) {
        const struct offset arm = zoo_arm(zoo, organism.row, cell);
        struct shape disc =
            cell_disc(zoo->cells.abilities[cell], params->diameter / 2, scene->scale);

        disc.x = view.x + arm.x * params->diameter;
        disc.y = view.y + arm.y * params->diameter;
        scene_add(scene, disc);
        if (disc.rim != 0) {
            disc.radius *= 0.6;
            disc.look.colour = cell_core_colour(zoo->cells.abilities[cell]);
            disc.rim = 0;
            scene_add(scene, disc);
        }
    }
}

void zoo_draw_overlay(const struct world *world, struct organism organism, struct scene *scene)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct creatures *it = &zoo->creatures;
    const size_t row = organism.row;
    const double *shares = zoo_shape(zoo, row)->shares;
    const double sight = params->sense_range * params->diameter;
    const double ahead = 20 * params->time_step;
    struct shape shape = {
        .kind = SHAPE_LINE,
        .x = it->x[row],
        .y = it->y[row],
        .to_x = maths_clamp(it->x[row] + ahead * it->velocity_x[row], 0, params->width),
        .to_y = maths_clamp(it->y[row] + ahead * it->velocity_y[row], 0, params->height),
        .look = { "the next 20 ticks' drift", 0x00b7, '.', 0xffffff },
    };

    scene_add(scene, shape);
    shape.kind = SHAPE_RING;
    shape.radius = sight;
    shape.look = (struct look){ "range of its senses", 0x00b7, '.', 0x9fb4c7 };
    if (shares[MANURE_SENSOR] + shares[PREY_SENSOR] > 0)
        scene_add(scene, shape);
    shape.radius = params->eat_range * params->diameter;
    shape.look = (struct look){ "range of its consumers", 0x00b7, '.', 0xe0a050 };
    if (shares[MANURE_CONSUMER] + shares[PREY_CONSUMER] > 0)
        scene_add(scene, shape);
}

static double thousands(int64_t quanta)
{
    return (double)quanta / ZOO_QUANTA / 1000;
}

void zoo_describe_place(const struct world *world, double x, double y, struct buffer *text)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct piles *piles = &zoo->piles;
    const double reach = params->eat_range * params->diameter;
    int64_t energy = 0;

    for (size_t row = 0; row < piles->rows.count; row++)
        if (maths_square(piles->x[row] - x) + maths_square(piles->y[row] - y) <= reach * reach)
            energy += piles->energy[row];
    buffer_printf(text, "%.0fk of manure within reach", thousands(energy));
}

static void describe_plan(const struct zoo *zoo, size_t plan, struct sheet *sheet)
{
    char letters[BODY_MAX_CELLS];
    struct drawing drawing;
    struct body body;

    zoo_plan_body(zoo, plan, &body);
    body_draw(&body, &drawing, letters);
    for (size_t i = 0; i < body.count; i++)
        sheet_cell(sheet, (struct sheet_cell){ .column = body.cells[i].column,
                                               .row = body.cells[i].row,
                                               .letter = letters[i],
                                               .core = cell_core_colour(body.cells[i].abilities),
                                               .rim = cell_rim_colour(body.cells[i].abilities),
                                               .mutated = i == zoo->plans.changed_cell[plan] });
    if (zoo->plans.mutation[plan][0])
        sheet_field(sheet, "last change", "%s, in #%" PRIu64, zoo->plans.mutation[plan],
                    zoo->plans.first_bearer[plan]);
    for (size_t i = 0; i < body.count; i++) {
        const uint16_t *has = body.cells[i].abilities;
        const double percent = 100.0 / ABILITY_FULL;
        const char label[] = { 'c', 'e', 'l', 'l', ' ', letters[i], '\0' };

        if (standard_cell_of(has) == STANDARD_CELLS && !memchr(letters, letters[i], i))
            sheet_field(sheet, label, "D %.0f%% N %.0f%% E %.0f%% G %.0f%% T %.0f%%",
                        has[DRAGGER] * percent, has[MANURE_SENSOR] * percent,
                        has[PREY_SENSOR] * percent, has[MANURE_CONSUMER] * percent,
                        has[PREY_CONSUMER] * percent);
    }
}

static void describe_mind(const struct zoo *zoo, size_t row, struct sheet *sheet)
{
    const struct creatures *it = &zoo->creatures;
    const double manure = it->manure_pull[row], bodies = it->body_pull[row];

    if (zoo_shape(zoo, row)->shares[DRAGGER] == 0) {
        sheet_field(sheet, "doing", "adrift: it has no dragger");
    } else if (manure + bodies > 0) {
        sheet_field(sheet, "doing", "steering by %s", manure > bodies ? "manure" : "other bodies");
        sheet_bar(sheet, "by manure", manure / (manure + bodies), "%.1f", manure);
        sheet_bar(sheet, "by bodies", bodies / (manure + bodies), "%.1f", bodies);
    } else {
        sheet_field(sheet, "doing", "adrift: it senses nothing");
    }
    sheet_field(sheet, "force", "%.1f, torque %.0f",
                sqrt(maths_square(it->force_x[row]) + maths_square(it->force_y[row])),
                it->torque[row]);
}

void zoo_describe(const struct world *world, struct organism organism, struct sheet *sheet)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct creatures *it = &zoo->creatures;
    const size_t row = organism.row;
    const double each = thousands(it->energy[row]) * 1000 / (double)zoo_size(zoo, row);
    const double fed =
        (each - params->minimum_energy) / (params->split_energy - params->minimum_energy);
    double values[ZOO_TRAITS];

    sheet->section = SHEET_BODY;
    sheet_bar(sheet, "energy", maths_clamp(fed, 0, 1), "%.0fk a cell; splits at %.0fk", each / 1000,
              params->split_energy / 1000);
    sheet_field(sheet, "speed", "%.1f, spin %.2f",
                sqrt(maths_square(it->velocity_x[row]) + maths_square(it->velocity_y[row])),
                it->spin[row]);
    sheet_field(sheet, "has eaten", "%.0fk of manure, %.0fk of prey",
                thousands(it->all.intake[row] - it->prey_eaten[row]),
                thousands(it->prey_eaten[row]));
    sheet_field(sheet, "has lost", "%.0fk to other creatures", thousands(it->drained[row]));

    sheet->section = SHEET_MIND;
    describe_mind(zoo, row, sheet);

    sheet->section = SHEET_GENOME;
    describe_plan(zoo, it->plan_row[row], sheet);
    zoo_trait_values(world, organism, values);
    for (size_t i = 0; i < ZOO_TRAITS; i++)
        sheet_gene(sheet, (struct sheet_gene){ .trait = i,
                                               .allele_count = 1,
                                               .alleles = { values[i] },
                                               .expressed = values[i] });
}

void zoo_describe_species(const struct world *world, uint32_t species, struct sheet *sheet)
{
    const struct zoo *zoo = world->state;
    size_t oldest = NO_ROW;

    for (size_t row = 0; row < zoo->creatures.all.rows.count; row++)
        if (zoo->creatures.all.species[row] == species && zoo->creatures.plan_row[row] < oldest)
            oldest = zoo->creatures.plan_row[row];
    if (oldest != NO_ROW)
        describe_plan(zoo, oldest, sheet);
}
