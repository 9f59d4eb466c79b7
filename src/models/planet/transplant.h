/* Carrying living plants and animals to another place. */
#ifndef MODELS_PLANET_TRANSPLANT_H
#define MODELS_PLANET_TRANSPLANT_H

#include "models/planet/state/state.h"

/* Organisms are put on the nearest ground within this many tiles of the place that is asked for. */
enum { LANDING_RANGE = 16 };

bool planet_carry(struct world *world, const struct organism *organisms, size_t count, double x,
                  double y, struct error *error);

#endif
