/* The stages that make a world, in order. Those that return false have run out of memory. */
#ifndef MODELS_PLANET_LAND_STAGES_H
#define MODELS_PLANET_LAND_STAGES_H

#include "engine/raster.h"
#include "models/planet/land/land.h"

enum noise_layer {
    NOISE_WARP_X,
    NOISE_WARP_Y,
    NOISE_CONTINENTS,
    NOISE_RANGES,
    NOISE_UPLIFT,
    NOISE_PEAKS,
    NOISE_HILLS,
    NOISE_DIVIDE,
    NOISE_UPLANDS,
};

/* The eight neighbours of a tile; the four that share a side come first. */
extern const int32_t land_steps[8][2];

/* In the order of land_steps, with NO_ROW beyond an edge. */
static inline void land_around(const struct land *land, size_t tile, size_t around[8])
{
    const int32_t x = (int32_t)tile % land->width, y = (int32_t)tile / land->width;

    for (size_t step = 0; step < 8; step++)
        around[step] = land_neighbour(land, x, y, land_steps[step][0], land_steps[step][1]);
}

/* Rows of tiles that are worth handing to a thread. */
static inline size_t land_row_grain(const struct land *land)
{
    return 16384 / (size_t)land->width + 1;
}

/* Refuses edges in the wrong order, and maps that are missing or do not lie together. */
bool geography_check(const struct land_params *params, const struct scenario *scenario,
                     struct error *error);

/* Each of these fills in the elevation: from noise, or from the user's map. */
bool relief_make(struct land *land, const struct land_params *params, int threads);
void relief_take_map(struct land *land, const struct raster_map *map);
/* Cuts valleys, so that water runs downhill from every tile to the sea or to a lake. */
void rivers_erode(struct land *land);
void relief_raise_divide(struct land *land, int sea_level);

/* The temperature, wind and rain that follow from the relief, before any shift. */
void climate_find_normals(struct land *land, double seasons, int threads);
/* Puts the user's maps of temperature and rain, if any, in place of those. */
void climate_take_maps(struct land *land, const struct scenario *scenario);

/* Gives every tile but the barriers its surface: sea, lake, river or ground. It needs the rain. */
void rivers_lay(struct land *land);

/* Biomes and plant growth, for land->warming and land->roughness. */
void habitat_settle(struct land *land, int threads);
/* By the Miami model, as a share of the most that it allows. */
double habitat_productivity(double temperature_c, double rain_mm);
/* The climate of a tile, with these annual means. */
struct site_climate habitat_climate(const struct land *land, size_t tile, double temperature_c,
                                    double rain_mm);

/* Regions, and distances to fresh water. */
void reach_find_regions(struct land *land);
void reach_find_water(struct land *land);

#endif
