#include "engine/view/look.h"

#include "base/maths.h"

enum { RAMP_STOPS = 9 };

/* clang-format off */
static const uint32_t ramps[][RAMP_STOPS] = {
    /* Sampled from viridis, by van der Walt and Smith. */
    [RAMP_VIRIDIS] = { 0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725 },
    [RAMP_HEAT]    = { 0x2850d8, 0x3c78e6, 0x64a5f0, 0xa0cdf0, 0xe6e1c8, 0xf5c378, 0xf09646, 0xe65f32, 0xd22828 },
    [RAMP_TERRAIN] = { 0x081838, 0x102c5c, 0x1a4884, 0x3070ac, 0x4c8c5c, 0x94a458, 0xa88454, 0x8c7468, 0xf4f4f4 },
    [RAMP_WET]     = { 0xa87c40, 0xc4a464, 0xc8c488, 0x94c094, 0x5cb0a4, 0x3894b0, 0x2c70a8, 0x284c94, 0x202c70 },
    [RAMP_GREEN]   = { 0x40382c, 0x48482c, 0x485c2c, 0x447030, 0x408434, 0x44983c, 0x54ac48, 0x74c45c, 0xa0dc78 },
};
/* clang-format on */

uint32_t colour_blend(uint32_t from, uint32_t to, double share)
{
    uint32_t blend = 0;

    share = maths_clamp(share, 0, 1);
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const double a = (from >> shift) & 0xff, b = (to >> shift) & 0xff;

        blend |= (uint32_t)floor(a + (b - a) * share + 0.5) << shift;
    }
    return blend;
}

double colour_lightness(uint32_t colour)
{
    return (0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff)) /
           255;
}

uint32_t colour_along(const uint32_t *stops, size_t count, double position)
{
    const double along = maths_clamp(position, 0, 1) * (double)(count - 1);
    const unsigned stop = (unsigned)maths_min(along, (double)(count - 2));

    return colour_blend(stops[stop], stops[stop + 1], along - stop);
}

uint32_t ramp_colour(enum ramp ramp, double position)
{
    return colour_along(ramps[ramp], RAMP_STOPS, position);
}
