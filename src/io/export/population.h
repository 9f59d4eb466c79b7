/* A sample of living organisms, in the form that `release` reads. */
#ifndef IO_EXPORT_POPULATION_H
#define IO_EXPORT_POPULATION_H

#include "engine/world.h"

/* Appends the file, and to `remark` anything that the user should know. It refuses a sample that
 * `release` could not read back. */
bool population_write(const struct world *world, const struct organism *organisms, size_t count,
                      struct buffer *text, struct buffer *remark, struct error *error);

#endif
