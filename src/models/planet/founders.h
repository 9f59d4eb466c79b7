/* Organisms without parents: those of tick 0, and those that a user releases. */
#ifndef MODELS_PLANET_FOUNDERS_H
#define MODELS_PLANET_FOUNDERS_H

#include "models/planet/work.h"

enum founder { FOUNDER_GRAZER, FOUNDER_HUNTER, FOUNDER_PLANT, FOUNDER_COUNT };

/* The mean allele of a kind of founder. */
double founder_allele(enum founder founder, size_t gene);
/* Gives each marker a label of its own. */
void founder_mark(struct heritage *heritage, struct random *stream);
/* Adds an adult of some age near a place on the ground, and returns its energy. The room has been
 * reserved, and the indexes are to be rebuilt. */
int64_t founder_add_animal(struct world *world, const struct heritage *heritage, uint32_t species,
                           double x, double y, struct random *stream);
/* Puts a grown plant in a vacant slot, and returns its energy. */
int64_t founder_add_plant(struct world *world, const struct heritage *heritage, uint32_t species,
                          size_t row);

void founders_sow(struct world *world);
bool founders_settle(struct world *world, struct error *error);

#endif
