/* The planet's declared state. */
#ifndef MODELS_PLANET_STORES_H
#define MODELS_PLANET_STORES_H

#include "engine/store.h"

extern const struct store_def planet_stores[9];

#endif
