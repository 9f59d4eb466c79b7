#ifndef MODELS_REGISTRY_H
#define MODELS_REGISTRY_H

#include "engine/model.h"

/* Every model, ending with NULL. */
const struct model *const *registry_models(void);

#endif
