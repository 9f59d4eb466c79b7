#include "models/registry.h"

#include "models/forager/forager.h"
#include "models/meadow/meadow.h"
#include "models/planet/planet.h"
#include "models/zoo/zoo.h"

const struct model *const *registry_models(void)
{
    static const struct model *const models[] = {
        &planet_model, &forager_model, &meadow_model, &zoo_model, NULL,
    };

    return models;
}
