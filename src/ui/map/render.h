/* Draws the map: the ground, what lives on it, and the selected creature's path and target. */
#ifndef UI_MAP_RENDER_H
#define UI_MAP_RENDER_H

#include "ui/draw/canvas.h"
#include "ui/map/camera.h"
#include "ui/map/image.h"

/* The pen's area must have the camera's size. */
void render_map(struct map_image *image, const struct pen *pen, const struct world *world,
                const struct camera *camera, struct render_options options);
void map_image_free(struct map_image *image);

/* These return a swatch as the map shows it: of a class of ground, or of a ramp at 0 to 1. */
struct screen_cell render_class_cell(const struct canvas *canvas, struct look look);
struct screen_cell render_ramp_cell(const struct canvas *canvas, enum ramp ramp, double position);

#endif
