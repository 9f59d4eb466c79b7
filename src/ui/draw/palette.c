#include "ui/draw/palette.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };

/* The palette has few dark or muted colours, and the nearest to one is often a grey. A sea must
 * stay blue, so hue counts for more than lightness, and a grey only stands for a near grey. */
#define HUE_WEIGHT 8.0
#define LEAST_CHROMA 0.04

static double channel(uint32_t colour, int shift)
{
    return (double)(colour >> shift & 0xff) / 255;
}

/* Björn Ottosson's Oklab (2020), in which distance follows what the eye sees. */
static void to_oklab(uint32_t colour, double oklab[3])
{
    const double r = maths_pow(channel(colour, 16), 2.2), g = maths_pow(channel(colour, 8), 2.2);
    const double b = maths_pow(channel(colour, 0), 2.2);
    const double l = maths_cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
    const double m = maths_cbrt(0.21190 * r + 0.68070 * g + 0.10740 * b);
    const double s = maths_cbrt(0.08830 * r + 0.28172 * g + 0.62998 * b);

    oklab[0] = 0.21045 * l + 0.79362 * m - 0.00407 * s;
    oklab[1] = 1.97800 * l - 2.42859 * m + 0.45059 * s;
    oklab[2] = 0.02590 * l + 0.78277 * m - 0.80867 * s;
}

static double chroma(const double oklab[3])
{
    return sqrt(oklab[1] * oklab[1] + oklab[2] * oklab[2]);
}

static uint32_t xterm_colour(int index)
{
    static const uint32_t levels[] = { 0, 95, 135, 175, 215, 255 };
    const int cube = index - FIRST_OF_CUBE;

    if (index >= FIRST_GREY)
        return 0x010101U * (uint32_t)(8 + 10 * (index - FIRST_GREY));
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

void palette_init(struct palette *palette)
{
    memset(palette, 0, sizeof *palette);
    for (int i = FIRST_OF_CUBE; i < PALETTE_SIZE; i++)
        to_oklab(xterm_colour(i), palette->oklab[i]);
}

int palette_nearest(struct palette *palette, uint32_t colour)
{
    uint32_t *memory = &palette->remembered[(colour * 2654435761U >> 16) % PALETTE_MEMORY];
    double wanted[3], least = INFINITY;
    int best = FIRST_OF_CUBE;

    if (*memory && (*memory & 0xffffff) == colour)
        return (int)(*memory >> 24);
    to_oklab(colour, wanted);
    for (int i = FIRST_OF_CUBE; i < PALETTE_SIZE; i++) {
        const double *offered = palette->oklab[i];
        const double apart =
            maths_square(offered[1] - wanted[1]) + maths_square(offered[2] - wanted[2]);
        const double paler = maths_square(chroma(offered) - chroma(wanted));
        const double distance = maths_square(offered[0] - wanted[0]) + paler +
                                HUE_WEIGHT * (apart - paler) +
                                (chroma(wanted) > LEAST_CHROMA && chroma(offered) < 0.01 ? 1 : 0);

        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    *memory = (uint32_t)best << 24 | colour;
    return best;
}

int palette_basic(uint32_t colour)
{
    const double r = channel(colour, 16), g = channel(colour, 8), b = channel(colour, 0);
    const double high = maths_max(r, maths_max(g, b)), low = maths_min(r, maths_min(g, b));
    const double middle = low + 0.6 * (high - low);

    if (high - low <= 0.2 * high)
        return 7;
    return (r > middle) + 2 * (g > middle) + 4 * (b > middle);
}

static char braille_ascii(uint32_t dots)
{
    const uint32_t upper = dots & 0x1b, lower = dots & 0xe4;

    if (upper && lower)
        return ':';
    if (upper)
        return dots & 0x12 ? '-' : '\'';
    return dots & 0x24 ? '-' : '.';
}

char palette_ascii(uint32_t glyph)
{
    /* Each string is an ASCII substitute, followed by the characters that it replaces. */
    static const char *const groups[] = {
        "-─╌–—−", "=━▄▅▒",  "|│┃▏▐▌┊", "+╭╮╰╯├┤┬┴┼└┌†", "#█▉▊▇▓■", "_▁",   ".▂·░", ":▃▎▍", "%▆▋",
        "~…≈",    ">▶▸→›»", "<◀←‹«",   "^▲↑▴",          "v▼↓▾",    "*●•◆", "o○°◦", "x×✕",  "\"▀",
    };

    if (glyph < 0x80)
        return (char)glyph;
    if ((glyph & ~0xffU) == 0x2800)
        return braille_ascii(glyph & 0xff);
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        const char *members = groups[i] + 1;

        for (uint32_t member; (member = text_decode(&members));)
            if (member == glyph)
                return groups[i][0];
    }
    return '?';
}
