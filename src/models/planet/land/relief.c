/* Generated continents, ranges and the sea floor; and what interventions do to them. */
#include <stdlib.h>

#include "base/parallel.h"
#include "models/planet/land/noise.h"
#include "models/planet/land/stages.h"

/* The sea's level is found by counting the tiles in this many steps of the crust's thickness, which
 * is a sum of noises and stays within CRUST_LIMIT either way. */
enum { LEVELS = 16384 };
#define CRUST_LIMIT 4.0

/* How many masses of land would fit between the top and the bottom of the map. */
#define CONTINENT_FREQUENCY 2.4
#define ARCHIPELAGO_FREQUENCY 3.5

/* The most that each feature adds to the height of land, or to the depth of the sea. The bare
 * numbers below only shape the noise, and were chosen by eye. */
#define INTERIOR_M 600.0
#define HILLS_M 420.0
#define UPLANDS_M 900.0
#define RANGES_M 4300.0
#define CONTINENTAL_SLOPE_M 3600.0
#define ABYSS_M 2500.0

/* A crater's rim is this high for each tile of its radius, up to a limit, and its floor as deep. */
#define RIM_M_PER_TILE 120.0
#define HIGHEST_RIM_M 1500.0
#define EJECTA_REACH 1.4 /* In radii. */
/* Within this share of its radius, a lifted disc rises by the whole amount. */
#define FLAT_TOP 0.5

struct relief {
    struct land *land;
    const struct land_params *params;
    struct noise warp_x, warp_y, continents, ranges, uplift, peaks, hills, uplands;
    float *crust; /* The sea covers the lowest. */
    float *range; /* From 0 on a plain to 1 on the crest of a great range. */
    double sea_level;
};

/* Where the shape of the world wants land. The arguments run from -1 to 1 across the map. */
static double shape_bias(int64_t shape, double east, double south)
{
    const double edge = maths_max(fabs(east), fabs(south));

    if (shape == LAND_ISLAND)
        return -0.9 * (east * east + south * south) - 1.5 * noise_step(0.8, 1, edge);
    if (shape == LAND_ARCHIPELAGO)
        return -1.5 * noise_step(0.75, 1, edge);
    if (shape == LAND_PANGAEA)
        return -1.0 * east * east - 0.6 * south * south - 1.5 * noise_step(0.85, 1, fabs(east));
    return -0.22 * noise_step(0.6, 0.9, fabs(south));
}

static void fold_rows(void *context, size_t begin, size_t end, int worker)
{
    const struct relief *relief = context;
    const struct land *land = relief->land;
    const double warp = 0.09 * noise_span(land);

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const size_t tile = land_tile(land, x, y);
            const double u = x + warp * noise_at(&relief->warp_x, x, y);
            const double v = y + warp * noise_at(&relief->warp_y, x, y);
            /* Ranges run along the lines where one noise is 0, wherever another lifts them. */
            const double crest = maths_max(0, 1 - fabs(noise_at(&relief->ranges, u, v)) / 0.17);
            const double range =
                crest * sqrt(crest) * noise_step(-0.25, 0.15, noise_at(&relief->uplift, x, y));
            const double bias = shape_bias(relief->params->shape, (2.0 * x + 1) / land->width - 1,
                                           (2.0 * y + 1) / land->height - 1);

            relief->range[tile] = (float)range;
            relief->crust[tile] = (float)(noise_at(&relief->continents, u, v) + 0.1 * range + bias);
        }
    }
}

static double find_sea_level(const struct relief *relief)
{
    const size_t count = land_tile_count(relief->land);
    const double per_level = 2 * CRUST_LIMIT / LEVELS;
    const size_t drowned = (size_t)((1 - relief->params->land_share) * (double)count);
    uint32_t *tally = memory_zeroed(LEVELS, sizeof *tally);
    size_t level = 0;

    for (size_t tile = 0; tile < count; tile++)
        tally[(size_t)maths_clamp((relief->crust[tile] + CRUST_LIMIT) / per_level, 0,
                                  LEVELS - 1)]++;
    for (size_t below = tally[0]; below <= drowned; below += tally[level])
        level++;
    free(tally);
    return (double)level * per_level - CRUST_LIMIT;
}

static double height_of_land(const struct relief *relief, double above, double range, int32_t x,
                             int32_t y)
{
    const double inland = noise_step(0, 0.12, above);
    const double hills = maths_max(0, 0.35 + noise_at(&relief->hills, x, y));
    const double upland = noise_step(-0.1, 0.45, noise_at(&relief->uplands, x, y));
    double metres = 1 + INTERIOR_M * above / (above + 0.6) +
                    inland * (HILLS_M * hills * hills + UPLANDS_M * upland);

    if (range > 0) {
        const double peak = 1 - 1.3 * fabs(noise_at(&relief->peaks, x, y));

        metres += RANGES_M * range * (0.1 + 0.9 * inland) * maths_max(0.25, peak);
    }
    return metres;
}

