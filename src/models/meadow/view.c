#include "models/meadow/view.h"

#include <inttypes.h>

enum { DAYS_IN_YEAR = 365 };

/* clang-format off */
const struct field meadow_stats_fields[] = {
    { .name = "plants", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Plants, without the day's new seeds", .plotted = true },
    { .name = "herbivores", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Animals that only graze", .plotted = true },
    { .name = "omnivores", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Animals that graze and hunt" },
    { .name = "carnivores", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Animals that only hunt", .plotted = true },
    { .name = "plant_biomass", .type = FIELD_REAL, .unit = "volume",
      .help = "The volume of all plants and seeds" },
    { .name = "herbivore_biomass", .type = FIELD_REAL, .unit = "volume",
      .help = "The volume of all herbivores" },
    { .name = "omnivore_biomass", .type = FIELD_REAL, .unit = "volume",
      .help = "The volume of all omnivores" },
    { .name = "carnivore_biomass", .type = FIELD_REAL, .unit = "volume",
      .help = "The volume of all carnivores" },
    { .name = "seeds", .type = FIELD_WHOLE, .unit = "creatures",
      .help = "Seeds that fell today" },
};

const struct field meadow_organism_fields[] = {
    { .name = "diet", .type = FIELD_TEXT, .names = NAMES(diet_names),
      .help = "Its place in the food chain" },
    { .name = "radius", .type = FIELD_REAL, .unit = "length",
      .help = "The radius of its sphere" },
    { .name = "volume", .type = FIELD_REAL, .unit = "volume",
      .help = "Its biomass" },
    { .name = "gullet", .type = FIELD_REAL, .unit = "volume",
      .help = "The food that it took in today" },
};

const struct field meadow_trait_fields[] = {
    { .name = "minimum_radius", .type = FIELD_REAL, .unit = "length",
      .help = "Below this it dies" },
    { .name = "child_radius", .type = FIELD_REAL, .unit = "length",
      .help = "The size of its seeds or newborns" },
    { .name = "breeding_radius", .type = FIELD_REAL, .unit = "length",
      .help = "From this size it has a child a day" },
    { .name = "assimilation", .type = FIELD_REAL, .unit = "share",
      .help = "How much of its main food becomes body" },
    { .name = "tax", .type = FIELD_REAL, .unit = "volume/day",
      .help = "The coefficient of its cost of living" },
};

const struct look meadow_legend[] = {
    { "plant, at its real size", 0x2663, '&', 0x47a147 },
    { "grazer: its species' letter", 'b', 'b', 0x5fffff },
    { "hunter: a capital, dim while asleep", 'C', 'C', 0xff5fd7 },
};

static const struct look grounds[] = {
    { "barren", ' ', ' ', 0x17171a },
    { "site", ' ', ' ', 0x33291d },
};
/* clang-format on */

static bool is_new_seed(const struct world *world, size_t row)
{
    const struct population *plants = &meadow_spheres(world, MEADOW_PLANTS)->all;

    return plants->birth_tick[row] == world->now.tick && plants->parent1[row] != 0;
}

void meadow_stats(const struct world *world, struct row *row)
{
    const struct meadow *meadow = world->state;
    int64_t counts[DIET_COUNT] = { 0 }, volumes[DIET_COUNT] = { 0 }, seeds = 0;

    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);

        for (size_t i = 0; i < it->all.rows.count; i++) {
            const enum diet diet = meadow->niches[it->kind[i]].diet;

            counts[diet]++;
            volumes[diet] += it->volume[i];
            seeds += population == MEADOW_PLANTS && is_new_seed(world, i);
        }
    }
    counts[DIET_PLANT] -= seeds;
    for (int diet = 0; diet < DIET_COUNT; diet++)
        row_whole(row, counts[diet]);
    for (int diet = 0; diet < DIET_COUNT; diet++)
        row_real(row, energy_units(volumes[diet]));
    row_whole(row, seeds);
}

static unsigned kind_of(const struct world *world, struct organism organism)
{
    return meadow_spheres(world, organism.population)->kind[organism.row];
}

static const struct meadow_kind *params_of_kind(const struct world *world, struct organism organism)
{
    const struct meadow_params *params = world->params;

    return &params->kinds[kind_of(world, organism)];
}

static const struct niche *niche_of(const struct world *world, struct organism organism)
{
    const struct meadow *meadow = world->state;

    return &meadow->niches[kind_of(world, organism)];
}

void meadow_organism_row(const struct world *world, struct organism organism, struct row *row)
{
    const struct spheres *it = meadow_spheres(world, organism.population);

    row_text(row, diet_names[niche_of(world, organism)->diet]);
    row_real(row, it->radius[organism.row]);
    row_real(row, energy_units(it->volume[organism.row]));
    row_real(row, energy_units(it->gullet[organism.row]));
}

static void kind_traits(const struct meadow_kind *kind, double *values)
{
    values[MEADOW_MINIMUM_RADIUS] = kind->minimum_radius;
    values[MEADOW_CHILD_RADIUS] = kind->child_radius;
    values[MEADOW_BREEDING_RADIUS] = kind->breeding_radius;
    values[MEADOW_ASSIMILATION] = kind->assimilation;
    values[MEADOW_TAX] = kind->tax;
}

void meadow_trait_values(const struct world *world, struct organism organism, double *values)
{
    kind_traits(params_of_kind(world, organism), values);
}

void meadow_trait_range(const struct world *world, size_t trait, double *low, double *high)
{
    const struct meadow_params *params = world->params;
    double values[MEADOW_TRAITS];

    *low = 0;
    *high = 0.001;
    for (size_t kind = 0; kind < params->kind_count; kind++) {
        kind_traits(&params->kinds[kind], values);
        *high = maths_max(*high, values[trait]);
    }
}

void meadow_view(const struct world *world, struct organism organism, struct organism_view *view)
{
    const struct spheres *it = meadow_spheres(world, organism.population);

    view->x = it->x[organism.row];
    view->y = it->y[organism.row];
    view->radius = it->radius[organism.row];
    view->energy = view->biomass = it->volume[organism.row];
    view->mass = energy_units(it->volume[organism.row]);
    view->diet = niche_of(world, organism)->diet;
    view->rooted = organism.population == MEADOW_PLANTS;
    if (view->rooted)
        view->look =
            (struct look){ .glyph = meadow_legend[0].glyph, .ascii = meadow_legend[0].ascii };
}

/* Plants crowd together, so each has a shade of its own, and an outline where there is room. */
void meadow_draw_body(const struct world *world, struct organism organism, struct scene *scene)
{
    const struct organism_view view = organism_view(world, organism);
    struct shape disc = { .kind = SHAPE_DISC,
                          .x = view.x,
                          .y = view.y,
                          .radius = view.radius,
                          .look = organism_look(world, organism, &view) };

    if (view.rooted) {
        const double dimming = 0.25 + 0.09 * (double)(random_mix(organism_id(organism)) % 4);

        disc.look.colour = colour_blend(disc.look.colour, 0, dimming);
        if (disc.radius > 4 * scene->scale)
            disc.rim = colour_blend(disc.look.colour, 0, 0.4);
    } else if (meadow_spheres(world, organism.population)->wakes[organism.row] > world->now.tick) {
        disc.look.colour = colour_blend(disc.look.colour, 0, 0.35);
    }
    scene_add(scene, disc);
}

void meadow_draw_overlay(const struct world *world, struct organism organism, struct scene *scene)
{
    const struct spheres *it = meadow_spheres(world, organism.population);
    const struct meadow_kind *kind = params_of_kind(world, organism);
    const size_t row = organism.row;
    const bool plant = organism.population == MEADOW_PLANTS;
    const double ahead = it->radius[row] + (plant ? 1 : kind->speed);
    struct shape shape = { .kind = SHAPE_LINE,
                           .x = it->x[row],
                           .y = it->y[row],
                           .to_x = it->x[row] + ahead * it->heading_x[row],
                           .to_y = it->y[row] + ahead * it->heading_y[row],
                           .look = { "heading", 0x00b7, '.', 0xffffff } };

    scene_add(scene, shape);
    if (!plant && !niche_of(world, organism)->hunts)
        return;
    shape.kind = SHAPE_RING;
    shape.radius =
        plant ? (kind->breeding_radius + kind->child_radius) * maths_exp(1) : kind->smell;
    shape.look = (struct look){ plant ? "reach of its seeds" : "smell", 0x00b7, '.', 0x9fb4c7 };
    scene_add(scene, shape);
}

static bool on_site(const struct world *world, size_t site, double x, double y)
{
    const struct meadow *meadow = world->state;
    const struct rectangle *bounds = &meadow->sites[site];

    return x >= bounds->left && x < bounds->right && y >= bounds->top && y < bounds->bottom;
}

static void sample_yield(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct meadow_params *params = world->params;

    for (size_t site = 0; site < params->site_count; site++)
        if (on_site(world, site, x, y))
            sample->value += params->sites[site].yield;
}

static void sample_ground(const struct world *world, double x, double y,
                          struct layer_sample *sample)
{
    sample_yield(world, x, y, sample);
    if (sample->value > 0) {
        sample->shade = (sample->value - 1) / (sample->value + 1);
        sample->value = 1;
    }
}

const struct layer meadow_layers[] = {
    { .name = "sites",
      .help = "Where the ground yields; richer is lighter",
      .classes = grounds,
      .class_count = COUNT_OF(grounds),
      .sample = sample_ground },
    { .name = "yield",
      .help = "What the sites yield, of all resources together",
      .unit = "volume/area/day",
      .low = 0,
      .high = 2,
      .ramp = RAMP_VIRIDIS,
      .sample = sample_yield },
};

void meadow_describe_time(const struct world *world, struct buffer *text)
{
    buffer_printf(text, "year %" PRId64 ", day %" PRId64, world->now.tick / DAYS_IN_YEAR,
                  world->now.tick % DAYS_IN_YEAR);
}

void meadow_describe_place(const struct world *world, double x, double y, struct buffer *text)
{
    const struct meadow_params *params = world->params;
    size_t named = 0;

    for (size_t i = 0; i < params->site_count; i++)
        if (on_site(world, i, x, y))
            buffer_printf(text, "%s%s yields %g %s", named++ ? ", " : "", params->sites[i].name,
                          params->sites[i].yield, params->sites[i].resource);
    if (named == 0)
        buffer_add_text(text, "barren ground");
}

static void describe_kind(const struct world *world, struct organism organism, struct sheet *sheet)
{
    const struct meadow_kind *kind = params_of_kind(world, organism);
    const struct niche *niche = niche_of(world, organism);

    sheet_field(sheet, "eats", "%s%s%s", kind->eats, kind->also_eats[0] ? "; also " : "",
                kind->also_eats);
    sheet_field(sheet, "made of", "%s", kind->made_of);
    if (niche->diet != DIET_PLANT)
        sheet_field(sheet, "speed", "%g a day", kind->speed);
    if (niche->grazes)
        sheet_field(sheet, "bite", "%g", kind->bite);
    if (niche->hunts)
        sheet_field(sheet, "hunts", "within %g, then sleeps %" PRId64 " days", kind->smell,
                    kind->sleep);
}

static const char *doing(const struct world *world, struct organism organism)
{
    const struct spheres *it = meadow_spheres(world, organism.population);
    const bool fed = it->gullet[organism.row] > 0;

    if (organism.population == MEADOW_PLANTS) {
        if (it->bitten[organism.row] > world->now.tick)
            return "being grazed";
        if (is_new_seed(world, organism.row))
            return "taking root";
        return fed ? "feeding from the ground" : "starving: shaded, or on barren ground";
    }
    if (it->wakes[organism.row] > world->now.tick + 1)
        return "sleeping off a kill";
    if (fed)
        return "eating";
    return niche_of(world, organism)->hunts ? "hunting" : "looking for a plant";
}

void meadow_describe(const struct world *world, struct organism organism, struct sheet *sheet)
{
    const struct spheres *it = meadow_spheres(world, organism.population);
    const struct meadow_kind *kind = params_of_kind(world, organism);
    const size_t row = organism.row;
    const double grown =
        (it->radius[row] - kind->minimum_radius) / (kind->breeding_radius - kind->minimum_radius);
    double values[MEADOW_TRAITS];

    sheet->section = SHEET_BODY;
    sheet_bar(sheet, "radius", maths_clamp(grown, 0, 1), "%.2f; breeds at %g", it->radius[row],
              kind->breeding_radius);
    sheet_field(sheet, "volume", "%.1f %s", energy_units(it->volume[row]), kind->made_of);
    sheet_field(sheet, "gullet", "%.1f, of which %.2f will be body", energy_units(it->gullet[row]),
                energy_units(it->digestible[row]));
    sheet_field(sheet, "tax", "%.2f a day", energy_units(meadow_tax(kind, it->volume[row])));

    sheet->section = SHEET_MIND;
    sheet_field(sheet, "doing", "%s", doing(world, organism));

    sheet->section = SHEET_GENOME;
    sheet_heading(sheet, "the same in every %s", kind->name);
    kind_traits(kind, values);
    for (size_t i = 0; i < MEADOW_TRAITS; i++)
        sheet_gene(sheet, (struct sheet_gene){ .trait = i,
                                               .allele_count = 1,
                                               .alleles = { values[i] },
                                               .expressed = values[i] });
    describe_kind(world, organism, sheet);
}

void meadow_describe_species(const struct world *world, uint32_t species, struct sheet *sheet)
{
    for (struct organism organism = { 0 }; organism_next(world, &organism);) {
        if (organism_species(organism) == species) {
            describe_kind(world, organism, sheet);
            return;
        }
    }
}
