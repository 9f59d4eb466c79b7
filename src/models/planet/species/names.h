/* Scientific names, made from what a species is like. */
#ifndef MODELS_PLANET_SPECIES_NAMES_H
#define MODELS_PLANET_SPECIES_NAMES_H

#include "models/planet/species/summary.h"

/*
 * The genus tells an animal's food and its chief means of attack or defence, or a plant's form and
 * way of dispersal. The epithet tells the feature that most sets it apart from `parent` (which may
 * be NULL), among those that give a name not yet in the lineage.
 */
void names_make(char name[NAME_SIZE], const struct lineage *lineage, const struct summary *summary,
                const struct summary *parent);

#endif
