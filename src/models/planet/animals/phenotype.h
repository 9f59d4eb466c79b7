/* An animal's phenotype: the traits that follow from its expressed genes. */
#ifndef MODELS_PLANET_ANIMALS_PHENOTYPE_H
#define MODELS_PLANET_ANIMALS_PHENOTYPE_H

#include "models/planet/state/state.h"

/* Fills in a row's phenotype and kinship from its genome. */
void animal_develop(const struct planet_params *params, struct animals *animals, size_t row);

#endif
