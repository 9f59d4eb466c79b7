/* A body plan: cells on a hexagonal lattice, as a value that can be drawn, read and mutated. */
#ifndef ZOO_BODY_H
#define ZOO_BODY_H

#include "base/error.h"
#include "base/random.h"
#include "engine/store.h"
#include "engine/view/look.h"

enum ability { DRAGGER, MANURE_SENSOR, PREY_SENSOR, MANURE_CONSUMER, PREY_CONSUMER, ABILITIES };

enum {
    ABILITY_FULL = 10000, /* An ability is a whole number of steps, so that a drawing is exact. */
    STANDARD_CELLS = ABILITIES + 1,
    BODY_MAX_CELLS = 100,
    BODY_MAX_SPAN = 32, /* The most rows, and the most columns. */
    BODY_MAX_TUNED = 36,
};

/* Red and green differ in lightness too, for the colour-blind. */
enum { BODY_RED = 0xd7005f, BODY_GREEN = 0xafff87, BODY_BLUE = 0x3f8cff };

/* Odd rows lie half a cell to the left. */
struct body_cell {
    int column, row;
    uint16_t abilities[ABILITIES];
};

/* Its cells are in order of row and column, and touch row 0 and column 0. */
struct body {
    size_t count;
    struct body_cell cells[BODY_MAX_CELLS];
};

/* A body as people write it. */
struct drawing {
    char cells[BODY_MAX_SPAN * (2 * BODY_MAX_SPAN + 4)];
    char tuned[BODY_MAX_TUNED * 40];
};

struct mutation {
    size_t cell; /* The one that is new or changed, or BODY_MAX_CELLS. */
    char text[NAME_SIZE];
};

/* A pure cell for each ability, then the hybrid, then a NULL name. */
extern const struct look standard_cells[STANDARD_CELLS + 1];

void standard_abilities(size_t standard, uint16_t abilities[ABILITIES]);
/* Which standard cell has these abilities, or STANDARD_CELLS. */
size_t standard_cell_of(const uint16_t abilities[ABILITIES]);
unsigned abilities_sum(const uint16_t abilities[ABILITIES]);
/* Whether they add up to no more than ABILITY_FULL. */
bool abilities_fit(const uint16_t abilities[ABILITIES]);
uint32_t cell_core_colour(const uint16_t abilities[ABILITIES]);
uint32_t cell_rim_colour(const uint16_t abilities[ABILITIES]);

/* In order of row, and then of column. */
bool cell_comes_before(const struct body_cell *one, const struct body_cell *other);
/* Sorts the cells, and shifts them to touch row 0 and column 0. False if they span too much. */
bool body_normalise(struct body *body);
/* A hash that bodies of one species share: they have the same cells, with abilities equal to 0.01.
 */
uint64_t body_signature(const struct body *body);
/* Applies one random mutation. If the one that is drawn cannot act, it is false and changes
 * nothing. */
bool body_mutate(struct body *body, double step, struct random *stream, struct mutation *mutation);

/* Why a drawing's tuned cells can have no effect, or NULL. */
const char *drawing_why_tuning_inert(const struct drawing *drawing);
/* Makes a body from a drawing. An error's key is "cells" or "tuned". */
bool body_read(struct body *body, const struct drawing *drawing, struct error *error);
/* Makes a drawing of a body, and gives each cell's letter. A drawing has letters for BODY_MAX_TUNED
 * sorts of tuned cell; any further sort is drawn as the nearest of those. */
void body_draw(const struct body *body, struct drawing *drawing, char letters[BODY_MAX_CELLS]);

#endif
