/* Explains the map's colours and glyphs. */
#ifndef UI_MAP_LEGEND_H
#define UI_MAP_LEGEND_H

#include "ui/draw/canvas.h"
#include "ui/map/image.h"

struct legend {
    const struct world *world;
    struct render_options options;
    const struct map_image *image;
};

void legend_draw(const struct legend *legend, struct pen *pen);
/* Draws as much of the legend as fits on the pen's line. */
void legend_draw_line(const struct legend *legend, struct pen *pen);

#endif
