/* The declaration of the planet's stores, from which saves, rewinding and the hash follow. */
#ifndef MODELS_PLANET_STATE_STORES_H
#define MODELS_PLANET_STATE_STORES_H

#include "engine/store.h"

extern const struct store_def planet_stores[9];

#endif
