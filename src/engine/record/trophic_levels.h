/* How far each species is from the base of the food web, by what it has lately eaten. */
#ifndef ENGINE_RECORD_TROPHIC_LEVELS_H
#define ENGINE_RECORD_TROPHIC_LEVELS_H

struct world;

/*
 * A level for each living species, in the order of lineage.living. Free the array. Plants and food
 * that never lived are at 1, and an eater is 1 above the mean of its food, weighted by energy. It
 * is NaN for an animal that has not lately eaten anything that leads down to level 1.
 */
double *trophic_levels(const struct world *world);

#endif
