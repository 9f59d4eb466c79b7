/* The 22 biomes: Whittaker's classes of climate, divided further, and the waters. */
#ifndef MODELS_PLANET_LAND_BIOMES_H
#define MODELS_PLANET_LAND_BIOMES_H

#include "base/buffer.h"
#include "engine/view/look.h"

enum biome {
    BIOME_DEEP_OCEAN,
    BIOME_SHALLOW_OCEAN,
    BIOME_COAST,
    BIOME_FRESHWATER,
    BIOME_ICE_SHEET,
    BIOME_GLACIER,
    BIOME_TUNDRA,
    BIOME_TAIGA,
    BIOME_BOREAL_FOREST,
    BIOME_COLD_DESERT,
    BIOME_STEPPE,
    BIOME_TEMPERATE_GRASSLAND,
    BIOME_SHRUBLAND,
    BIOME_TEMPERATE_FOREST,
    BIOME_TEMPERATE_RAINFOREST,
    BIOME_HOT_DESERT,
    BIOME_SAVANNA,
    BIOME_TROPICAL_SEASONAL_FOREST,
    BIOME_TROPICAL_RAINFOREST,
    BIOME_ALPINE_MEADOW,
    BIOME_ALPINE_TUNDRA,
    BIOME_BARE_MOUNTAIN,
    BIOME_COUNT,
};

/* Below this annual mean, lowland and water lie under ice. */
enum { BIOME_ICE_C = -11 };

struct biome_def {
    double cost; /* Of crossing one tile, against 1 for open grass. */
    const char *help;
};

extern const struct look biome_looks[BIOME_COUNT];
extern const struct biome_def biome_defs[BIOME_COUNT];

/* Appends its name as words: "Hot desert". */
void biome_describe(enum biome biome, struct buffer *text);
/* Of dry land, from its annual means. */
enum biome biome_of_land(double temperature_c, double rain_mm, double elevation_m);

#endif
