/* How far each species is from the base of the food web, by what it has lately eaten. */
#ifndef ENGINE_RECORD_TROPHIC_LEVELS_H
#define ENGINE_RECORD_TROPHIC_LEVELS_H

struct world;

/*
 * A level for each living species, in the order of lineage.living. Free the array. Plants and food
 * that never lived are at 1, and an eater is 1 above the mean of its food, weighted by energy.
 * Cannibalism and other cycles do not count. It is NaN for an animal that has lately had no other
 * food.
 */
double *trophic_levels(const struct world *world);

#endif
