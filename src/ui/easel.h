/* A map being painted. Each spot is two square pixels, and may carry a glyph in front of them. */
#ifndef UI_EASEL_H
#define UI_EASEL_H

#include "ui/painter.h"

/* What has the higher rank covers the other, so the order of rows never shows. */
struct claim_to_show {
    int rank;
    uint64_t id;
};

enum { RANK_GROUND, RANK_SCENERY, RANK_ROOTED, RANK_MOVING, RANK_LIT = 8, RANK_CHOSEN = 32 };

/* Black or white, whichever shows on the pixels that end up behind it. */
enum { INK_CONTRAST = 1 << 30 };

struct patch {
    uint32_t pixels[2];
    struct claim_to_show pixel_claims[2], glyph_claim;
    uint32_t glyph, ink;
    int crowds[2]; /* How many of the lit species are in each pixel. */
    bool moving;   /* The glyph is an animal's. */
};

struct easel {
    const struct world *world;
    const struct camera *camera;
    const struct canvas *canvas;
    struct painting_order order;
    struct painting *painting;
    struct patch *patches;
};

/* Whether the colours of life carry the meaning, so that all else is grey. */
static inline bool easel_mutes_ground(const struct easel *easel)
{
    return easel->order.layer.kind != LAYER_GROUND || easel->order.lit_species;
}

/* Whether the populations that a layer can stand for are drawn one by one. */
bool easel_shows_ground_life(const struct easel *easel);
void easel_paint_life(const struct easel *easel);

#endif
