#include "engine/genetics/markers.h"

#include "base/text.h"
#include "engine/model.h"

bool markers_check_request(const struct model *model, const char *what, struct error *error)
{
    static const char *const made_from_markers[] = { "vcf", "divergence", "frequencies" };

    for (size_t i = 0; !model->markers.count && i < COUNT_OF(made_from_markers); i++)
        if (text_same_name(what, made_from_markers[i]))
            return error_input(error,
                               "%s has no neutral markers, and so no %s; the planet has them",
                               model->name, made_from_markers[i]);
    return true;
}
