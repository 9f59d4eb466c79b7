/* What an organism looks like: a figure made of strokes, which can be drawn at any size. */
#ifndef ENGINE_VIEW_PORTRAIT_H
#define ENGINE_VIEW_PORTRAIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "engine/view/look.h"

/* A figure is drawn about x = 0, with y upward from the ground. One that is larger than the frame
 * is shrunk, but a small one is never enlarged, so that size shows. */
enum { PORTRAIT_WIDTH = 64, PORTRAIT_HEIGHT = 32, PORTRAIT_MAX_STROKES = 256 };

/* A disc. A stroke sweeps one disc into another. */
struct spot {
    double x, y, radius;
};

enum texture { TEXTURE_CHEQUERED, TEXTURE_STREAKED, TEXTURE_MOTTLED, TEXTURE_COUNT };

struct paint {
    uint32_t colour;
    char ascii; /* Stands for it where there are no colours. With 0, its slope picks / | \ or -. */
    double textures[TEXTURE_COUNT]; /* The strength of each, from 0 to 1. */
    uint8_t part;                   /* A number of the model's own, or 0. */
    uint8_t marks;                  /* If not 0, the paint takes only on this part. */
    bool fine; /* It is left out when much thinner than a pixel. Others keep one pixel. */
    bool cut;  /* Nothing is painted below `cut_at`. */
    double cut_at;
};

struct stroke {
    struct spot from, to;
    struct paint paint;
};

struct portrait {
    char caption[128];   /* "a small shelled grazer of the savanna" */
    uint32_t ground;     /* The colour of what it stands on, or 0 for nothing. */
    double ground_depth; /* How much of the frame lies below y = 0, for roots. */
    size_t stroke_count;
    struct stroke strokes[PORTRAIT_MAX_STROKES]; /* The later cover the earlier. */
};

void portrait_stroke(struct portrait *portrait, struct spot from, struct spot to,
                     struct paint paint);
void portrait_dot(struct portrait *portrait, struct spot spot, struct paint paint);
/* Scales the strokes so far about the origin. */
void portrait_scale(struct portrait *portrait, double factor);
/* Adds words to the caption, which begins with "a" or "an". Empty words add nothing. */
void portrait_say(struct portrait *portrait, const char *words);

/* The spot at a distance from another. Angles are in degrees, anticlockwise from the right. */
struct spot spot_toward(struct spot from, double degrees, double distance, double radius);
struct spot spot_between(struct spot from, struct spot to, double share);

#endif
