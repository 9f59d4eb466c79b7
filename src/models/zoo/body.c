#include "models/zoo/body.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"

enum { UNABLE = 0x55555e };

/* Dragger, nose, eye, gut, teeth, hybrid. */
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

static unsigned ability_sum(const uint16_t abilities[ABILITIES])
{
    unsigned sum = 0;

    for (size_t i = 0; i < ABILITIES; i++)
        sum += abilities[i];
    return sum;
}

bool abilities_fit(const uint16_t abilities[ABILITIES])
{
    return ability_sum(abilities) <= ABILITY_FULL;
}

/* Square roots let a hybrid's small abilities show. */
static uint32_t mix_colours(uint16_t red, uint16_t green, uint16_t blue)
{
    const double r = sqrt((double)red / ABILITY_FULL), g = sqrt((double)green / ABILITY_FULL);
    const double all = r + g + sqrt((double)blue / ABILITY_FULL);

    if (all == 0)
        return UNABLE;
    const uint32_t warm = r > 0 ? colour_blend(BODY_GREEN, BODY_RED, r / (r + g)) : BODY_GREEN;
    return colour_blend(UNABLE, colour_blend(BODY_BLUE, warm, (r + g) / all), maths_min(all, 1));
}

uint32_t cell_core_colour(const uint16_t abilities[ABILITIES])
{
    return mix_colours(abilities[PREY_CONSUMER], abilities[DRAGGER], abilities[MANURE_CONSUMER]);
}

uint32_t cell_rim_colour(const uint16_t abilities[ABILITIES])
{
    return mix_colours(abilities[PREY_SENSOR], 0, abilities[MANURE_SENSOR]);
}

static bool comes_before(const struct body_cell *one, const struct body_cell *other)
{
    return one->row != other->row ? one->row < other->row : one->column < other->column;
}

bool body_settle(struct body *body)
{
    struct body_cell *cells = body->cells;

    for (size_t i = 1; i < body->count; i++) {
        const struct body_cell moved = cells[i];
        size_t to = i;

        for (; to > 0 && comes_before(&moved, &cells[to - 1]); to--)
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

static bool is_taken(const struct body *body, const struct body_cell *site)
{
    for (size_t i = 0; i < body->count; i++)
        if (body->cells[i].column == site->column && body->cells[i].row == site->row)
            return true;
    return false;
}

static bool add_cell(struct body *body, struct random *stream, struct mutation *mutation)
{
    struct body_cell site = body->cells[random_below(stream, (uint32_t)body->count)];
    const uint32_t standard = random_below(stream, STANDARD_CELLS);
    const int down = (int)random_below(stream, 3) - 1;
    const bool right = random_chance(stream, 0.5);

    if (body->count == BODY_MAX_CELLS)
        return false;
    while (is_taken(body, &site)) {
        if (down == 0)
            site.column += right ? 1 : -1;
        else
            site.column += (int)right - (site.row % 2 != 0);
        site.row += down;
    }
    standard_abilities(standard, site.abilities);
    mutation->cell = 0;
    for (size_t i = 0; i < body->count; i++)
        mutation->cell += comes_before(&body->cells[i], &site);
    body->cells[body->count++] = site;
    snprintf(mutation->text, sizeof mutation->text, "gained a %s", standard_cells[standard].name);
    return true;
}

static bool remove_cell(struct body *body, struct random *stream, struct mutation *mutation)
{
    struct body_cell *cell = &body->cells[random_below(stream, (uint32_t)body->count)];
    const char *name = standard_cells[standard_cell_of(cell->abilities)].name;

    if (body->count == 1)
        return false;
    *cell = body->cells[--body->count];
    mutation->cell = BODY_MAX_CELLS;
    snprintf(mutation->text, sizeof mutation->text, "lost a %s", name ? name : "retuned cell");
    return true;
}

static bool retune_cell(struct body *body, double step, struct random *stream,
                        struct mutation *mutation)
{
    mutation->cell = random_below(stream, (uint32_t)body->count);

    uint16_t *abilities = body->cells[mutation->cell].abilities;
    const uint32_t which = random_below(stream, ABILITIES);
    const double change = random_between(stream, -step, step) * ABILITY_FULL;
    const unsigned old = abilities[which], others = ability_sum(abilities) - old;
    const unsigned tuned = (unsigned)maths_clamp(old + change + 0.5, 0, ABILITY_FULL);

    for (size_t i = 0; tuned + others > ABILITY_FULL && i < ABILITIES; i++)
        if (i != which)
            abilities[i] = (uint16_t)(abilities[i] * (ABILITY_FULL - tuned) / others);
    abilities[which] = (uint16_t)tuned;
    snprintf(mutation->text, sizeof mutation->text, "%s retuned from %.2f to %.2f",
             standard_cells[which].name, (double)old / ABILITY_FULL, (double)tuned / ABILITY_FULL);
    return tuned != old;
}

bool body_mutate(struct body *body, double step, struct random *stream, struct mutation *mutation)
{
    struct body mutant = *body;
    const uint32_t kind = random_below(stream, 3);
    bool changed;

    if (kind == 0)
        changed = add_cell(&mutant, stream, mutation);
    else if (kind == 1)
        changed = remove_cell(&mutant, stream, mutation);
    else
        changed = retune_cell(&mutant, step, stream, mutation);
    if (!changed || !body_settle(&mutant))
        return false;
    *body = mutant;
    return true;
}
