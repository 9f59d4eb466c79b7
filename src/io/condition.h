/* A test of a table's row, such as "diet == carnivore", for --where and --stop-when. */
#ifndef IO_CONDITION_H
#define IO_CONDITION_H

#include "engine/record/lineage.h"
#include "engine/table/table.h"

struct condition;

/* NULL on failure. Free it with free(). `params` is as in struct name_search. */
struct condition *condition_parse(const struct table *table, const void *params, const char *text,
                                  struct error *error);
/* Appends a sentence if the condition names a species that has never lived. */
void condition_describe_unknown_species(const struct condition *condition,
                                        const struct lineage *lineage, struct buffer *text);
bool condition_holds(const struct condition *condition, const struct row *row);

#endif
