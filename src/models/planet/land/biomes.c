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
    [BIOME_ICE_SHEET] = { 3, "Lowland or water under -11 C" },
    [BIOME_GLACIER] = { 5, "Ground above 1,800 m and under -8 C" },
    [BIOME_TUNDRA] = { 1.3, "Under -5 C, or dry and under -2 C" },
    [BIOME_TAIGA] = { 1.5, "Open conifer forest, under -1 C" },
    [BIOME_BOREAL_FOREST] = { 1.8, "Closed conifer forest, from -1 to 3 C" },
    [BIOME_COLD_DESERT] = { 1.4, "Under 17 C, with less than half the rain that woodland needs" },
    [BIOME_STEPPE] = { 1, "Short grass, under 8 C" },
    [BIOME_TEMPERATE_GRASSLAND] = { 1, "Tall grass, from 8 to 17 C" },
    [BIOME_SHRUBLAND] = { 1.3, "Woodland and scrub, between grass and forest" },
    [BIOME_TEMPERATE_FOREST] = { 1.6, "Seasonal forest, from 3 to 19 C" },
    [BIOME_TEMPERATE_RAINFOREST] = { 2.2, "From 3 to 19 C, with over 1,700 to 2,300 mm of rain" },
    [BIOME_HOT_DESERT] = { 1.6, "Over 17 C, with under 500 to 850 mm of rain" },
    [BIOME_SAVANNA] = { 1, "Over 19 C, with up to 1,400 mm of rain" },
    [BIOME_TROPICAL_SEASONAL_FOREST] = { 1.6, "Over 19 C, between savanna and rainforest" },
    [BIOME_TROPICAL_RAINFOREST] = { 2.5, "Over 19 C, with over 2,300 to 2,750 mm of rain" },
    [BIOME_ALPINE_MEADOW] = { 2.2, "Ground above 1,800 m, from 2 to 9 C" },
    [BIOME_ALPINE_TUNDRA] = { 3, "Ground above 1,800 m, from -8 to 2 C" },
    [BIOME_BARE_MOUNTAIN] = { 5, "Rock above 3,400 m that is free of ice" },
};
/* clang-format on */

/*
 * The most rain, in mm a year, that each class takes, from -4 C upward in steps of 4. Read from
 * Ricklefs' drawing of Whittaker's diagram, as digitised by Stefan and Levin (plotbiomes).
 */
static const double dry_limit[] = { 150, 230, 300, 360, 430, 500, 570, 670, 850 };
static const double woodland_limit[] = { 280, 390, 550, 800, 1010, 1170, 1170, 1170, 1170 };
static const double forest_limit[] = { 1760, 1760, 1760, 2040, 2190, 2290, 2360, 2470, 2740 };

static double limit_at(const double *limits, double temperature)
{
    const size_t last = COUNT_OF(dry_limit) - 1;
    const double place = maths_clamp((temperature + 4) / 4, 0, (double)last);
    const size_t row = place < (double)last ? (size_t)place : last - 1;

    return limits[row] + (limits[row + 1] - limits[row]) * (place - (double)row);
}

static enum biome dry_biome(double temperature, double rain)
{
    if (temperature >= 17)
        return BIOME_HOT_DESERT;
    if (temperature < -2)
        return BIOME_TUNDRA;
    if (rain < limit_at(dry_limit, temperature) / 2)
        return BIOME_COLD_DESERT;
    return temperature < 8 ? BIOME_STEPPE : BIOME_TEMPERATE_GRASSLAND;
}

static enum biome lowland_biome(double temperature, double rain)
{
    if (temperature < -5)
        return temperature < BIOME_ICE_C ? BIOME_ICE_SHEET : BIOME_TUNDRA;
    if (rain < limit_at(dry_limit, temperature))
        return dry_biome(temperature, rain);

    const bool soaked = rain > limit_at(forest_limit, temperature);
    if (temperature >= 19) {
        if (soaked)
            return BIOME_TROPICAL_RAINFOREST;
        return rain < 1400 ? BIOME_SAVANNA : BIOME_TROPICAL_SEASONAL_FOREST;
    }
    if (rain < limit_at(woodland_limit, temperature))
        return BIOME_SHRUBLAND;
    if (temperature < 3)
        return temperature < -1 ? BIOME_TAIGA : BIOME_BOREAL_FOREST;
    return soaked ? BIOME_TEMPERATE_RAINFOREST : BIOME_TEMPERATE_FOREST;
}

enum biome biome_of_land(double temperature_c, double rain_mm, double elevation_m)
{
    if (elevation_m > 1800) {
        if (temperature_c < -8)
            return BIOME_GLACIER;
        if (elevation_m > 3400)
            return BIOME_BARE_MOUNTAIN;
        if (temperature_c < 9)
            return temperature_c < 2 ? BIOME_ALPINE_TUNDRA : BIOME_ALPINE_MEADOW;
    }
    return lowland_biome(temperature_c, rain_mm);
}

void biome_describe(enum biome biome, struct buffer *text)
{
    const char *name = biome_looks[biome].name;

    buffer_add_char(text, (char)(name[0] - 'a' + 'A'));
    while (*++name)
        buffer_add_char(text, (char)(*name == '_' ? ' ' : *name));
}
