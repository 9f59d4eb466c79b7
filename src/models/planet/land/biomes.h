/* The 22 biomes: Koppen's classes of climate under the names of their vegetation, and the waters.
 */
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

/* The climate of one place. */
struct site_climate {
    double temperature;  /* The annual mean, in C. */
    double swing;        /* How far the warmest and the coldest month are from it. */
    double rain;         /* In mm a year. */
    double summer_share; /* Of that rain, what falls in the warm half of the year. */
    double height;       /* In m. */
};

struct biome_def {
    double cost; /* Of crossing one tile, against 1 for open grass. */
    const char *help;
};

extern const struct look biome_looks[BIOME_COUNT];
extern const struct biome_def biome_defs[BIOME_COUNT];

/* Appends its name as words: "Hot desert". */
void biome_describe(enum biome biome, struct buffer *text);
enum biome biome_of_land(const struct site_climate *climate);
/* Whether evaporation outruns the rain, so that no forest grows and no lake fills. */
bool biome_is_dry(const struct site_climate *climate);

#endif
