/* The map: a layer of ground, with shapes on it. Places are in world units, with y downward. */
#ifndef ENGINE_VIEW_SCENE_H
#define ENGINE_VIEW_SCENE_H

#include <stdbool.h>
#include <stddef.h>

#include "engine/view/look.h"

struct world;
struct organism;

struct layer_sample {
    double value;   /* A number, or an index into the classes; NaN where there is none. */
    uint32_t glyph; /* Optional, with `ascii`: an arrow for the wind, say. */
    char ascii;
    double shade; /* Optional relief, from -1 (darker) to 1 (lighter). */
};

struct layer {
    const char *name, *help, *unit;
    const struct look *classes; /* Either classes, or a range and a ramp. */
    size_t class_count;
    double low, high;
    enum ramp ramp;
    /* Fills in a zeroed sample for a place inside the world. */
    void (*sample)(const struct world *world, double x, double y, struct layer_sample *sample);
};

/* The ground at a place. Its name is that of its class, or NULL. */
struct look layer_look(const struct layer *layer, const struct world *world, double x, double y);

enum shape_kind { SHAPE_DOT, SHAPE_DISC, SHAPE_RING, SHAPE_LINE };

struct shape {
    enum shape_kind kind;
    double x, y;
    double radius;     /* Of a disc or a ring. One too small to see is drawn as a dot. */
    double to_x, to_y; /* The end of a line, which may lie beyond an edge that wraps. */
    struct look look;
    uint32_t rim; /* A disc's outline, or 0 for none. */
    /* The engine fills these in for the shapes of an organism. */
    const struct organism *owner;
    bool rooted;
};

struct scene {
    double scale;     /* World units across one cell or pixel, so that detail can be left out. */
    bool ground_life; /* Whether to draw the populations that a map layer already shows. */
    void (*draw)(struct scene *scene, const struct shape *shape);
    void *context;
    const struct organism *owner;
    bool rooted;
};

void scene_add(struct scene *scene, struct shape shape);
/* Draws the scenery, then what is rooted, then what moves. */
void scene_draw_world(struct scene *scene, const struct world *world);

#endif
