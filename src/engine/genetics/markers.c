#include "engine/genetics/markers.h"

#include "engine/model.h"

bool markers_require(const struct model *model, const char *what, struct error *error)
{
    return model->markers.count ||
           error_input(error, "%s has no neutral markers, so it has no %s; the planet has them",
                       model->name, what);
}
