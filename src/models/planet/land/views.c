#include "models/planet/land/views.h"

#include <stdio.h>

#include "base/text.h"
#include "models/planet/land/climate/atmosphere.h"
#include "models/planet/land/noise.h"

static const struct land *land_of(const struct world *world)
{
    return world->state;
}

static int32_t row_of(const struct land *land, size_t tile)
{
    return (int32_t)tile / land->width;
}

static double height_beside(const struct land *land, size_t tile, int32_t dx, int32_t dy)
{
    const size_t next =
        land_neighbour(land, (int32_t)tile % land->width, row_of(land, tile), dx, dy);

    return maths_max(0, land_height(land, next == NO_ROW ? tile : next));
}

/* Light from the north-west on a tile, from -1 to 1. */
static double land_shade(const struct land *land, size_t tile)
{
    if (land_is_water(land, tile))
        return 0;
    const double rise = height_beside(land, tile, 1, 0) - height_beside(land, tile, -1, 0) +
                        height_beside(land, tile, 0, 1) - height_beside(land, tile, 0, -1);
    const double slope = rise * noise_span(land) / 128;
    return slope / (fabs(slope) + 1100);
}

void land_sample_biome(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = land_tile_near(land, x, y);

    sample->value = land->biome[tile];
    sample->shade = land_shade(land, tile);
    if (land->tiles.surface[tile] == SURFACE_WALL) {
        sample->glyph = U'█';
        sample->ascii = '#';
        sample->shade = -1;
    }
}

void land_sample_height(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = land_tile_near(land, x, y);

    sample->value = land_height(land, tile);
    sample->shade = land_shade(land, tile);
}

/* Darkens the water, so that the coasts show on a layer that covers land and sea alike. */
static size_t outline(const struct land *land, double x, double y, struct layer_sample *sample)
{
    const size_t tile = land_tile_near(land, x, y);

    sample->shade = land_is_water(land, tile) ? -0.8 : 0;
    return tile;
}

void land_sample_latitude(const struct world *world, double x, double y,
                          struct layer_sample *sample)
{
    const struct land *land = land_of(world);

    const size_t tile = outline(land, x, y, sample);

    sample->value =
        land->temperature[tile] + LAPSE_C_PER_KM * maths_max(0, land_height(land, tile)) / 1000;
}

void land_sample_temperature(const struct world *world, double x, double y,
                             struct layer_sample *sample)
{
    const struct land *land = land_of(world);

    sample->value = land->temperature[outline(land, x, y, sample)];
}

void land_sample_temperature_now(const struct world *world, double x, double y,
                                 struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = outline(land, x, y, sample);

    sample->value = land_temperature_now(land, tile);
}

void land_point_arrow(struct layer_sample *sample, double east, double south)
{
    static const uint32_t arrows[] = { U'←', U'↖', U'↑', U'↗', U'→', U'↘', U'↓', U'↙' };
    const size_t way = (size_t)(8 * maths_atan2(south, east) / MATHS_TAU + 4.5) % 8;

    sample->glyph = arrows[way];
    sample->ascii = "<<^>>>v<"[way];
}

void land_sample_wind(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = outline(land, x, y, sample);

    sample->value = 100 * land->humidity[tile];
    land_point_arrow(sample, land->wind_x[tile], land->wind_y[tile]);
}

void land_sample_rain(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);

    sample->value = land->rain[outline(land, x, y, sample)];
}

void land_sample_light(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = land_tile_near(land, x, y);

    sample->value = land_is_habitable(land, tile) ? 100 * land_light_now(land, tile) : NAN;
}

void land_sample_cost(const struct world *world, double x, double y, struct layer_sample *sample)
{
    const struct land *land = land_of(world);
    const size_t tile = land_tile_near(land, x, y);

    sample->value = land_is_habitable(land, tile) ? land->cost[tile] : NAN;
}

/* clang-format off */
static const char *const surface_names[SURFACE_COUNT] = { "ground", "river", "lake", "sea", "cliff", "wall" };

const struct field land_tile_fields[15] = {
    { .name = "x", .unit = "tiles", .help = "From the west edge" },
    { .name = "y", .unit = "tiles", .help = "From the north edge" },
    { .name = "elevation_m", .unit = "m", .help = "Above the sea; the sea floor is negative" },
    { .name = "temperature_c", .type = FIELD_REAL, .unit = "C", .help = "The annual mean" },
    { .name = "precipitation_mm", .unit = "mm", .help = "In a year" },
    { .name = "biome", .type = FIELD_TEXT, .help = "One of the 22", .names = NAMES_IN(biome_looks) },
    { .name = "surface", .type = FIELD_TEXT, .help = "ground, river, lake, sea, cliff or wall", .names = NAMES(surface_names) },
    { .name = "wind_x", .type = FIELD_REAL, .help = "The wind toward the east; 1 is strong" },
    { .name = "wind_y", .type = FIELD_REAL, .help = "The wind toward the south" },
    { .name = "light", .type = FIELD_REAL, .help = "What warmth and rain let plants make, from 0 to 1, where 1 is 3,000 g/m2 a year in the Miami model" },
    { .name = "cost", .type = FIELD_REAL, .help = "Of a step, against 1 for open grass" },
    { .name = "region", .help = "Shared by tiles that can be walked between" },
    { .name = "summer_c", .type = FIELD_REAL, .unit = "C", .help = "The mean of the warmest month" },
    { .name = "winter_c", .type = FIELD_REAL, .unit = "C", .help = "The mean of the coldest month" },
    { .name = "summer_rain_share", .type = FIELD_REAL, .help = "Of the rain, what falls in the warm half of the year" },
};

