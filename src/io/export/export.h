/* One table, tree or picture of a world. */
#ifndef IO_EXPORT_EXPORT_H
#define IO_EXPORT_EXPORT_H

#include "io/export/map.h"
#include "io/export/table_writer.h"

struct export_request {
    const char *what;
    const char *source; /* Optional: the words that make the world in a shell, for advice. */
    struct table_query query;
    int64_t id; /* For `genome` and `life`. */
    struct map_request map;
};

struct exporter;

/* Checks the request, so that a wrong name costs no run. The request must outlive the exporter. */
struct exporter *exporter_open(const struct world *world, const struct export_request *request,
                               struct error *error);
/* NULL if the export is not a table. */
const struct table_writer *exporter_table(const struct exporter *exporter);
/* See table_writer_drain_with. */
void exporter_drain_with(struct exporter *exporter, table_drain *drain, void *context);
/* Call it at every tick, so that deaths and events are written before the world drops them. */
void exporter_follow(struct exporter *exporter, const struct world *world, struct buffer *bytes);
bool exporter_finish(struct exporter *exporter, const struct world *world, struct buffer *bytes,
                     struct error *error);
/* After it has finished: what to tell the user, such as that the export is only part of the whole.
 * NULL if there is nothing. */
const char *exporter_remark(const struct exporter *exporter);
void exporter_free(struct exporter *exporter);

/* What can be exported of a model, for completion. NULL after the last. */
const char *export_name_at(const struct model *model, size_t index);
/* Whether it needs a life (engine/record/life.h) among the observers of the world. */
bool export_is_life(const char *what);
/* Whether it comes out the same for every seed. */
bool export_ignores_seed(const char *what);
/* Appends a line for each thing that every model can export, apart from its tables. */
void export_describe(struct buffer *text);

#endif
