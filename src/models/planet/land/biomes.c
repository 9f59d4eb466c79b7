#include "models/planet/land/biomes.h"

#include "base/maths.h"
#include "base/memory.h"

/* clang-format off */
const struct look biome_looks[BIOME_COUNT] = {
    [BIOME_DEEP_OCEAN] = { "deep_ocean", U'≈', '~', 0x142c4c },
    [BIOME_SHALLOW_OCEAN] = { "shallow_ocean", U'~', '~', 0x1d4268 },
    [BIOME_COAST] = { "coast", U'~', '_', 0x18769a },
    [BIOME_FRESHWATER] = { "freshwater", U'≈', '/', 0x549dc2 },
    [BIOME_ICE_SHEET] = { "ice_sheet", U'░', '#', 0xd3dee6 },
    [BIOME_GLACIER] = { "glacier", U'▒', '#', 0xddf8fa },
    [BIOME_TUNDRA] = { "tundra", U'·', '.', 0x8aaaa6 },
    [BIOME_TAIGA] = { "taiga", U'↑', '!', 0x5a7a70 },
    [BIOME_BOREAL_FOREST] = { "boreal_forest", U'♠', '|', 0x3a5d50 },
    [BIOME_COLD_DESERT] = { "cold_desert", U'∙', ':', 0xaaa486 },
    [BIOME_STEPPE] = { "steppe", U',', ',', 0x9c9a6c },
    [BIOME_TEMPERATE_GRASSLAND] = { "temperate_grassland", U'"', '"', 0x92a261 },
    [BIOME_SHRUBLAND] = { "shrubland", U';', ';', 0x7d8937 },
    [BIOME_TEMPERATE_FOREST] = { "temperate_forest", U'♣', '&', 0x4d7547 },
    [BIOME_TEMPERATE_RAINFOREST] = { "temperate_rainforest", U'♠', '%', 0x28674e },
    [BIOME_HOT_DESERT] = { "hot_desert", U'∴', ':', 0xc0a671 },
    [BIOME_SAVANNA] = { "savanna", U'τ', '\'', 0xa19c53 },
    [BIOME_TROPICAL_SEASONAL_FOREST] = { "tropical_seasonal_forest", U'♣', '&', 0x5f833e },
    [BIOME_TROPICAL_RAINFOREST] = { "tropical_rainforest", U'♣', '%', 0x2b6236 },
    [BIOME_ALPINE_MEADOW] = { "alpine_meadow", U'∩', '^', 0x809c78 },
    [BIOME_ALPINE_TUNDRA] = { "alpine_tundra", U'^', '^', 0x91908b },
    [BIOME_BARE_MOUNTAIN] = { "bare_mountain", U'▲', '^', 0x726f6d },
};

const struct biome_def biome_defs[BIOME_COUNT] = {
    [BIOME_DEEP_OCEAN] = { 6, "Sea more than 1,200 m deep" },
    [BIOME_SHALLOW_OCEAN] = { 4, "Sea over the shelf of a continent" },
    [BIOME_COAST] = { 3, "Sea that touches land" },
    [BIOME_FRESHWATER] = { 2, "A lake, or land with a river through it" },
    [BIOME_ICE_SHEET] = { 3, "Lowland on which the snow never melts, or water under a mean of -7 C" },
    [BIOME_GLACIER] = { 5, "Ground above 1,800 m on which the snow never melts" },
    [BIOME_TUNDRA] = { 1.3, "Treeless lowland, whose summer stays under 10 C" },
    [BIOME_TAIGA] = { 1.5, "Open conifer forest, with a short summer and a mean under -3 C" },
    [BIOME_BOREAL_FOREST] = { 1.8, "Closed conifer forest, with under four months above 10 C" },
    [BIOME_COLD_DESERT] = { 1.4, "Under 18 C, with less than half the rain that forest needs" },
    [BIOME_STEPPE] = { 1, "Short grass, too dry for forest and under 11 C" },
    [BIOME_TEMPERATE_GRASSLAND] = { 1, "Tall grass, too dry for forest, from 11 to 18 C" },
    [BIOME_SHRUBLAND] = { 1.3, "Scrub: hot and too dry for forest, or mild with a dry summer" },
    [BIOME_TEMPERATE_FOREST] = { 1.6, "Forest with a winter under 18 C and a long summer" },
    [BIOME_TEMPERATE_RAINFOREST] = { 2.2, "Temperate forest with over 1,600 mm of rain" },
    [BIOME_HOT_DESERT] = { 1.6, "Over 18 C, with less than half the rain that forest needs" },
    [BIOME_SAVANNA] = { 1, "Never under 18 C, with up to 1,300 mm of rain" },
    [BIOME_TROPICAL_SEASONAL_FOREST] = { 1.6, "Never under 18 C, with 1,300 to 2,000 mm of rain" },
    [BIOME_TROPICAL_RAINFOREST] = { 2.5, "Never under 18 C, with over 2,000 mm of rain" },
    [BIOME_ALPINE_MEADOW] = { 2.2, "Ground above 1,800 m, with a summer from 7 to 10 C" },
    [BIOME_ALPINE_TUNDRA] = { 3, "Ground above 1,800 m, with a summer from 0 to 7 C" },
    [BIOME_BARE_MOUNTAIN] = { 5, "Treeless rock above 3,400 m that is free of ice" },
};
/* clang-format on */

