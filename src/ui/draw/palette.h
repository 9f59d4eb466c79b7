/* Finds the nearest colour or character that a terminal can show. */
#ifndef UI_DRAW_PALETTE_H
#define UI_DRAW_PALETTE_H

#include <stdint.h>

enum { PALETTE_SIZE = 256, PALETTE_MEMORY = 4096 };

struct palette {
    double oklab[PALETTE_SIZE][3];
    uint32_t remembered[PALETTE_MEMORY]; /* A cache. Each entry is a colour, with its index in the
                                            top byte. */
};

void palette_init(struct palette *palette);
/* Returns one of xterm's colours 16 to 255, since users redefine the first sixteen. */
int palette_nearest(struct palette *palette, uint32_t colour);
/* Returns one of the eight ANSI colours, but never black. */
int palette_basic(uint32_t colour);
char palette_ascii(uint32_t glyph);

#endif
