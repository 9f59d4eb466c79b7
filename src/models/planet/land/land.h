/*
 * The ground and its climate. The relief is state; all else about a tile follows from it and from
 * the parameters. Tile (x, y) has index y x width + x. The map wraps from east to west.
 */
#ifndef MODELS_PLANET_LAND_LAND_H
#define MODELS_PLANET_LAND_LAND_H

#include "base/maths.h"
#include "engine/world.h"
#include "models/planet/land/biomes.h"

enum land_shape { LAND_CONTINENTS, LAND_PANGAEA, LAND_ISLAND };

extern const char *const land_shape_names[];

struct land_params {
    int64_t width, height, seed, shape;
    double land_share;
    bool divide;
    double roughness;
    double shift, seasons;
    int64_t year;
    double shock_rate, shock_size;
    int64_t shock_length;
};

/* clang-format off */
/* Rows for the table of a struct `values` that has a member `struct land_params land`. */
#define LAND_PARAMS(values) \
    { .name = "world.width", WHOLE(values, land.width), .min = 16, .max = 8192, .initial = 256, \
      .unit = "tiles", .help = "From west to east; the map wraps this way" }, \
    { .name = "world.height", WHOLE(values, land.height), .min = 16, .max = 4096, .initial = 128, \
      .unit = "tiles", .help = "From pole to pole" }, \
    { .name = "world.seed", WHOLE(values, land.seed), .min = -1, .max = 9e15, .initial = -1, \
      .help = "Fixes the terrain alone; with -1 it follows the seed of the run" }, \
    { .name = "world.shape", CHOICE(values, land.shape, land_shape_names), \
      .help = "Several continents, a single one, or an island in warm latitudes" }, \
    { .name = "world.land", REAL(values, land.land_share), .min = 0.05, .max = 1, .initial = 0.55, \
      .help = "The share of the map that lies above the sea" }, \
    { .name = "world.divide", TRUTH(values, land.divide), \
      .help = "Parts west from east with a range that nothing can cross" }, \
    { .name = "world.roughness", REAL(values, land.roughness), .min = 0, .max = 10, .initial = 1, \
      .help = "Scales what hard ground adds to the cost of a step; 0 makes all ground alike", \
      .live = true }, \
    { .name = "climate.shift", REAL(values, land.shift), .min = -60, .max = 60, .unit = "C", \
      .help = "Warms or cools the whole planet, which moves the biomes; -8 is an ice age", .live = true }, \
    { .name = "climate.seasons", REAL(values, land.seasons), .min = 0, .max = 50, .initial = 8, \
      .unit = "C", .help = "How far summer and winter stray from the mean at the poles; 0 for no seasons", \
      .live = true }, \
    { .name = "climate.year", WHOLE(values, land.year), .min = 4, .max = 1e9, .initial = 400, \
      .unit = "ticks", .help = "The length of a year" }, \
    { .name = "climate.shock_rate", REAL(values, land.shock_rate), .min = 0, .max = 1, \
      .unit = "shocks/tick", .help = "How often the climate shifts by chance; 0.00005 is once in 20,000 ticks", \
      .live = true }, \
    { .name = "climate.shock_size", REAL(values, land.shock_size), .min = 0, .max = 40, .initial = 8, \
      .unit = "C", .help = "The largest shock, warm or cold; the least is half of it", .live = true }, \
    { .name = "climate.shock_length", WHOLE(values, land.shock_length), .min = 1, .max = 1e12, \
      .initial = 5000, .unit = "ticks", .help = "How long a shock lasts", .live = true }
/* clang-format on */

/* Saves hold these numbers: add at the end. */
enum surface {
    SURFACE_GROUND,
    SURFACE_RIVER, /* Land with a river through it. */
    SURFACE_LAKE,
    SURFACE_SEA,
    SURFACE_CLIFF, /* The crest of the divide. */
    SURFACE_WALL,
    SURFACE_COUNT,
};

/* Land draws from this purpose alone, which is above any that the planet numbers. */
enum { PURPOSE_LAND = 1000, LAND_FAR_FROM_WATER = 255 };

struct tiles {
    struct rows rows;
    int16_t *elevation; /* In metres; the sea floor is negative. */
    uint8_t *surface;
};

struct climate {
    struct rows rows;
    uint64_t terrain_seed;
    double shock; /* In C, on top of climate.shift. */
    int64_t shock_end;
};

struct land {
    struct tiles tiles;
    struct climate climate;

    /* Caches, one value a tile. Temperature and rain are annual means. */
    int32_t width, height;
    float *temperature, *rain, *moisture;
    float *humidity;        /* Of the wind, from 0 in a rain shadow to 1 over the sea. */
    float *wind_x, *wind_y; /* Where it blows to; 1 is a strong wind. */
    float *sea_level_temperature, *wetness; /* Before any shift; `wetness` is 1 on average land. */
    float *cost; /* Of crossing; at least 1. Water has its cost to a swimmer. */
    uint8_t *biome;
    uint8_t *water_distance; /* Steps over land to a tile at which an animal can drink. */
    uint32_t *region; /* Tiles that can be walked between share one. 0 is water or a barrier. */
    uint32_t *queue;  /* Scratch. */
    bool has_barriers;

