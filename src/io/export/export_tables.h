/* The tables that only `export` gives: params, columns, layers, history and lineage. */
#ifndef IO_EXPORT_EXPORT_TABLES_H
#define IO_EXPORT_EXPORT_TABLES_H

#include "engine/table/table.h"

/* Ends with NULL. */
extern const struct table_def *const export_tables[];

/* The model's tables, and then these. NULL after the last. */
const struct table_def *export_table_at(const struct model *model, size_t index);

#endif
