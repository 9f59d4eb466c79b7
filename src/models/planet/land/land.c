#include "models/planet/land/land.h"

#include <stdlib.h>

#include "models/planet/land/stages.h"

/* The share by which light swings at the poles, for each degree that temperature does. */
#define LIGHT_SWING_PER_C 0.02
#define LARGEST_SHOCK_C 40

const char *const land_shape_names[] = { "continents", "pangaea", "island", NULL };

const struct column land_tile_columns[2] = {
    { COLUMN("elevation", struct tiles, elevation, ROLE_STATE) },
    { COLUMN("surface", struct tiles, surface, ROLE_STATE) },
};

const struct column land_climate_columns[3] = {
    { SINGLE("terrain_seed", struct climate, terrain_seed, ROLE_STATE) },
    { SINGLE("shock", struct climate, shock, ROLE_STATE) },
    { SINGLE("shock_end", struct climate, shock_end, ROLE_STATE) },
};

struct extent land_extent(const struct land_params *params)
{
    return (struct extent){
        .width = (double)params->width,
        .height = (double)params->height,
        .wraps_x = true,
        .tile = 1,
    };
}

double land_year_phase(const struct land_params *params, int64_t tick)
{
    return (double)(tick % params->year) / (double)params->year;
}

/* All the caches lie in one block, which starts with `temperature`. */
static bool make_caches(struct land *land, const struct land_params *params)
{
    float **const fields[] = {
        &land->temperature, &land->rain,   &land->moisture,
        &land->humidity,    &land->wind_x, &land->wind_y,
        &land->wetness,     &land->cost,   &land->sea_level_temperature,
    };
    const size_t count = land_tile_count(land), rows = (size_t)params->height;

    if (land->temperature && land->width == params->width && land->height == params->height)
        return true;
    land_free(land);
    const size_t floats = (COUNT_OF(fields) + 2) * count + 2 * rows + count / 2 + 1;
    float *block = calloc(floats, sizeof *block);
    if (!block)
        return false;
    memory_prefer_large_pages(block, floats * sizeof *block);
    for (size_t i = 0; i < COUNT_OF(fields); i++, block += count)
        *fields[i] = block;
    land->season_warmth = block;
    land->season_light = block + rows;
    land->region = (void *)(block + 2 * rows);
    land->queue = land->region + count;
    land->biome = (uint8_t *)(land->queue + count);
    land->water_distance = land->biome + count;
    land->width = (int32_t)params->width;
    land->height = (int32_t)params->height;
    land->relief_hash = 0;
    return true;
}

void land_free(struct land *land)
{
    free(land->temperature);
    land->temperature = NULL;
}

static bool no_room(const struct land_params *params, struct error *error)
{
    return error_failure(error,
                         "not enough memory for %lld x %lld tiles; lower world.width or "
                         "world.height",
                         (long long)params->width, (long long)params->height);
}

static void settle(struct land *land, const struct land_params *params, int threads)
{
    land->warming = params->shift + land->climate.shock;
    land->roughness = params->roughness;
    climate_settle(land, threads);
    reach_find_water(land);
}

static void turn_seasons(struct land *land, const struct land_params *params, int64_t tick)
{
    const double swing = params->seasons * maths_sin(MATHS_TAU * land_year_phase(params, tick));

    for (int32_t y = 0; y < land->height; y++) {
        const double warmth = swing * land_latitude(params, y);

        land->season_warmth[y] = (float)warmth;
        land->season_light[y] = (float)maths_max(0, 1 + LIGHT_SWING_PER_C * warmth);
    }
}

bool land_generate(struct land *land, const struct land_params *params, const struct world *world,
                   struct error *error)
{
    const uint64_t seed = params->seed < 0 ? world->now.seed : (uint64_t)params->seed;

    land->climate.terrain_seed = seed;
    if (!rows_resize(&land->tiles.rows, (size_t)(params->width * params->height)) ||
        !make_caches(land, params) || !relief_make(land, params, world->threads) ||
        !climate_blow(land, params, world->threads))
        return no_room(params, error);
    /* Rivers are cut by the rain of the unshifted climate, so a shift leaves the relief alone. */
    land->warming = 0;
    climate_settle(land, world->threads);
    if (!rivers_make(land, random_key(seed, 1, PURPOSE_LAND)))
        return no_room(params, error);
    if (params->divide)
        relief_raise_divide(land);
    return land_rebuild(land, params, world, error);
}

static bool check_state(const struct land *land, const struct land_params *params,
                        struct error *error)
{
    if (land_tile_count(land) != (size_t)(params->width * params->height))
        return error_input(error, "the world has %zu tiles, which does not fit its size",
                           land_tile_count(land));
    if (!(fabs(land->climate.shock) <= LARGEST_SHOCK_C))
        return error_input(error, "the shock to the climate is out of range");
    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        if (land->tiles.surface[tile] >= SURFACE_COUNT)
            return error_input(error, "tile %zu has an unknown surface", tile);
    return true;
}

bool land_rebuild(struct land *land, const struct land_params *params, const struct world *world,
                  struct error *error)
{
    if (!check_state(land, params, error))
        return false;
    if (!make_caches(land, params))
        return no_room(params, error);

    const uint64_t hash = random_bits(rows_hash(&land->tiles.rows), land->climate.terrain_seed) | 1;
    const bool new_relief = hash != land->relief_hash;
    if (new_relief) {
        if (!climate_blow(land, params, world->threads))
            return no_room(params, error);
        reach_find_regions(land);
        land->relief_hash = hash;
    }
    if (new_relief || land->warming != params->shift + land->climate.shock ||
        land->roughness != params->roughness)
        settle(land, params, world->threads);
    turn_seasons(land, params, world->now.tick);
    return true;
}

/* A new shock takes the place of any that is still on. */
static bool draw_shock(struct land *land, const struct land_params *params, struct world *world)
{
    struct random stream = random_stream(world_key(world, PURPOSE_LAND), 0);
    struct climate *climate = &land->climate;

    if (random_chance(&stream, params->shock_rate) && params->shock_size > 0) {
        const double size = params->shock_size * random_between(&stream, 0.5, 1);

        climate->shock = random_chance(&stream, 0.5) ? size : -size;
        climate->shock_end = world->now.tick + params->shock_length;
        record_event(world, EVENT_CLIMATE, 0, "the planet %s by %.1f C",
                     climate->shock > 0 ? "warms" : "cools", size);
        return true;
    }
    if (climate->shock == 0 || world->now.tick < climate->shock_end)
        return false;
    record_event(world, EVENT_CLIMATE, 0, "the %s spell ends",
                 climate->shock > 0 ? "warm" : "cold");
    climate->shock = 0;
    return true;
}

void land_advance(struct land *land, const struct land_params *params, struct world *world)
{
    if (draw_shock(land, params, world))
        settle(land, params, world->threads);
    turn_seasons(land, params, world->now.tick);
}
