#include "models/planet/founders.h"

#include <stdlib.h>
#include <string.h>

/* In units of energy. */
#define SOWN_LEAF 10.0
#define SOWN_ROOT 3.3
#define FOUNDER_FULLNESS 0.6
/* In tiles: the standard deviation of a site, and how far off one degree of difference counts. */
#define SITE_SPREAD 3.0
#define TILES_A_DEGREE 2.0
/* A stock's genes for dispersal are drawn from 0 to this. */
#define STOCK_DISPERSAL 0.6

enum {
    SITE_CANDIDATES = 8,
    PLACE_TRIES = 32,
    LARGE_REGION = 16, /* A region with one part in this many of the ground gets a site. */
};

/* Of grazers, hunters and plants. A gene that is left out starts at 0.5. */
static const double founder_alleles[GENE_COUNT][FOUNDER_COUNT] = {
    [GENE_SIZE] = { 0.33, 0.43, 0.5 },
    [GENE_WATER_STORAGE] = { 0.3, 0.3, 0.5 },
    [GENE_DORMANCY] = { 0.2, 0.2, 0.2 },
    [GENE_LOCOMOTION] = { 0.42, 0.55, 0.03 },
    [GENE_STAMINA] = { 0.4, 0.5, 0.5 },
    [GENE_SWIMMING] = { 0.2, 0.2, 0.5 },
    [GENE_CLIMBING] = { 0.2, 0.2, 0.5 },
    [GENE_ENVIRONMENTAL_SENSITIVITY] = { 0.05, 0.05, 0.5 },
    [GENE_ROAMING] = { 0.5, 0.65, 0.5 },
    [GENE_SIGHT] = { 0.4, 0.6, 0.5 },
    [GENE_SMELL] = { 0.3, 0.5, 0.5 },
    [GENE_VIGILANCE] = { 0.4, 0.3, 0.5 },
    [GENE_MEMORY] = { 0.4, 0.4, 0.5 },
    [GENE_CAMOUFLAGE] = { 0.1, 0.1, 0.5 },
    [GENE_PLANT_DIGESTION] = { 0.9, 0.1, 0.5 },
    [GENE_MEAT_DIGESTION] = { 0.1, 0.9, 0.5 },
    [GENE_FRUIT_DIGESTION] = { 0.1, 0.1, 0.5 },
    [GENE_CELLULOSE] = { 0.3, 0.1, 0.5 },
    [GENE_CARRION_TOLERANCE] = { 0.2, 0.1, 0.5 },
    [GENE_TOXIN_RESISTANCE] = { 0.1, 0.1, 0.5 },
    [GENE_THORN_RESISTANCE] = { 0.1, 0.1, 0.5 },
    [GENE_TOOTH_SIZE] = { 0.15, 0.6, 0.5 },
    [GENE_TOOTH_POINT] = { 0.55, 0.55, 0.5 },
    [GENE_CLAW_SIZE] = { 0.15, 0.6, 0.5 },
    [GENE_CLAW_CURVE] = { 0.55, 0.55, 0.5 },
    [GENE_HORN_SIZE] = { 0.15, 0.2, 0.5 },
    [GENE_HORN_POINT] = { 0.55, 0.55, 0.5 },
    [GENE_TAIL_SIZE] = { 0.15, 0.2, 0.5 },
    [GENE_ARMOUR] = { 0.2, 0.2, 0.5 },
    [GENE_FUR] = { 0.6, 0.6, 0.5 },
    [GENE_BODY_SPINES] = { 0.1, 0.1, 0.5 },
    [GENE_HEALING] = { 0.3, 0.4, 0.5 },
    [GENE_SCENT_STRENGTH] = { 0.4, 0.4, 0.5 },
    [GENE_SCENT_MASKING] = { 0.2, 0.2, 0.5 },
    [GENE_ALARM_SCENT] = { 0.4, 0.2, 0.5 },
    [GENE_AGGRESSION] = { 0.2, 0.7, 0.5 },
    [GENE_FEAR] = { 0.4, 0.2, 0.5 },
    [GENE_RETREAT] = { 0.4, 0.4, 0.5 },
    [GENE_HERDING] = { 0.2, 0.1, 0.5 },
    [GENE_PACK_HUNTING] = { 0.1, 0.1, 0.5 },
    [GENE_TERRITORIALITY] = { 0.2, 0.2, 0.5 },
    [GENE_GROOMING] = { 0.3, 0.3, 0.5 },
    [GENE_SELFING] = { 0.1, 0.1, 0.2 },
    [GENE_PHOTOSYNTHESIS] = { 0.02, 0.02, 0.8 },
    [GENE_HEIGHT] = { 0.5, 0.5, 0.3 },
    [GENE_ROOT_DEPTH] = { 0.5, 0.5, 0.3 },
    [GENE_SHADE_TOLERANCE] = { 0.5, 0.5, 0.4 },
    [GENE_TOXIN] = { 0.5, 0.5, 0.1 },
    [GENE_THORNS] = { 0.5, 0.5, 0.1 },
    [GENE_TOUGHNESS] = { 0.5, 0.5, 0.2 },
    [GENE_SEED_COAT] = { 0.5, 0.5, 0.4 },
    [GENE_SEED_WING] = { 0.5, 0.5, 0.2 },
    [GENE_SEED_HOOK] = { 0.5, 0.5, 0.2 },
    [GENE_POD_FORCE] = { 0.5, 0.5, 0.2 },
    [GENE_RUNNERS] = { 0.5, 0.5, 0.2 },
    [GENE_FRUIT_SIZE] = { 0.5, 0.5, 0.2 },
    [GENE_SEED_DORMANCY] = { 0.5, 0.5, 0.2 },
};

