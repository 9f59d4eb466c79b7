/* Draws the scenery and the organisms of a map. */
#ifndef UI_MAP_LIFE_H
#define UI_MAP_LIFE_H

#include "ui/map/raster.h"

/* Tells whether populations that live in the ground, such as plants, are drawn one by one. */
bool raster_shows_ground_life(const struct raster *raster);
void render_life(const struct raster *raster);

#endif
