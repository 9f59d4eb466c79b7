#include "models/zoo/body.h"

#include <string.h>

#include "base/maths.h"

enum { NO_ABILITY_COLOUR = 0x55555e };

/* The letters stand for dragger, nose, eye, gut, teeth and hybrid. */
const struct look standard_cells[] = {
    { "dragger", 'D', 'D', BODY_GREEN },
    { "manure sensor", 'N', 'N', 0x8fc4ff },
    { "prey sensor", 'E', 'E', 0xffa09a },
    { "manure consumer", 'G', 'G', BODY_BLUE },
    { "prey consumer", 'T', 'T', BODY_RED },
    { "hybrid", 'H', 'H', 0xb8b0c0 },
    { NULL, 0, 0, 0 },
};

void standard_abilities(size_t standard, uint16_t abilities[ABILITIES])
{
    memset(abilities, 0, ABILITIES * sizeof *abilities);
    for (size_t i = 0; i < ABILITIES; i++)
        if (standard == i || standard == ABILITIES)
            abilities[i] = standard == i ? ABILITY_FULL : ABILITY_FULL / ABILITIES;
}

size_t standard_cell_of(const uint16_t abilities[ABILITIES])
{
    for (size_t standard = 0; standard < STANDARD_CELLS; standard++) {
        uint16_t known[ABILITIES];

        standard_abilities(standard, known);
        if (memcmp(known, abilities, sizeof known) == 0)
            return standard;
    }
    return STANDARD_CELLS;
}

unsigned abilities_sum(const uint16_t abilities[ABILITIES])
{
    unsigned sum = 0;

    for (size_t i = 0; i < ABILITIES; i++)
        sum += abilities[i];
    return sum;
}

bool abilities_fit(const uint16_t abilities[ABILITIES])
{
    return abilities_sum(abilities) <= ABILITY_FULL;
}

/* Square roots let a hybrid's small abilities show. */
static uint32_t mix_colours(uint16_t red, uint16_t green, uint16_t blue)
{
    const double r = sqrt((double)red / ABILITY_FULL), g = sqrt((double)green / ABILITY_FULL);
    const double all = r + g + sqrt((double)blue / ABILITY_FULL);

    if (all == 0)
        return NO_ABILITY_COLOUR;
    const uint32_t warm = r > 0 ? colour_blend(BODY_GREEN, BODY_RED, r / (r + g)) : BODY_GREEN;
    return colour_blend(NO_ABILITY_COLOUR, colour_blend(BODY_BLUE, warm, (r + g) / all),
                        maths_min(all, 1));
}

uint32_t cell_core_colour(const uint16_t abilities[ABILITIES])
{
    return mix_colours(abilities[PREY_CONSUMER], abilities[DRAGGER], abilities[MANURE_CONSUMER]);
}

uint32_t cell_rim_colour(const uint16_t abilities[ABILITIES])
{
    return mix_colours(abilities[PREY_SENSOR], 0, abilities[MANURE_SENSOR]);
}

bool cell_comes_before(const struct body_cell *one, const struct body_cell *other)
{
    return one->row != other->row ? one->row < other->row : one->column < other->column;
}

bool body_normalise(struct body *body)
{
    struct body_cell *cells = body->cells;

    for (size_t i = 1; i < body->count; i++) {
        const struct body_cell moved = cells[i];
        size_t to = i;

        for (; to > 0 && cell_comes_before(&moved, &cells[to - 1]); to--)
            cells[to] = cells[to - 1];
        cells[to] = moved;
    }

    const int top = cells[0].row;
    int left = INT16_MAX;
    bool fits = true;
    for (size_t i = 0; i < body->count; i++) {
        /* A shift by an odd number of rows changes which of them lie to the left. */
        cells[i].column += top % 2 != 0 && cells[i].row % 2 == 0;
        cells[i].row -= top;
        left = cells[i].column < left ? cells[i].column : left;
    }
    for (size_t i = 0; i < body->count; i++) {
        cells[i].column -= left;
        fits = fits && cells[i].column < BODY_MAX_SPAN && cells[i].row < BODY_MAX_SPAN;
    }
    return fits;
}

uint64_t body_signature(const struct body *body)
{
    const unsigned hundredth = ABILITY_FULL / 100;
    uint64_t signature = 0;

    for (const struct body_cell *cell = body->cells; cell < body->cells + body->count; cell++) {
        uint64_t packed = (uint64_t)cell->row * BODY_MAX_SPAN + (uint64_t)cell->column;

        for (size_t i = 0; i < ABILITIES; i++)
            packed = packed << 8 | (cell->abilities[i] + hundredth / 2) / hundredth;
        signature = random_bits(signature, packed);
    }
    return signature;
}
