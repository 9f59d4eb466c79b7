/*
 * The ground as map layers, as a table and in words. These take `struct land` and
 * `struct land_params` to be the first members of the world's state and parameters.
 */
#ifndef MODELS_PLANET_LAND_VIEWS_H
#define MODELS_PLANET_LAND_VIEWS_H

#include "models/planet/land/land.h"

typedef void land_sampler(const struct world *world, double x, double y,
                          struct layer_sample *sample);

land_sampler land_sample_biome, land_sample_height, land_sample_latitude, land_sample_temperature,
    land_sample_temperature_now, land_sample_wind, land_sample_rain, land_sample_light,
    land_sample_cost;

extern const struct field land_tile_fields[15], land_biome_fields[7];

void land_emit_tiles(const struct world *world, struct row *row);
void land_emit_biomes(const struct world *world, struct row *row);
void land_describe_time(const struct world *world, struct buffer *text);
void land_describe_place(const struct world *world, double x, double y, struct buffer *text);

/* Gives a sample the arrow nearest to a direction. */
void land_point_arrow(struct layer_sample *sample, double east, double south);

/* clang-format off */
#define LAND_TABLES \
    { .name = "tiles", .help = "The ground and its climate, as annual means", .kind = TABLE_FIXED, \
      .fields = FIELDS(land_tile_fields), .emit = land_emit_tiles }, \
    { .name = "biomes", .help = "The 22 biomes", .kind = TABLE_FIXED, \
      .fields = FIELDS(land_biome_fields), .emit = land_emit_biomes }

#define LAND_FIRST_LAYER \
    { .name = "biomes", .help = "The vegetation that warmth, rain and their seasons allow", \
      .classes = biome_looks, .class_count = COUNT_OF(biome_looks), .sample = land_sample_biome }

#define LAND_OTHER_LAYERS \
    { .name = "height", .help = "Above or below the sea", .unit = "m", \
      .low = -5000, .high = 5000, .ramp = RAMP_TERRAIN, .sample = land_sample_height }, \
    { .name = "latitude", .help = "The mean temperature at sea level", .unit = "C", \
      .low = -25, .high = 35, .ramp = RAMP_HEAT, .sample = land_sample_latitude }, \
    { .name = "temperature", .help = "The annual mean, 6.5 C colder for each 1,000 m", \
      .unit = "C", .low = -25, .high = 35, .ramp = RAMP_HEAT, .sample = land_sample_temperature }, \
    { .name = "wind", .help = "Where it blows over the year, and how humid it is", \
      .unit = "% humid", .low = 0, .high = 100, .ramp = RAMP_WET, .sample = land_sample_wind }, \
    { .name = "rain", .help = "Precipitation in a year", .unit = "mm", \
      .low = 0, .high = 2500, .ramp = RAMP_WET, .sample = land_sample_rain }, \
    { .name = "season", .help = "The temperature today", .unit = "C", \
      .low = -25, .high = 35, .ramp = RAMP_HEAT, .sample = land_sample_temperature_now }, \
    { .name = "light", .help = "What warmth, water and the season let plants make today", \
      .unit = "%", .low = 0, .high = 100, .ramp = RAMP_GREEN, .sample = land_sample_light }, \
    { .name = "cost", .help = "Of a step, against 1 for open grass", \
      .low = 1, .high = 5, .ramp = RAMP_VIRIDIS, .sample = land_sample_cost }
/* clang-format on */

#endif
