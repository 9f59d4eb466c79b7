/* Finds species by what a user types, and members by their species. */
#ifndef UI_INQUIRY_SEARCH_H
#define UI_INQUIRY_SEARCH_H

#include "engine/view/subject.h"

/* Tells whether a search finds a species, by its name, way of life or diet. */
bool species_matches(const struct lineage *lineage, size_t row, const char *wanted);
/* Returns the row of the species of that very name, or else of the most numerous one that a search
 * finds, or NO_ROW. */
size_t species_search(const struct lineage *lineage, const char *wanted);
/* Returns the most numerous living species, with animals before plants, or 0. */
uint32_t species_commonest(const struct lineage *lineage);
/* Returns the population in which a living species has its members, or NO_ROW. */
size_t species_population(const struct world *world, uint32_t species);
/* Fills in an extinct species' last mean genes and habitat. Returns false if they are not known,
 * and the genes are then NaN. */
bool species_fossil_subject(const struct world *world, uint32_t species, struct subject *subject);
/* Returns a species' name, also for an id that the tree no longer holds. */
const char *species_name(const struct lineage *lineage, uint32_t species);

#endif
