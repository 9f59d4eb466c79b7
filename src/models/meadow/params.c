#include "models/meadow/params.h"

#define SITE struct meadow_site
#define KIND struct meadow_kind

/* clang-format off */
static const struct param site_params[] = {
    { .name = "name", TEXT(SITE, name), .help = "What the site is called" },
    { .name = "resource", TEXT(SITE, resource), .initial_text = "sunwater",
      .help = "What it yields" },
    { .name = "yield", REAL(SITE, yield), .min = 0, .max = 25, .initial = 1, .live = true,
      .unit = "volume/area/day", .help = "How much it yields; overlapping sites add up" },
    { .name = "x", REAL(SITE, x), .min = 0, .max = 20000, .live = true,
      .unit = "length", .help = "Its left edge" },
    { .name = "y", REAL(SITE, y), .min = 0, .max = 20000, .live = true,
      .unit = "length", .help = "Its top edge" },
    { .name = "width", REAL(SITE, width), .min = 0, .max = 20000, .initial = NAN, .live = true,
      .optional = true, .unit = "length", .help = "Its width; none reaches the right wall" },
    { .name = "height", REAL(SITE, height), .min = 0, .max = 20000, .initial = NAN, .live = true,
      .optional = true, .unit = "length", .help = "Its height; none reaches the bottom wall" },
};

static const struct param kind_params[] = {
    { .name = "name", TEXT(KIND, name), .help = "What the species is called" },
    { .name = "eats", TEXT(KIND, eats), .initial_text = "sunwater",
      .help = "Its food: what a site yields, or what a species is made of" },
    { .name = "assimilation", REAL(KIND, assimilation), .min = 0, .max = 1, .initial = 0.1,
      .live = true, .unit = "share", .help = "How much of that food becomes body" },
    { .name = "also_eats", TEXT(KIND, also_eats), .initial_text = "",
      .help = "Other foods, each with its assimilation, as in: proteins 0.2, nectar 0.05" },
    { .name = "made_of", TEXT(KIND, made_of), .initial_text = "carbos",
      .help = "What its body is to those that eat it" },
    { .name = "minimum_radius", REAL(KIND, minimum_radius), .min = MEADOW_MIN_RADIUS, .max = MEADOW_MAX_RADIUS,
      .initial = 2.05, .live = true, .unit = "length", .help = "Below this it dies" },
    { .name = "child_radius", REAL(KIND, child_radius), .min = MEADOW_MIN_RADIUS, .max = MEADOW_MAX_RADIUS,
      .initial = 2.04, .live = true, .unit = "length", .help = "The size of a seed or newborn" },
    { .name = "breeding_radius", REAL(KIND, breeding_radius), .min = MEADOW_MIN_RADIUS, .max = MEADOW_MAX_RADIUS,
      .initial = 7.51, .live = true, .unit = "length", .help = "From this size it has a child a day" },
    { .name = "tax", REAL(KIND, tax), .min = 0, .max = 10, .initial = 0.0125, .live = true,
      .unit = "volume/day", .help = "The cost of living is tax x volume ^ tax_exponent" },
    { .name = "tax_exponent", REAL(KIND, tax_exponent), .min = 0, .max = 2, .initial = 0.75,
      .live = true, .help = "How the cost of living grows with volume" },
    { .name = "speed", REAL(KIND, speed), .min = 0, .max = 1000, .initial = 2, .live = true,
      .unit = "length/day", .help = "An animal's step" },
    { .name = "veer", REAL(KIND, veer), .min = 0, .max = 6.2832, .initial = 3.77, .live = true,
      .unit = "radians", .help = "The whole cone within which an animal turns each day" },
    { .name = "bite", REAL(KIND, bite), .min = 0, .max = 100, .initial = 0.3, .live = true,
      .unit = "1/day", .help = "A grazer takes bite x shared area x the plant's radius" },
    { .name = "smell", REAL(KIND, smell), .min = 0, .max = 200, .initial = 6, .live = true,
      .unit = "length", .help = "How far a hunter senses prey, centre to centre" },
    { .name = "sleep", WHOLE(KIND, sleep), .min = 0, .max = 1e6, .initial = 5, .live = true,
      .unit = "days", .help = "A hunter's rest after a kill" },
    { .name = "founders", WHOLE(KIND, founders), .min = 0, .max = 1e7, .initial = 50,
      .unit = "creatures", .help = "How many there are on day 0" },
    { .name = "founder_radius", REAL(KIND, founder_radius), .min = MEADOW_MIN_RADIUS, .max = MEADOW_MAX_RADIUS,
      .initial = NAN, .optional = true, .unit = "length",
      .help = "The founders' size; none gives every size up to the breeding radius" },
};

