/* What a file that exists already holds, for deciding whether a table may take its place. */
#ifndef IO_EXPORT_TABLE_FILE_H
#define IO_EXPORT_TABLE_FILE_H

#include "engine/model.h"

/* Whether the file starts with `header`, or with a header that has `tick` and otherwise only
 * columns which the named table has in one of the models. */
bool table_file_is_kind(const char *path, const struct model *const *models, const char *table,
                        const char *header);
/* Whether the file surely has no row from before a tick. */
bool table_file_starts_from(const char *path, int64_t tick);

#endif
