/* Where a seed gets its father. To save work, only a seed that has won a slot is pollinated. */
#ifndef MODELS_PLANET_PLANTS_POLLINATE_H
#define MODELS_PLANET_PLANTS_POLLINATE_H

#include "models/planet/state/scratch.h"

/* Sets `landing->father`, and writes the seedling's genome and phenotype into its slot. Any thread
 * may call this, as nothing reads a slot while its id is 0. */
void seed_pollinate(const struct world *world, struct landing *landing, uint64_t key);
/* The parents, generation and species of a pollinated seed. It also sets the seedling's strain, and
 * counts it among the offspring of those parents that are alive. */
struct birth seed_pedigree(struct world *world, const struct landing *landing);

#endif
