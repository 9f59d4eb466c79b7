/* A table as CSV, with fewer columns or rows on request. */
#ifndef IO_EXPORT_TABLE_WRITER_H
#define IO_EXPORT_TABLE_WRITER_H

#include "engine/world.h"

/* A zeroed query asks for the whole table. */
struct table_query {
    const char *columns; /* "A,B" */
    const char *where;
    int64_t sample;      /* At most this many rows a tick, drawn at random from the seed. */
    const char *between; /* For `divergence`: the condition whose two sides it compares. */
};

/* Refuses `between`, for a table or export that cannot use it. */
bool table_query_refuse_between(const struct table_query *query, struct error *error);

struct table_writer;

struct table_writer *table_writer_open(const struct model *model, const char *name,
                                       const struct table_query *query, struct error *error);
/* Opens a table that the model need not list. */
struct table_writer *table_writer_open_def(const struct world *world, const struct table_def *def,
                                           const struct table_query *query, struct error *error);
/* Asks for what the query needs to know of births or deaths. It makes `*witness` if that is NULL
 * and one is needed. False if none is. */
bool table_writer_ask_witness(const struct table_writer *writer, struct witness **witness);
/* Whether a row has had empty cells because no witness saw its birth or death. */
bool table_writer_lacked_cells(const struct table_writer *writer);
const struct table *table_writer_table(const struct table_writer *writer);
void table_writer_header(const struct table_writer *writer, struct buffer *csv);
/* Appends whole rows. Of a table of occurrences, it takes those from serial number `since` on. */
void table_writer_rows(struct table_writer *writer, const struct world *world, int64_t since,
                       struct buffer *csv);
/* Lets a tick of many rows pass through a small buffer: `drain` is called between rows whenever
 * the buffer holds 64 KB or more, and empties it. */
typedef void table_drain(void *context);
void table_writer_drain_with(struct table_writer *writer, table_drain *drain, void *context);
/* Appends a sentence if the query names a species that has never lived. */
void table_writer_describe_unknown_species(const struct table_writer *writer,
                                           const struct world *world, struct buffer *text);
void table_writer_close(struct table_writer *writer);

#endif
