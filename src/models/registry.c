#include "models/registry.h"

extern const struct model planet_model __attribute__((weak));
extern const struct model forager_model __attribute__((weak));
extern const struct model meadow_model __attribute__((weak));
extern const struct model zoo_model __attribute__((weak));

const struct model *const *registry_models(void)
{
    static const struct model *models[5];
    const struct model *all[] = { &planet_model, &forager_model, &meadow_model, &zoo_model };
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i])
            models[count++] = all[i];
    return models;
}
