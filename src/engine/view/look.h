/* How a thing appears. Models describe with these; the screen and the pictures draw them. */
#ifndef ENGINE_VIEW_LOOK_H
#define ENGINE_VIEW_LOOK_H

#include <stddef.h>
#include <stdint.h>

struct look {
    const char *name; /* For a legend. */
    uint32_t glyph;   /* Unicode, one cell wide. */
    char ascii;
    uint32_t colour; /* 0xRRGGBB */
};

enum ramp { RAMP_VIRIDIS, RAMP_HEAT, RAMP_TERRAIN, RAMP_WET, RAMP_GREEN };

/* The colour at `position`, from 0 to 1. RAMP_HEAT runs from blue to red; RAMP_TERRAIN has its
 * shore at 0.5. */
uint32_t ramp_colour(enum ramp ramp, double position);
/* The same for a ramp of two or more evenly spaced colours. */
uint32_t colour_along(const uint32_t *stops, size_t count, double position);
/* 0 for black and 1 for white. */
double colour_lightness(uint32_t colour);
uint32_t colour_blend(uint32_t from, uint32_t to, double share);

#endif
