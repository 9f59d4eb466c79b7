#include "engine/model.h"

#include "base/text.h"

const struct model *model_find(const struct model *const *models, const char *name,
                               struct error *error)
{
    struct suggestion nearest = { .typed = name };

    for (; *models; models++) {
        if (text_same_name((*models)->name, name))
            return *models;
        suggestion_offer(&nearest, (*models)->name);
    }
    error_report(error, EXIT_BAD_INPUT, "model", "no such model: %s; %s", name,
                 suggestion_phrase(&nearest, "`biotope list` shows what is built in"));
    return NULL;
}
