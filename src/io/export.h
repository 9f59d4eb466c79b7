/* One table, tree or picture of a world. */
#ifndef IO_EXPORT_H
#define IO_EXPORT_H

#include "io/table_writer.h"

struct export_request {
    const char *what;
    struct table_query query;
    uint64_t id;       /* For `genome`. */
    const char *layer; /* For `map`; NULL is the first. */
    bool png, organisms, ascii;
};

/* What can be exported of a model, for help and completion. NULL after the last. */
const char *export_name_at(const struct model *model, size_t index);
/* Finds a wrong name before any time is spent on a run. */
bool export_check(const struct model *model, const struct export_request *request,
                  struct error *error);
bool export_world(const struct world *world, const struct export_request *request,
                  struct buffer *bytes, struct error *error);

#endif
