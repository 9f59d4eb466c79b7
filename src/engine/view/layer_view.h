/* How a layer colours the ground and the organisms at one tick, on the screen and in pictures. */
#ifndef ENGINE_VIEW_LAYER_VIEW_H
#define ENGINE_VIEW_LAYER_VIEW_H

#include "engine/view/layers.h"
#include "engine/view/richness.h"

struct layer_view {
    const struct world *world;
    struct map_layer which;
    const struct layer *ground; /* Under a layer of organisms, it is the model's first. */
    bool muted;       /* The ground is grey, so that the colours of the organisms stand out. */
    double low, high; /* The ends of the ramp. A caller may widen them. */
    enum ramp ramp;
    struct richness richness;
};

/* The ramp of a gene or of richness is fitted to the values that occur. */
struct layer_view layer_view_open(const struct world *world, struct map_layer which);
void layer_view_close(struct layer_view *view);

struct look layer_view_ground(const struct layer_view *view, double x, double y);
/* Gives a shape of an organism the look that it has on this layer. False if it is left out. Its
 * glyph is for where colours tell it apart, and its ASCII form for where they do not. */
bool layer_view_organism(const struct layer_view *view, struct shape *shape);

/* Whether the layer is made of the organisms of a population, each in a colour. */
static inline bool layer_shows_organisms(struct map_layer which)
{
    return which.kind == LAYER_SPECIES || which.kind == LAYER_GENE;
}

#endif
