/* A test of a table's row, such as "diet == carnivore", for --where and --stop-when. */
#ifndef IO_CONDITION_H
#define IO_CONDITION_H

#include "engine/table/table.h"

struct condition;

/* NULL on failure. Free it with free(). */
struct condition *condition_parse(const struct table *table, const char *text, struct error *error);
bool condition_holds(const struct condition *condition, const struct row *row);

#endif
