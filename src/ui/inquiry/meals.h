/* The links of the food web that have one species at an end. */
#ifndef UI_INQUIRY_MEALS_H
#define UI_INQUIRY_MEALS_H

#include "engine/world.h"
#include "ui/draw/canvas.h"

enum meal_side { MEALS_EATEN, MEALS_GIVEN, MEAL_SIDES };

struct meal {
    uint32_t other; /* It is 0 for food that is of no species. */
    enum feeding kind;
    double energy; /* Lately, in units of energy a tick. */
    double share;  /* Of all the meals on this side. */
};

/* Lists what a species has lately eaten, or who has eaten it, the largest first. Free the array. */
struct meal *meals_of(const struct world *world, uint32_t species, enum meal_side side,
                      size_t *count);
/* Adds together the meals that differ only in kind, and returns how many are left. */
size_t meals_pool_kinds(struct meal *meals, size_t count);
/* Returns the name and the look of the other end of a link. */
struct look meal_look(const struct world *world, const struct meal *meal);
/* Writes the other end of a link, its kind, and its weight, in what is left of the line. */
void meal_draw(struct pen *pen, const struct world *world, const struct meal *meal, uint32_t fg);

#endif
