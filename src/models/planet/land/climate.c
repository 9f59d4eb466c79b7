/* Stages 2 to 6: from the relief to temperature, wind, rain and biomes. */
#include <stdlib.h>

#include "base/parallel.h"
#include "models/planet/land/noise.h"
#include "models/planet/land/stages.h"

#define EQUATOR_C 28.0
#define POLE_C (-22.0)
#define LAPSE_C_PER_M 0.0065
#define MEAN_RAIN_MM 1550.0 /* On land of average wetness, at 25 C. */
#define SOAKED_MM 1500.0    /* More rain is of no use to a plant. */
#define DRYING_CLIMB_M 2600.0

struct weather {
    struct land *land;
    const struct land_params *params;
    struct noise currents, belts, showers;
    float *humidity, *wetness; /* Along each row, before neighbouring rows are mixed. */
};

/* Trade winds and polar winds blow to the west, and those of middle latitudes to the east. */
static double westerly_share(double latitude)
{
    return noise_step(0.28, 0.38, fabs(latitude)) - noise_step(0.68, 0.78, fabs(latitude));
}

/* Air rises, and rains, at the equator and at about 55 degrees; it sinks at about 28. */
static double belt_wetness(double latitude)
{
    const double away = fabs(latitude);

    return 1.5 - 0.9 * noise_step(0.06, 0.28, away) + 0.6 * noise_step(0.32, 0.56, away) -
           0.3 * noise_step(0.65, 0.9, away);
}

/*
 * Carries air along a row. It takes up water over the sea, and loses it over land, most of all
 * where it climbs. The first lap only finds the humidity with which the second starts.
 */
static void carry_air(const struct weather *weather, int32_t y, int32_t step, double share)
{
    const struct land *land = weather->land;
    const double stride = maths_min(128 / noise_span(land), 4);
    double humidity = 0.7, level = 0;

    for (int32_t i = 0; i < 2 * land->width; i++) {
        const int32_t x = step > 0 ? i % land->width : land->width - 1 - i % land->width;
        const size_t tile = land_tile(land, x, y);
        /* The divide casts no shadow, so that the same world without it has the same climate. */
        const double ground = land->tiles.surface[tile] == SURFACE_CLIFF
                                  ? level
                                  : maths_max(0, land->tiles.elevation[tile]);
        const double climb = (ground - level) * stride / (stride + 1.2);
        const double lift = maths_clamp(climb / stride / 220, -0.5, 1.5);

        level += climb;
        if (i >= land->width) {
            weather->humidity[tile] += (float)(share * humidity);
            weather->wetness[tile] += (float)(share * humidity * (1 + lift));
        }
        if (land->tiles.surface[tile] == SURFACE_SEA)
            humidity += (1 - humidity) * 0.14 * stride;
        else
            humidity += (0.42 - humidity) * 0.032 * stride;
        humidity /= 1 + maths_max(0, climb) / DRYING_CLIMB_M;
    }
}

static void blow_rows(void *context, size_t begin, size_t end, int worker)
{
    const struct weather *weather = context;

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        const double westerly = westerly_share(land_latitude(weather->params, y));

        if (westerly > 0)
            carry_air(weather, y, 1, westerly);
        if (westerly < 1)
            carry_air(weather, y, -1, 1 - westerly);
    }
}

/* A mean of the rows around, the nearest counting most. */
static double mixed(const struct land *land, const float *field, int32_t x, int32_t y,
                    int32_t apart)
{
    double sum = 0, weights = 0;

    for (int32_t i = -3; i <= 3; i++) {
        const size_t tile = land_neighbour(land, x, y, 0, i * apart);
        const double weight = 4 - abs(i);

        if (tile != NO_ROW) {
            sum += weight * field[tile];
            weights += weight;
        }
    }
    return sum / weights;
}

