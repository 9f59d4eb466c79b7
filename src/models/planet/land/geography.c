/* Where the map lies on the globe, and the maps that a user gives in place of computed ones. */
#include "engine/scenario_maps.h"
#include "models/planet/land/stages.h"

/* The edges of each shape of generated map, in degrees north. An island has a temperate north, a
 * dry middle and a tropical south. An archipelago is tropical throughout, so that its islands are
 * alike. */
static const struct geography shape_edges[] = {
    [LAND_CONTINENTS] = { .north = 90, .south = -90 },
    [LAND_PANGAEA] = { .north = 90, .south = -90 },
    [LAND_ISLAND] = { .north = 49.5, .south = 4.5 },
    [LAND_ARCHIPELAGO] = { .north = 12, .south = -12 },
};

/* A map that covers this many degrees of longitude goes all the way round. */
#define WHOLE_TURN_DEGREES 355.0
/* The depth of a sea whose map gives none. No ice age lays it bare. */
#define UNKNOWN_DEPTH_M (-1000)

const struct map_def land_relief_map = { .column = "elevation_m",
                                         .unit = "m",
                                         .min = -LAND_EXTREME_M,
                                         .max = LAND_EXTREME_M,
                                         .steps_in_unit = 1,
                                         .has_shore = true };
const struct map_def land_temperature_map = {
    .column = "temperature_c", .unit = "C", .min = -150, .max = 150, .steps_in_unit = 100
};
const struct map_def land_rain_map = {
    .column = "precipitation_mm", .unit = "mm", .min = 0, .max = 100000, .steps_in_unit = 1
};

static double or_else(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

struct geography land_geography(const struct land_params *params, const struct scenario *scenario)
{
    const struct raster_map *map = scenario_map(scenario, &land_relief_map);
    const bool in_degrees = map && raster_is_in_degrees(map);
    const double across = map ? map->columns * map->cell_width : (double)params->width;
    const double down = map ? map->rows * map->cell_height : (double)params->height;
    struct geography place = shape_edges[map ? LAND_CONTINENTS : params->shape];

    if (in_degrees) {
        place.north = maths_min(map->south + down, 90);
        place.south = maths_max(map->south, -90);
    }
    place.north = or_else(params->north, place.north);
    place.south = or_else(params->south, place.south);
    if (in_degrees)
        place.span = across;
    else if (place.north == 90 && place.south == -90)
        place.span = 360;
    else
        place.span = (place.north - place.south) * across / down;
    place.wraps = place.span >= WHOLE_TURN_DEGREES;
    place.span = place.wraps ? 360 : maths_max(place.span, LAND_LEAST_DEGREES);
    return place;
}

/* Two maps that both say where they lie must lie in the same place, to within a cell. */
static bool lie_together(const struct raster_map *a, const struct raster_map *b)
{
    const double across = maths_max(a->cell_width, b->cell_width);
    const double down = maths_max(a->cell_height, b->cell_height);

    return !raster_is_in_degrees(a) || !raster_is_in_degrees(b) ||
           (fabs(a->west - b->west) <= across && fabs(a->south - b->south) <= down &&
            fabs(a->columns * a->cell_width - b->columns * b->cell_width) <= 2 * across &&
            fabs(a->rows * a->cell_height - b->rows * b->cell_height) <= 2 * down);
}

static bool check_map(const struct land_map_params *given, const struct map_def *def,
                      const char *key, const struct scenario *scenario, struct error *error)
{
    const struct raster_map *map = scenario_map(scenario, def);
    const struct raster_map *relief = scenario_map(scenario, &land_relief_map);

    if (*given->file && !map)
        return error_at_key(error, key, "the map %s is missing", given->file);
    if (map && relief && !lie_together(map, relief))
        return error_at_key(
            error, key,
            "%s covers other ground than world.relief, by its corner and cell size; "
            "cut both maps to the same bounds",
            given->file);
    return true;
}

bool geography_check(const struct land_params *params, const struct scenario *scenario,
                     struct error *error)
{
    const struct geography place = land_geography(params, scenario);

    if (!(place.north - place.south >= LAND_LEAST_DEGREES))
        return error_at_key(error, "world.north",
                            "the map would run from latitude %g at the top to %g at the bottom; "
                            "world.north must be greater than world.south",
                            place.north, place.south);
    return check_map(&params->relief, &land_relief_map, "world.relief", scenario, error) &&
           check_map(&params->temperature, &land_temperature_map, "world.temperature", scenario,
                     error) &&
           check_map(&params->rain, &land_rain_map, "world.rain", scenario, error);
}

/* The map's value for each tile. They borrow the array of costs, which habitat_settle fills later.
 */
static const float *resample(struct land *land, const struct raster_map *map, bool has_shore)
{
    raster_resample(map, has_shore, land->width, land->height, land->cost);
    return land->cost;
}

/* Maps of land alone often give the whole sea a height of 0, or leave it out. */
void relief_take_map(struct land *land, const struct raster_map *map)
{
    const float *metres = resample(land, map, true);
    bool has_depths = false;

    for (size_t cell = 0; cell < raster_cell_count(map); cell++)
        has_depths |= map->values[cell] < 0;
    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        const double rounded = floor(metres[tile] + 0.5);

        if (metres[tile] > 0)
            land->tiles.elevation[tile] = (int16_t)maths_max(rounded, 1);
        else if (has_depths && !isnan(rounded))
            land->tiles.elevation[tile] = (int16_t)maths_min(rounded, -1);
        else
            land->tiles.elevation[tile] = UNKNOWN_DEPTH_M;
    }
}

/* Where the map has no value, the computed one stays. */
static void take_map(struct land *land, const struct raster_map *map, float *field)
{
    if (!map)
        return;
    const float *given = resample(land, map, false);

    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        if (!isnan(given[tile]))
            field[tile] = given[tile];
}

void climate_take_maps(struct land *land, const struct scenario *scenario)
{
    take_map(land, scenario_map(scenario, &land_temperature_map), land->normal_temperature);
    take_map(land, scenario_map(scenario, &land_rain_map), land->normal_rain);
}