struct stock {
    double x, y, celsius;
    double alleles[GENE_COUNT];
};

double founder_allele(enum founder founder, size_t gene)
{
    return founder_alleles[gene][founder] > 0 ? founder_alleles[gene][founder] : 0.5;
}

void founder_mark(struct heritage *heritage, struct random *stream)
{
    for (size_t marker = 0; marker < MARKERS; marker++)
        heritage->markers[marker] = (uint32_t)(random_next(stream) >> 32);
    memset(heritage->mutated, 0, sizeof heritage->mutated);
}

static void vary(struct heritage *heritage, const struct planet_params *params,
                 const double alleles[GENE_COUNT], struct random *stream)
{
    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        double first, second;

        random_scatter(stream, &first, &second);
        heritage->genome[gene] = allele_of(alleles[gene] + params->variation * first);
        heritage->genome[GENE_COUNT + gene] = allele_of(alleles[gene] + params->variation * second);
    }
    founder_mark(heritage, stream);
}

static double best_temperature_at(const struct world *world, size_t tile)
{
    const struct planet *planet = world->state;
    const double given = ((const struct planet_params *)world->params)->founder_celsius;

    return gene_from_celsius(isnan(given) ? planet->land.temperature[tile] : given);
}

static void place_of(const struct land *land, size_t tile, double *x, double *y)
{
    const size_t row = tile / (size_t)land->width;

    *x = (double)(tile % (size_t)land->width) + 0.5;
    *y = (double)row + 0.5;
}

static void spread(const struct land *land, double *x, double *y, struct random *stream)
{
    for (size_t attempt = 0; attempt < PLACE_TRIES; attempt++) {
        const double to_x = maths_wrap(*x + SITE_SPREAD * random_normal(stream), land->width);
        const double to_y = *y + SITE_SPREAD * random_normal(stream);

        if (to_y >= 0 && to_y < land->height &&
            land->region[land_tile(land, to_x, to_y)] == land->region[land_tile(land, *x, *y)]) {
            *x = to_x;
            *y = to_y;
            return;
        }
    }
}

int64_t founder_add_animal(struct world *world, const struct heritage *heritage, uint32_t species,
                           double x, double y, struct random *stream)
{
    struct planet *planet = world->state;
    struct animals *animals = &planet->animals;
    const size_t row = rows_add(&animals->life.all.rows);
    const struct build *build = &animals->build[row];
    double values[GENE_COUNT];

    organisms_inherit(&animals->life, row, heritage);
    genome_express(world->params, heritage->genome, values);
    animal_develop(world->params, animals, row, values);
    spread(&planet->land, &x, &y, stream);
    animals->x[row] = x;
    animals->y[row] = y;
    animals->body[row] = energy_quanta(BODY_ENERGY * build->adult_mass);
    animals->reserve[row] = energy_quanta(FOUNDER_FULLNESS * build->capacity * build->adult_mass);
    animal_start(world, row, (struct birth){ .species = species }, stream);
    animals->last_tick[row] -= (int64_t)(build->lifespan * random_between(stream, 0, 0.6));
    return animals->body[row] + animals->reserve[row];
}

int64_t founder_add_plant(struct world *world, const struct heritage *heritage, uint32_t species,
                          size_t row)
{
    struct planet *planet = world->state;
    struct plants *plants = &planet->plants;
    double values[GENE_COUNT];

    organisms_inherit(&plants->life, row, heritage);
    genome_express(world->params, heritage->genome, values);
    plant_develop(world->params, plants, row, values);
    plants->tissues[row][TISSUE_LEAF] = energy_quanta(SOWN_LEAF);
    plants->tissues[row][TISSUE_ROOT] = energy_quanta(SOWN_ROOT);
    organism_born(world, &plants->life.all, row, (struct birth){ .species = species });
    return plant_energy(plants, row);
}

static uint32_t draw_ground(const struct planet *planet, struct random *stream)
{
    return planet->plots.tile[random_below(stream, (uint32_t)planet->plots.rows.count)];
}

