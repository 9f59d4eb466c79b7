/* One table, tree or picture of a world. */
#ifndef IO_EXPORT_EXPORT_H
#define IO_EXPORT_EXPORT_H

#include "io/export/map.h"
#include "io/export/table_writer.h"

struct export_request {
    const char *what;
    struct table_query query;
    int64_t id; /* For `genome`. */
    struct map_request map;
};

struct exporter;

/* Finds a wrong name before any time is spent on a run. The request must outlive it. */
struct exporter *exporter_open(const struct model *model, const struct export_request *request,
                               struct error *error);
/* See table_writer_drain_with. */
void exporter_drain_with(struct exporter *exporter, table_drain *drain, void *context);
/* Call it at every tick. A table of occurrences takes its rows before the world forgets them. */
void exporter_follow(struct exporter *exporter, const struct world *world, struct buffer *bytes);
bool exporter_finish(struct exporter *exporter, const struct world *world, struct buffer *bytes,
                     struct error *error);
void exporter_free(struct exporter *exporter);

/* What can be exported of a model, for completion. NULL after the last. */
const char *export_name_at(const struct model *model, size_t index);
/* Whether it comes out the same for every seed. */
bool export_ignores_seed(const char *what);
/* Appends a line for each thing that every model can export, apart from its tables. */
void export_describe(struct buffer *text);

#endif