static void mix_rows(void *context, size_t begin, size_t end, int worker)
{
    const struct weather *weather = context;
    struct land *land = weather->land;
    const int32_t apart = (int32_t)maths_max(1, noise_span(land) / 160);

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        const double latitude = land_latitude(weather->params, y);
        const double east = 2 * westerly_share(latitude) - 1;

        for (int32_t x = 0; x < land->width; x++) {
            const size_t tile = land_tile(land, x, y);
            const double wander = noise_at(&weather->belts, x, y);
            const double showers = maths_max(0.2, 1 + 1.0 * noise_at(&weather->showers, x, y));

            land->sea_level_temperature[tile] =
                (float)(EQUATOR_C + (POLE_C - EQUATOR_C) * latitude * latitude +
                        9 * fabs(latitude) * noise_at(&weather->currents, x, y));
            land->humidity[tile] = (float)mixed(land, weather->humidity, x, y, apart);
            land->wetness[tile] = (float)(mixed(land, weather->wetness, x, y, apart) * showers *
                                          belt_wetness(latitude + 0.26 * wander));
            land->wind_x[tile] = (float)(0.9 * east);
            /* Winds to the east lean toward the pole, and the others toward the equator. */
            land->wind_y[tile] =
                (float)(-0.4 * east * maths_clamp(10 * latitude, -1, 1) + 0.5 * wander);
        }
    }
}

/* Gives every seed the same rain in all, so that none is a desert by chance. */
static void share_rain(struct land *land)
{
    double sum = 0, count = 0;

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        if (land->tiles.surface[tile] != SURFACE_SEA) {
            sum += land->wetness[tile];
            count++;
        }
    }
    const float scale = sum > 0 ? (float)(count / sum) : 1;
    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        land->wetness[tile] *= scale;
}

bool climate_blow(struct land *land, const struct land_params *params, int threads)
{
    const size_t count = land_tile_count(land);
    float *fields = calloc(2 * count, sizeof *fields);

    if (!fields)
        return false;
    struct weather weather = {
        .land = land,
        .params = params,
        .currents = noise_make(land, NOISE_CURRENTS, 3.5, 4, 0.55),
        .belts = noise_make(land, NOISE_BELTS, 2.5, 2, 0.5),
        .showers = noise_make(land, NOISE_SHOWERS, 5, 4, 0.55),
        .humidity = fields,
        .wetness = fields + count,
    };
    parallel_for(threads, (size_t)land->height, land_row_grain(land), blow_rows, &weather);
    parallel_for(threads, (size_t)land->height, land_row_grain(land), mix_rows, &weather);
    share_rain(land);
    free(fields);
    return true;
}

static bool touches_land(const struct land *land, int32_t x, int32_t y)
{
    for (size_t step = 0; step < 4; step++) {
        const size_t next = land_neighbour(land, x, y, land_steps[step][0], land_steps[step][1]);

        if (next != NO_ROW && land->tiles.elevation[next] >= 0)
            return true;
    }
    return false;
}

static enum biome biome_of_tile(const struct land *land, int32_t x, int32_t y)
{
    const size_t tile = land_tile(land, x, y);
    const double elevation = land->tiles.elevation[tile];
    const uint8_t surface = land->tiles.surface[tile];

    if (land_is_barrier(land, tile))
        return BIOME_BARE_MOUNTAIN;
    if (surface == SURFACE_GROUND || land->temperature[tile] < BIOME_ICE_C)
        return biome_of_land(land->temperature[tile], land->rain[tile], elevation);
    if (surface != SURFACE_SEA)
        return BIOME_FRESHWATER;
    if (touches_land(land, x, y))
        return BIOME_COAST;
    return elevation < -1200 ? BIOME_DEEP_OCEAN : BIOME_SHALLOW_OCEAN;
}

static void settle_rows(void *context, size_t begin, size_t end, int worker)
{
    struct land *land = context;

    (void)worker;
    for (int32_t y = (int32_t)begin; y < (int32_t)end; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const size_t tile = land_tile(land, x, y);
            const double air = land->sea_level_temperature[tile] + land->warming;
            /* Cold air holds little water. */
            const double capacity = maths_clamp((air + 25) / 50, 0.1, 1.1);
            const double rain = MEAN_RAIN_MM * land->wetness[tile] * capacity;

            land->temperature[tile] =
                (float)(air - LAPSE_C_PER_M * maths_max(0, land->tiles.elevation[tile]));
            land->rain[tile] = (float)rain;
            land->moisture[tile] = (float)maths_min(1, rain / SOAKED_MM);
            land->biome[tile] = (uint8_t)biome_of_tile(land, x, y);
            land->cost[tile] =
                (float)(1 + land->roughness * (biome_defs[land->biome[tile]].cost - 1));
        }
    }
}

void climate_settle(struct land *land, int threads)
{
    parallel_for(threads, (size_t)land->height, land_row_grain(land), settle_rows, land);
}