static const struct param_table site_table = PARAM_TABLE(SITE, site_params);
static const struct param_table kind_table = PARAM_TABLE(KIND, kind_params);

static const SITE first_sites[] = {
    { .name = "field", .resource = "sunwater", .yield = 1, .width = NAN, .height = NAN },
};

/* The plant's numbers and the veer are Booth's. The animals' other numbers are this project's. */
#define COMMON .tax_exponent = 0.75, .veer = 3.77, .bite = 0.3, .smell = 6, .sleep = 5, \
    .founder_radius = NAN

static const KIND first_kinds[] = {
    { .name = "plant", .eats = "sunwater", .made_of = "carbos", .assimilation = 0.1,
      .minimum_radius = 2.05, .child_radius = 2.04, .breeding_radius = 7.51,
      .tax = 0.0125, .speed = 2, .founders = 450, COMMON },
    { .name = "grasshopper", .eats = "carbos", .made_of = "proteins", .assimilation = 0.1,
      .minimum_radius = 1.2, .child_radius = 1.5, .breeding_radius = 2.5,
      .tax = 0.07, .speed = 2, .founders = 150, COMMON },
    { .name = "spider", .eats = "proteins", .made_of = "carnivore proteins", .assimilation = 0.2,
      .minimum_radius = 1.2, .child_radius = 1.8, .breeding_radius = 2.8,
      .tax = 0.02, .speed = 1, .founders = 15, COMMON },
};

const struct param meadow_param_list[] = {
    { .name = "world.width", REAL(struct meadow_params, width), .min = 10, .max = 20000,
      .initial = 300, .unit = "length", .help = "The width of the walled field" },
    { .name = "world.height", REAL(struct meadow_params, height), .min = 10, .max = 20000,
      .initial = 150, .unit = "length", .help = "The height of the walled field" },
    { .name = "world.breeding", TRUTH(struct meadow_params, breeding), .initial = 1, .live = true,
      .help = "Whether creatures have children; without, they only grow" },
    { .name = "sites", LIST(struct meadow_params, sites, site_count, &site_table),
      .initial_groups = first_sites, .initial_count = COUNT_OF(first_sites),
      .help = "Rectangles of ground that yield a resource" },
    { .name = "species", LIST(struct meadow_params, kinds, kind_count, &kind_table),
      .initial_groups = first_kinds, .initial_count = COUNT_OF(first_kinds),
      .help = "The plants and animals" },
};
/* clang-format on */

/* Where a site ends along one side of the field. */
static double site_end(double start, double length, double wall)
{
    return isnan(length) ? wall : maths_min(start + length, wall);
}

struct rectangle meadow_site_bounds(const struct meadow_params *params, size_t site)
{
    const struct meadow_site *it = &params->sites[site];

    return (struct rectangle){ .left = maths_min(it->x, params->width),
                               .top = maths_min(it->y, params->height),
                               .right = site_end(it->x, it->width, params->width),
                               .bottom = site_end(it->y, it->height, params->height) };
}

struct extent meadow_extent(const void *values)
{
    const struct meadow_params *params = values;

    return (struct extent){ .width = params->width, .height = params->height };
}
