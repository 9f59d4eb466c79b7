/* Draws the animals that are too small for discs: as letters, or as a crowd if they are many. */
#ifndef UI_MAP_CROWD_H
#define UI_MAP_CROWD_H

#include "ui/map/raster.h"

void crowd_draw(const struct raster *raster, const struct sprite *animals, size_t count);
/* Returns a character of one to eight dots. */
uint32_t crowd_dots(int dots);

#endif
