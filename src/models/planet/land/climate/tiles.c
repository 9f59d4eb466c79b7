/* From the map's relief to the atmosphere's coarse grid, and from its climate back to each tile. */
#include "base/parallel.h"
#include "models/planet/land/climate/atmosphere.h"
#include "models/planet/land/stages.h"

/* The value of climate.seasons that gives the seasons of Earth. */
#define EARTH_SEASONS_C 8.0
/* Beyond the edge of a regional map, the ground at the edge goes on, and sinks into the sea. */
#define HINTERLAND_KM 2500.0

/* What the coarse grid cannot see: rain is heavier on a slope that faces the wind, and on a summit.
 */
#define UPWIND_KM 200.0         /* How far upwind the foot of the slope is taken to lie. */
#define RAIN_PER_KM_CLIMBED 0.4 /* Each of these adds to the logarithm of the rain. */
#define RAIN_PER_KM_ABOVE 0.38  /* Against the mean height of the region. */
#define STRONGEST_SLOPE_EFFECT 1.0
#define STEADY_WIND_M_S 2.0 /* A weaker mean wind is too fickle to make a windward side. */

#define STRONG_WIND_M_S 6.0 /* A tile's wind is given as a share of this. */

enum { FEWEST_ROWS = 32, SAMPLES_ACROSS_CELL = 4 };

struct downscaling {
    struct land *land;
    const struct atmosphere *air;
};

static double height_km(const struct land *land, size_t tile)
{
    return maths_max(0, land_bedrock(land, tile)) / 1000.0;
}

static double tile_km(const struct land *land)
{
    return KM_PER_DEGREE * (land->geography.north - land->geography.south) / land->height;
}

/* Adds the ground at a place on the globe to its cell. The map's middle is at longitude 0. */
static void sample_ground(const struct land *land, double longitude, double latitude,
                          struct atmosphere *air, size_t cell)
{
    const struct geography *map = &land->geography;
    const double beyond = maths_max(fabs(longitude) - map->span / 2,
                                    maths_max(latitude - map->north, map->south - latitude));
    const double weight = maths_clamp(1 - beyond * KM_PER_DEGREE / HINTERLAND_KM, 0, 1) /
                          (SAMPLES_ACROSS_CELL * SAMPLES_ACROSS_CELL);
    const size_t tile =
        land_tile_near(land, (0.5 + longitude / map->span) * land->width,
                       (map->north - latitude) / (map->north - map->south) * land->height);

    if (land_bedrock(land, tile) >= 0) {
        air->land_share[cell] += (float)weight;
        air->height_km[cell] += (float)(weight * height_km(land, tile));
    }
}

static void place_on_globe(const struct land *land, struct atmosphere *air)
{
    const struct globe *globe = &air->globe;
    const double degrees = 180.0 / (globe->rows * SAMPLES_ACROSS_CELL);

    for (int y = 0; y < globe->rows * SAMPLES_ACROSS_CELL; y++)
        for (int x = 0; x < globe->columns * SAMPLES_ACROSS_CELL; x++)
            sample_ground(land, (x + 0.5) * degrees - 180, 90 - (y + 0.5) * degrees, air,
                          globe_cell(globe, x / SAMPLES_ACROSS_CELL, y / SAMPLES_ACROSS_CELL));
}

/* A place between the middles of four cells. */
struct between {
    size_t north_west, south_west;
    double east, south;
};

static struct between locate(const struct land *land, const struct globe *globe, int32_t x,
                             int32_t y)
{
    const double longitude = ((x + 0.5) / land->width - 0.5) * land->geography.span;
    const double column = (longitude + 180) / 360 * globe->columns - 0.5;
    const double row = (90 - land_latitude(land, y)) / 180 * globe->rows - 0.5;
    const size_t cell = globe_cell(globe, (int)floor(column), (int)floor(row));

    return (struct between){ cell, cell + (size_t)globe->stride, column - floor(column),
                             row - floor(row) };
}

static double interpolate(const float *field, const struct between *at)
{
    const float *north = field + at->north_west, *south = field + at->south_west;

    return (1 - at->south) * (north[0] + at->east * (north[1] - north[0])) +
           at->south * (south[0] + at->east * (south[1] - south[0]));
}

static double slope_effect(const struct land *land, const struct atmosphere *air,
                           const struct between *at, int32_t x, int32_t y)
{
    const double east = interpolate(air->wet_wind_east, at);
    const double north = interpolate(air->wet_wind_north, at);
    /* On a map of a small region, the slope is sought within a few of its tiles. */
    const double tiles = maths_min(UPWIND_KM / tile_km(land), land->height / 16.0) /
                         maths_max(sqrt(east * east + north * north), STEADY_WIND_M_S);
    const size_t upwind =
        land_tile_near(land, land_wrap_x(land, x + 0.5 - tiles * east), y + 0.5 + tiles * north);
    const double here = height_km(land, land_tile(land, x, y));

    return maths_exp(maths_clamp(RAIN_PER_KM_CLIMBED * (here - height_km(land, upwind)) +
                                     RAIN_PER_KM_ABOVE * (here - interpolate(air->height_km, at)),
                                 -STRONGEST_SLOPE_EFFECT, STRONGEST_SLOPE_EFFECT));
}

static void downscale_rows(void *context, size_t begin, size_t end, int worker)
{
    const struct downscaling *job = context;
    const struct atmosphere *air = job->air;
    struct land *land = job->land;

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const size_t tile = land_tile(land, x, y);
            const struct between at = locate(land, &air->globe, x, y);
            const double rain = interpolate(air->rain, &at);

            land->normal_temperature[tile] =
                (float)(interpolate(air->temperature, &at) -
                        LAPSE_C_PER_KM * maths_max(0, land_height(land, tile)) / 1000);
            land->swing[tile] = (float)interpolate(air->swing, &at);
            land->normal_rain[tile] = (float)(rain * slope_effect(land, air, &at, x, y));
            land->july_share[tile] =
                (float)(rain > 0 ? interpolate(air->rain_in_july, &at) / rain : 0.5);
            land->humidity[tile] = (float)interpolate(air->humidity, &at);
            land->wind_x[tile] = (float)(interpolate(air->wind_east, &at) / STRONG_WIND_M_S);
            land->wind_y[tile] = (float)(-interpolate(air->wind_north, &at) / STRONG_WIND_M_S);
        }
    }
}

void climate_find_normals(struct land *land, double seasons, int threads)
{
    const double rows_from_pole_to_pole = 180 * KM_PER_DEGREE / tile_km(land);
    struct atmosphere air;
    struct downscaling job = { land, &air };

    atmosphere_init(&air, (int)maths_clamp(rows_from_pole_to_pole, FEWEST_ROWS, GLOBE_MAX_ROWS),
                    seasons / EARTH_SEASONS_C);
    place_on_globe(land, &air);
    atmosphere_solve(&air);
    parallel_for(threads, (size_t)land->height, land_row_grain(land), downscale_rows, &job);
    atmosphere_free(&air);
}
