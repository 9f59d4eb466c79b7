/* The nearest that a terminal can come to a colour or a character. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include <stdint.h>

enum { PALETTE_SIZE = 256, PALETTE_MEMORY = 4096 };

struct palette {
    double oklab[PALETTE_SIZE][3];
    uint32_t remembered[PALETTE_MEMORY]; /* A colour, and its index in the top byte. */
};

void palette_init(struct palette *palette);
/* One of xterm's colours 16 to 255; users change the first sixteen. */
int palette_nearest(struct palette *palette, uint32_t colour);
/* One of the eight ANSI colours but black. */
int palette_basic(uint32_t colour);
/* From 0 for black to 1 for white. */
double palette_lightness(uint32_t colour);
char palette_ascii(uint32_t glyph);

#endif