static void draw_stock(const struct planet *planet, struct stock *stock, struct random *stream)
{
    const uint32_t home = draw_ground(planet, stream);

    place_of(&planet->land, home, &stock->x, &stock->y);
    stock->celsius = planet->land.temperature[home];
    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        const double draw = random_uniform(stream);

        if (gene >= GENE_SEED_WING && gene <= GENE_FRUIT_SIZE)
            stock->alleles[gene] = STOCK_DISPERSAL * draw;
        else if (gene == GENE_TOXIN || gene == GENE_THORNS)
            stock->alleles[gene] = 2 * draw * founder_allele(FOUNDER_PLANT, gene);
        else if ((gene_defs[gene].users & ACTS_IN_PLANTS) || gene == GENE_LOCOMOTION)
            stock->alleles[gene] = founder_allele(FOUNDER_PLANT, gene);
        else
            stock->alleles[gene] = draw;
    }
}

static size_t nearest_stock(const struct land *land, const struct stock *stocks, size_t count,
                            size_t tile)
{
    double nearest = INFINITY, x, y;
    size_t found = 0;

    place_of(land, tile, &x, &y);
    for (size_t i = 0; i < count; i++) {
        const double dx = maths_wrap_delta(stocks[i].x - x, land->width), dy = stocks[i].y - y;
        const double distance = sqrt(dx * dx + dy * dy) +
                                TILES_A_DEGREE * fabs(stocks[i].celsius - land->temperature[tile]);

        if (distance < nearest) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}

void founders_sow(struct world *world)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const size_t count = (size_t)params->stocks;
    const uint64_t key = world_key(world, PURPOSE_SOW);
    struct random stream = random_stream(key, 0);
    struct heritage heritage;

    if (count == 0 || planet->plots.rows.count == 0)
        return;
    struct stock *stocks = memory_zeroed(count, sizeof *stocks);

    for (size_t i = 0; i < count; i++)
        draw_stock(planet, &stocks[i], &stream);
    for (size_t plot = 0; plot < planet->plots.rows.count; plot++) {
        const size_t tile = planet->plots.tile[plot];
        const size_t stock = nearest_stock(&planet->land, stocks, count, tile);
        double *alleles = stocks[stock].alleles;

        alleles[GENE_BEST_TEMPERATURE] = best_temperature_at(world, tile);
        alleles[GENE_WATER_NEED] = planet->land.moisture[tile];
        stream = random_stream(key, plot + 1);
        vary(&heritage, params, alleles, &stream);
        founder_add_plant(world, &heritage, 0, plot * PLOT_SLOTS);
        planet->plants.life.label[plot * PLOT_SLOTS] = (uint32_t)stock + 1;
    }
    free(stocks);
}

/* The brightest of a few tiles drawn from one region, or from all the ground for region 0. */
static uint32_t draw_site(const struct planet *planet, uint32_t region, struct random *stream)
{
    const struct land *land = &planet->land;
    uint32_t site = NOBODY;

    for (size_t drawn = 0; drawn < SITE_CANDIDATES;) {
        const uint32_t tile = draw_ground(planet, stream);

        if (region != 0 && land->region[tile] != region)
            continue;
        if (site == NOBODY || land_light_mean(land, tile) > land_light_mean(land, site))
            site = tile;
        drawn++;
    }
    return site;
}

static void settle_site(struct world *world, uint32_t tile, uint32_t site, struct random *stream)
{
    const struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const struct organisms *life = &planet->animals.life;
    struct heritage heritage;
    double alleles[GENE_COUNT], x, y;

    place_of(&planet->land, tile, &x, &y);
    for (unsigned founder = FOUNDER_GRAZER; founder <= FOUNDER_HUNTER; founder++) {
        const int64_t count = founder == FOUNDER_GRAZER ? params->grazers : params->hunters;

        for (size_t gene = 0; gene < GENE_COUNT; gene++)
            alleles[gene] = founder_allele(founder, gene);
        alleles[GENE_BEST_TEMPERATURE] = best_temperature_at(world, tile);
        for (int64_t i = 0; i < count; i++) {
            vary(&heritage, params, alleles, stream);
            founder_add_animal(world, &heritage, 0, x, y, stream);
            life->label[life->all.rows.count - 1] = 2 * site + founder + 1;
        }
    }
}

bool founders_settle(struct world *world, struct error *error)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const size_t tiles = land_tile_count(&planet->land), plots = planet->plots.rows.count;
    const size_t sites =
        params->sites > 0 ? (size_t)params->sites : (size_t)(sqrt((double)tiles) / 15 + 0.5);
    const size_t count = sites * (size_t)(params->grazers + params->hunters);
    struct random stream = random_stream(world_key(world, PURPOSE_FOUND), 0);
    uint32_t site = 0;

    if (plots == 0)
        return true;
    if (count >= NOBODY || !rows_reserve(&planet->animals.life.all.rows, count))
        return error_failure(error, "no memory for %zu founders; lower founders.sites", count);
    uint32_t *areas = memory_zeroed(tiles + 1, sizeof *areas);

    for (size_t plot = 0; plot < plots && site < sites; plot++) {
        const uint32_t region = planet->land.region[planet->plots.tile[plot]];

        if (++areas[region] == plots / LARGE_REGION + 1)
            settle_site(world, draw_site(planet, region, &stream), site++, &stream);
    }
    free(areas);
    while (site < sites)
        settle_site(world, draw_site(planet, 0, &stream), site++, &stream);
    return true;
}
