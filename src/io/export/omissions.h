/*
 * A world's record is bounded, so an export can be only part of the whole. This says which
 * part, and how to get the rest.
 */
#ifndef IO_EXPORT_OMISSIONS_H
#define IO_EXPORT_OMISSIONS_H

#include "engine/world.h"

/* Appends a sentence, or nothing if the export is whole. `what` names a table or an export, and
 * `source` holds the quoted words by which a shell command makes the world. */
void omissions_describe(const char *what, const struct world *world, const char *source,
                        struct buffer *text);
/* The same for a table of births or deaths whose joined columns nobody witnessed. */
void omissions_describe_unwitnessed(const char *table, const struct world *world,
                                    const char *source, struct buffer *text);

#endif
