/* A body plan: cells on a hexagonal lattice, as a value that can be drawn, read and mutated. */
#ifndef ZOO_BODY_H
#define ZOO_BODY_H

#include "base/error.h"
#include "base/random.h"
#include "engine/store.h"
#include "engine/view/look.h"

enum ability { DRAGGER, MANURE_SENSOR, PREY_SENSOR, MANURE_CONSUMER, PREY_CONSUMER, ABILITIES };

enum {
    ABILITY_FULL = 10000, /* Whole steps, so that a drawing holds a body exactly. */
    STANDARD_CELLS = ABILITIES + 1,
    BODY_MAX_CELLS = 100,
    BODY_MAX_SPAN = 32, /* Rows, and columns. */
    BODY_MAX_TUNED = 36,
};

/* Red and green differ in lightness too, for the colour-blind. */
enum { BODY_RED = 0xd7005f, BODY_GREEN = 0xafff87, BODY_BLUE = 0x3f8cff };

/* Odd rows lie half a cell to the left. */
struct body_cell {
    int column, row;
    uint16_t abilities[ABILITIES];
};

/* In order of row and column, and touching row 0 and column 0. */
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
bool abilities_fit(const uint16_t abilities[ABILITIES]);
uint32_t cell_core_colour(const uint16_t abilities[ABILITIES]);
uint32_t cell_rim_colour(const uint16_t abilities[ABILITIES]);

/* Sorts and shifts the cells. False if they span too much. */
bool body_settle(struct body *body);
/* The same for bodies of one species: the same cells, with abilities to 0.01. */
uint64_t body_signature(const struct body *body);
/* Draws one mutation. False, with the body as it was, if that one cannot act. */
bool body_mutate(struct body *body, double step, struct random *stream, struct mutation *mutation);

/* An error's key is "cells" or "tuned". */
bool body_read(struct body *body, const struct drawing *drawing, struct error *error);
/* Also gives each cell's letter. Past BODY_MAX_TUNED sorts of retuned cell, the nearest serves. */
void body_draw(const struct body *body, struct drawing *drawing, char letters[BODY_MAX_CELLS]);

#endif
