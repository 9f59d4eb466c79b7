/* A world's history on one page. It is worked out from the record, and keeps nothing of its own. */
#ifndef ENGINE_CHRONICLE_CHRONICLE_H
#define ENGINE_CHRONICLE_CHRONICLE_H

#include "engine/chronicle/entries.h"

/* The entries of the ticks from `since` on, in order of tick. The first is a summary. */
struct chronicle chronicle_make(const struct world *world, int64_t since);
/* Keeps only so many, those of the best rank. */
void chronicle_shorten(struct chronicle *chronicle, size_t most);
void chronicle_free(struct chronicle *chronicle);

extern const struct table_def chronicle_table;

#endif
