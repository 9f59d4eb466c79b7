/* The planet: plants and animals with 90 genes, on a map with a climate. planet.c has its tick. */
#ifndef MODELS_PLANET_PLANET_H
#define MODELS_PLANET_PLANET_H

#include "engine/model.h"

extern const struct model planet_model;

#endif