const struct field land_biome_fields[7] = {
    { .name = "name", .type = FIELD_TEXT, .help = "As in other tables", .names = NAMES_IN(biome_looks) },
    { .name = "glyph", .type = FIELD_TEXT, .help = "On the map" },
    { .name = "ascii", .type = FIELD_TEXT, .help = "On a map that has only ASCII" },
    { .name = "colour", .type = FIELD_TEXT, .help = "#RRGGBB" },
    { .name = "cost", .type = FIELD_REAL, .help = "Of a step, against 1 for open grass, before world.roughness" },
    { .name = "tiles", .unit = "count", .help = "How many this world has" },
    { .name = "description", .type = FIELD_TEXT, .help = "Where it lies" },
};
/* clang-format on */

static void row_hundredths(struct row *row, double value)
{
    row_real(row, floor(100 * value + 0.5) / 100);
}

void land_emit_tiles(const struct world *world, struct row *row)
{
    const struct land *land = land_of(world);

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        row_whole(row, (int32_t)tile % land->width);
        row_whole(row, row_of(land, tile));
        row_whole(row, land_height(land, tile));
        row_hundredths(row, land->temperature[tile]);
        row_whole(row, (int64_t)(land->rain[tile] + 0.5));
        row_text(row, biome_looks[land->biome[tile]].name);
        row_text(row, surface_names[land->tiles.surface[tile]]);
        row_hundredths(row, land->wind_x[tile]);
        row_hundredths(row, land->wind_y[tile]);
        row_hundredths(row, land_is_habitable(land, tile) ? land_light_mean(land, tile) : NAN);
        row_hundredths(row, land_is_barrier(land, tile) ? NAN : land->cost[tile]);
        row_id(row, land->region[tile]);
        row_hundredths(row, land->temperature[tile] + fabs((double)land->swing[tile]));
        row_hundredths(row, land->temperature[tile] - fabs((double)land->swing[tile]));
        row_hundredths(row, land->swing[tile] >= 0 ? land->july_share[tile]
                                                   : 1 - land->july_share[tile]);
        row_end(row);
    }
}

void land_emit_biomes(const struct world *world, struct row *row)
{
    const struct land *land = land_of(world);
    int64_t tiles[BIOME_COUNT] = { 0 };

    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        tiles[land->biome[tile]]++;
    for (size_t biome = 0; biome < BIOME_COUNT; biome++) {
        const struct look *look = &biome_looks[biome];
        const char ascii[] = { look->ascii, '\0' };
        char glyph[5], colour[16];

        text_encode(look->glyph, glyph);
        snprintf(colour, sizeof colour, "#%06x", (unsigned)look->colour);
        row_text(row, look->name);
        row_text(row, glyph);
        row_text(row, ascii);
        row_text(row, colour);
        row_real(row, biome_defs[biome].cost);
        row_whole(row, tiles[biome]);
        row_text(row, biome_defs[biome].help);
        row_end(row);
    }
}

void land_describe_time(const struct world *world, struct buffer *text)
{
    static const char *const seasons[] = { "spring", "summer", "autumn", "winter" };
    const struct land_params *params = world->params;
    const double warming = land_of(world)->warming;

    buffer_printf(text, "year %lld", (long long)(world->now.tick / params->year) + 1);
    /* The seasons of the north, each of which begins at an equinox or a solstice. */
    if (params->seasons > 0)
        buffer_printf(text, ", %s",
                      seasons[(size_t)(4 * land_year_phase(params, world->now.tick))]);
    if (warming != 0)
        buffer_printf(text, ", %+.1f C", warming);
    if (land_of(world)->climate.sea_level != 0)
        buffer_printf(text, ", sea %+d m", land_of(world)->climate.sea_level);
}

void land_describe_place(const struct world *world, double x, double y, struct buffer *text)
{
    static const char *const surfaces[SURFACE_COUNT] = {
        [SURFACE_RIVER] = "River",
        [SURFACE_LAKE] = "Lake",
        [SURFACE_CLIFF] = "Impassable range",
        [SURFACE_WALL] = "Wall",
    };
    const struct land *land = land_of(world);
    const size_t tile = land_tile_near(land, x, y);
    const char *name = surfaces[land->tiles.surface[tile]];

    if (name)
        buffer_add_text(text, name);
    else
        biome_describe((enum biome)land->biome[tile], text);
    buffer_printf(text, "  %d C  %.0f mm  %d m", (int)floor(land_temperature_now(land, tile) + 0.5),
                  land->rain[tile], land_height(land, tile));
}
