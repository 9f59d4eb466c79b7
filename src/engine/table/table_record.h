/* The tables that say why: who eats whom, what is evolving, and how species ended. */
#ifndef ENGINE_TABLE_TABLE_RECORD_H
#define ENGINE_TABLE_TABLE_RECORD_H

#include "engine/table/table.h"

extern const struct table_def foodweb_table, changes_table, fossils_table;
/* It covers the whole run, so it is for `export` and not for a stream. */
extern const struct table_def distributions_table;

#endif
