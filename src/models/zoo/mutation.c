/* The three ways in which a body plan mutates. They are equally likely. */
#include <stdio.h>

#include "base/maths.h"
#include "models/zoo/body.h"

enum { GAIN_A_CELL, LOSE_A_CELL, RETUNE_A_CELL, MUTATION_KINDS };

static bool is_taken(const struct body *body, const struct body_cell *site)
{
    for (size_t i = 0; i < body->count; i++)
        if (body->cells[i].column == site->column && body->cells[i].row == site->row)
            return true;
    return false;
}

/* From a random cell, it walks in one of the six directions to the first free site. */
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
        mutation->cell += cell_comes_before(&body->cells[i], &site);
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

/* If the abilities then add up to more than 1, the other four shrink in proportion. */
static bool retune_cell(struct body *body, double step, struct random *stream,
                        struct mutation *mutation)
{
    mutation->cell = random_below(stream, (uint32_t)body->count);

    uint16_t *abilities = body->cells[mutation->cell].abilities;
    const uint32_t which = random_below(stream, ABILITIES);
    const double change = random_between(stream, -step, step) * ABILITY_FULL;
    const unsigned old = abilities[which], others = abilities_sum(abilities) - old;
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
    const uint32_t kind = random_below(stream, MUTATION_KINDS);
    bool changed;

    if (kind == GAIN_A_CELL)
        changed = add_cell(&mutant, stream, mutation);
    else if (kind == LOSE_A_CELL)
        changed = remove_cell(&mutant, stream, mutation);
    else
        changed = retune_cell(&mutant, step, stream, mutation);
    if (!changed || !body_normalise(&mutant))
        return false;
    *body = mutant;
    return true;
}
