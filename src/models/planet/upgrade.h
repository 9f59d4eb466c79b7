/* The migration of planets that were saved under older rules. */
#ifndef MODELS_PLANET_UPGRADE_H
#define MODELS_PLANET_UPGRADE_H

#include "engine/world.h"

bool planet_upgrade(struct world *world, uint64_t rules_version);

#endif
