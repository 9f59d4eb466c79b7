/* The plants' phases of a tick, in order. Each is in the file that is named after its verb. */
#ifndef MODELS_PLANET_PLANTS_PHASES_H
#define MODELS_PLANET_PLANTS_PHASES_H

#include "engine/world.h"

void plants_grow(struct world *world);
void plants_germinate(struct world *world);

#endif