    /* Caches, one value a row of tiles, for the present tick. */
    float *season_warmth, *season_light;

    /* What the caches were made from. */
    uint64_t relief_hash;
    double warming, roughness;
};

extern const struct column land_tile_columns[2], land_climate_columns[3];

/* clang-format off */
/* Rows for the list of stores of a struct `holder` that has a member `struct land land`. */
#define LAND_STORES(holder) \
    { .name = "tiles", .offset = offsetof(holder, land.tiles), .kind = STORE_ARRAY, \
      .columns = land_tile_columns, .column_count = COUNT_OF(land_tile_columns) }, \
    { .name = "climate", .offset = offsetof(holder, land.climate), .kind = STORE_SINGLE, \
      .columns = land_climate_columns, .column_count = COUNT_OF(land_climate_columns) }
/* clang-format on */

struct extent land_extent(const struct land_params *params);
/* Makes the relief of tick 0, and the caches. */
bool land_generate(struct land *land, const struct land_params *params, const struct world *world,
                   struct error *error);
/* Checks the state and brings the caches up to date. It is quick if nothing has changed. */
bool land_rebuild(struct land *land, const struct land_params *params, const struct world *world,
                  struct error *error);
/* The first phase of a tick: seasons and shocks. Land and water stay where they are. */
void land_advance(struct land *land, const struct land_params *params, struct world *world);
/* Frees the caches. */
void land_free(struct land *land);

/* These two change the relief, and need a land_rebuild afterwards. A wall turns the tiles on the
 * straight line between two places into barriers. A crater never turns land into water. */
void land_add_wall(struct land *land, double x1, double y1, double x2, double y2);
void land_add_crater(struct land *land, double x, double y, double radius);

/* Whether a barrier lies on the short way between two places. */
bool land_barrier_between(const struct land *land, double x1, double y1, double x2, double y2);
/* The neighbour, of eight, that is a step nearer to fresh water; or `tile` if none is. */
size_t land_toward_water(const struct land *land, size_t tile);
/* Of the middle of a row, from 1 at the north pole to -1 at the south. */
static inline double land_latitude(const struct land_params *params, int32_t y)
{
    const double south = (y + 0.5) / (double)params->height;

    return params->shape == LAND_ISLAND ? 0.55 - 0.5 * south : 1 - 2 * south;
}

/* How much of the year has gone, from 0 to 1. It starts with the northern spring. */
double land_year_phase(const struct land_params *params, int64_t tick);

static inline size_t land_tile_count(const struct land *land)
{
    return land->tiles.rows.count;
}

/* For a place inside the map. */
static inline size_t land_tile(const struct land *land, double x, double y)
{
    return (size_t)(int32_t)y * (size_t)land->width + (size_t)(int32_t)x;
}

/* The tile some steps away, or NO_ROW beyond a pole. `dx` is no more than the width. */
static inline size_t land_neighbour(const struct land *land, int32_t x, int32_t y, int32_t dx,
                                    int32_t dy)
{
    x += dx;
    y += dy;
    if (y < 0 || y >= land->height)
        return NO_ROW;
    x += x < 0 ? land->width : x >= land->width ? -land->width : 0;
    return (size_t)y * (size_t)land->width + (size_t)x;
}

/* Where plants root and animals walk. */
static inline bool land_is_ground(const struct land *land, size_t tile)
{
    return land->tiles.surface[tile] <= SURFACE_RIVER;
}

static inline bool land_is_water(const struct land *land, size_t tile)
{
    return land->tiles.surface[tile] == SURFACE_LAKE || land->tiles.surface[tile] == SURFACE_SEA;
}

/* What no animal, seed or pollen should cross. */
static inline bool land_is_barrier(const struct land *land, size_t tile)
{
    return land->tiles.surface[tile] >= SURFACE_CLIFF;
}

/* On or beside a river or a lake, or where rain leaves pools. */
static inline bool land_can_drink(const struct land *land, size_t tile)
{
    return land->water_distance[tile] == 0;
}

/* In C, with the season. `y` is the tile's row. */
static inline double land_temperature_now(const struct land *land, size_t tile, int32_t y)
{
    return (double)land->temperature[tile] + (double)land->season_warmth[y];
}

/* What a plant can make of a tile, from 0 to 1, at some temperature. */
static inline double land_light_at(const struct land *land, size_t tile, double temperature)
{
    return (double)land->moisture[tile] * maths_clamp((temperature + 10) * (1.0 / 30), 0.05, 1);
}

static inline double land_light_mean(const struct land *land, size_t tile)
{
    return land_light_at(land, tile, land->temperature[tile]);
}

static inline double land_light_now(const struct land *land, size_t tile, int32_t y)
{
    return land_light_at(land, tile, land_temperature_now(land, tile, y)) *
           (double)land->season_light[y];
}

#endif