/* Koppen's limits, as Kottek and others (2006) give them. Temperatures are means of a month. */
#define ICE_SUMMER_C 0.0        /* With no warmer month, snow never melts. */
#define TREE_LINE_SUMMER_C 10.0 /* With no warmer month, no tree grows. */
#define TROPICAL_WINTER_C 18.0  /* With no colder month, a climate is tropical. */
#define SNOWY_WINTER_C (-3.0)   /* With a colder month, snow lies. */
#define HOT_C 18.0              /* The annual mean that parts hot dry climates from cold ones. */
/* A climate is dry below an amount of rain that grows with the annual mean temperature. Summer rain
 * is worth less, as more of it evaporates. A desert has under half of that amount. */
#define DRY_MM_PER_C 20.0
#define DRY_MM_FOR_SUMMER_RAIN 280.0
#define MOSTLY_IN_SUMMER (2.0 / 3)
#define MOSTLY_IN_WINTER (1.0 / 3)
/* Broad-leaved trees need four months above the tree line's temperature. In a year that follows a
 * sine, the fourth warmest month has this share of the swing. */
#define FOURTH_MONTH_SWING 0.6
/* A Mediterranean climate has winter rain, and a summer with under 40 mm a month. */
#define DRY_SUMMER_SHARE 0.39
#define DRY_SUMMER_MM 300.0 /* In the whole warm half of the year. */

/* Where those classes are divided further, near the lines of Whittaker's diagram. */
#define ICE_SHEET_C (-14.0) /* Under this annual mean, a cool summer cannot clear the snow. */
#define OPEN_TAIGA_C (-3.0) /* Under this annual mean, permafrost thins the forest. */
#define SHORT_GRASS_C 11.0
#define SAVANNA_MM 1300.0
#define TROPICAL_RAINFOREST_MM 2000.0
#define TEMPERATE_RAINFOREST_MM 1600.0
#define ALPINE_M 1800.0
#define BARE_ROCK_M 3400.0
#define ALPINE_MEADOW_SUMMER_C 7.0

static double dry_limit_mm(const struct site_climate *climate)
{
    const double in_summer = maths_clamp(
        (climate->summer_share - MOSTLY_IN_WINTER) / (MOSTLY_IN_SUMMER - MOSTLY_IN_WINTER), 0, 1);

    return DRY_MM_PER_C * climate->temperature + DRY_MM_FOR_SUMMER_RAIN * in_summer;
}

bool biome_is_dry(const struct site_climate *climate)
{
    return climate->rain < dry_limit_mm(climate);
}

static enum biome treeless_biome(const struct site_climate *climate)
{
    const double summer = climate->temperature + climate->swing;
    const bool frozen = summer < ICE_SUMMER_C || climate->temperature < ICE_SHEET_C;

    if (climate->height <= ALPINE_M)
        return frozen ? BIOME_ICE_SHEET : BIOME_TUNDRA;
    if (frozen)
        return BIOME_GLACIER;
    if (climate->height > BARE_ROCK_M)
        return BIOME_BARE_MOUNTAIN;
    return summer < ALPINE_MEADOW_SUMMER_C ? BIOME_ALPINE_TUNDRA : BIOME_ALPINE_MEADOW;
}

static enum biome dry_biome(const struct site_climate *climate)
{
    const bool hot = climate->temperature >= HOT_C;

    if (climate->rain < dry_limit_mm(climate) / 2)
        return hot ? BIOME_HOT_DESERT : BIOME_COLD_DESERT;
    if (hot)
        return BIOME_SHRUBLAND;
    return climate->temperature < SHORT_GRASS_C ? BIOME_STEPPE : BIOME_TEMPERATE_GRASSLAND;
}

static enum biome tropical_biome(double rain)
{
    if (rain < SAVANNA_MM)
        return BIOME_SAVANNA;
    return rain < TROPICAL_RAINFOREST_MM ? BIOME_TROPICAL_SEASONAL_FOREST
                                         : BIOME_TROPICAL_RAINFOREST;
}

enum biome biome_of_land(const struct site_climate *climate)
{
    const double mean = climate->temperature, winter = mean - climate->swing;

    if (mean + climate->swing < TREE_LINE_SUMMER_C)
        return treeless_biome(climate);
    if (biome_is_dry(climate))
        return dry_biome(climate);
    if (winter >= TROPICAL_WINTER_C)
        return tropical_biome(climate->rain);
    if (winter < SNOWY_WINTER_C) {
        if (mean + FOURTH_MONTH_SWING * climate->swing < TREE_LINE_SUMMER_C)
            return mean < OPEN_TAIGA_C ? BIOME_TAIGA : BIOME_BOREAL_FOREST;
    } else if (climate->summer_share < DRY_SUMMER_SHARE &&
               climate->summer_share * climate->rain < DRY_SUMMER_MM) {
        return BIOME_SHRUBLAND;
    }
    return climate->rain < TEMPERATE_RAINFOREST_MM ? BIOME_TEMPERATE_FOREST
                                                   : BIOME_TEMPERATE_RAINFOREST;
}

void biome_describe(enum biome biome, struct buffer *text)
{
    const char *name = biome_looks[biome].name;

    buffer_add_char(text, (char)(name[0] - 'a' + 'A'));
    while (*++name)
        buffer_add_char(text, (char)(*name == '_' ? ' ' : *name));
}
