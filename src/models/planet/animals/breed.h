/* Litters, and the start of a life. */
#ifndef MODELS_PLANET_ANIMALS_BREED_H
#define MODELS_PLANET_ANIMALS_BREED_H

#include "models/planet/state/state.h"

/* Gives a new row its id, pedigree, heading and age at death. It already has its genome, phenotype,
 * place and energy. */
void animal_start(struct world *world, size_t row, struct birth birth, struct random *stream);

#endif