static void flood_rows(void *context, size_t begin, size_t end, int worker)
{
    const struct relief *relief = context;
    const struct land *land = relief->land;

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const size_t tile = land_tile(land, x, y);
            const double above = relief->crust[tile] - relief->sea_level;
            const double metres = above >= 0
                                      ? height_of_land(relief, above, relief->range[tile], x, y)
                                      : -1 - CONTINENTAL_SLOPE_M * noise_step(0.02, 0.22, -above) +
                                            ABYSS_M * above / (1 - above);

            land->tiles.elevation[tile] = (int16_t)metres;
        }
    }
}

/* Enough octaves that the finest is about three tiles long. */
static int octaves_down_to_tiles(const struct land *land, double frequency)
{
    int octaves = 2;

    while (noise_span(land) / frequency > (double)(3 << (octaves - 1)))
        octaves++;
    return octaves;
}

bool relief_make(struct land *land, const struct land_params *params, int threads)
{
    const size_t count = land_tile_count(land);
    float *fields = calloc(2 * count, sizeof *fields);

    if (!fields)
        return false;
    const double masses =
        params->shape == LAND_ARCHIPELAGO ? ARCHIPELAGO_FREQUENCY : CONTINENT_FREQUENCY;
    struct relief relief = {
        .land = land,
        .params = params,
        .warp_x = noise_make(land, NOISE_WARP_X, 3, 3, 0.45),
        .warp_y = noise_make(land, NOISE_WARP_Y, 3, 3, 0.45),
        .continents =
            noise_make(land, NOISE_CONTINENTS, masses, octaves_down_to_tiles(land, masses), 0.52),
        .ranges = noise_make(land, NOISE_RANGES, 2.2, 3, 0.3),
        .uplift = noise_make(land, NOISE_UPLIFT, 3.5, 1, 0),
        .peaks = noise_make(land, NOISE_PEAKS, 14, octaves_down_to_tiles(land, 14), 0.5),
        .hills = noise_make(land, NOISE_HILLS, 9, octaves_down_to_tiles(land, 9), 0.55),
        .uplands = noise_make(land, NOISE_UPLANDS, 7, 3, 0.5),
        .crust = fields,
        .range = fields + count,
    };
    parallel_for(threads, (size_t)land->height, land_row_grain(land), fold_rows, &relief);
    relief.sea_level = find_sea_level(&relief);
    parallel_for(threads, (size_t)land->height, land_row_grain(land), flood_rows, &relief);
    free(fields);
    return true;
}

/* The crest covers the tile on each side of a meridian, and here and there a second on land. */
static void raise_crest(struct land *land, const struct noise *noise, int32_t meridian)
{
    for (int32_t y = 0; y < land->height; y++) {
        for (int32_t dx = -2; dx < 2; dx++) {
            const size_t tile = land_neighbour(land, meridian, y, dx, 0);
            const bool flank = dx == -2 || dx == 1;

            if (!flank ||
                (noise_at(noise, meridian + 5 * dx, y) >= 0 && land->tiles.elevation[tile] >= 0))
                land->tiles.surface[tile] = SURFACE_CLIFF;
        }
    }
}

void relief_raise_divide(struct land *land, int sea_level)
{
    const struct noise noise = noise_make(land, NOISE_DIVIDE, noise_span(land) / 5, 2, 0.5);
    bool way_round = false;

    raise_crest(land, &noise, land->width / 2);
    for (int32_t y = 0; land->geography.wraps && y < land->height; y++)
        way_round |= land->tiles.elevation[land_tile(land, 0, y)] >= sea_level;
    if (way_round)
        raise_crest(land, &noise, 0);
}

/* From a place to the middle of a tile. */
static double distance_to(const struct land *land, size_t tile, double x, double y)
{
    const size_t column = tile % (size_t)land->width, row = tile / (size_t)land->width;

    return sqrt(maths_square(land_delta_x(land, (double)column + 0.5 - x)) +
                maths_square((double)row + 0.5 - y));
}

static void change_height(struct land *land, size_t tile, double metres, double lowest)
{
    land->tiles.elevation[tile] = (int16_t)maths_clamp(
        floor(land->tiles.elevation[tile] + metres + 0.5), lowest, LAND_EXTREME_M);
}

void land_add_crater(struct land *land, double x, double y, double radius)
{
    const double rim_m = maths_min(RIM_M_PER_TILE * radius, HIGHEST_RIM_M);

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        const double out = distance_to(land, tile, x, y) / radius;

        if (!(out < EJECTA_REACH) || !land_is_ground(land, tile))
            continue;
        const double lift = out < 1 ? 2 * out * out * out - 1 : noise_step(EJECTA_REACH, 1, out);
        change_height(land, tile, rim_m * lift, land->climate.sea_level + 1);
    }
}

void land_lift(struct land *land, double x, double y, double radius, double metres)
{
    const size_t middle = land_tile_near(land, x, y);

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        const double out = tile == middle ? 0 : distance_to(land, tile, x, y) / radius;

        if (out < 1)
            change_height(land, tile, metres * noise_step(1, FLAT_TOP, out), -LAND_EXTREME_M);
    }
}
