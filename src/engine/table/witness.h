/* What organisms were like when they were born or died, for the joined columns of `births` and
 * `deaths`. A witness notes only the columns that are asked for, and keeps them for one tick. */
#ifndef ENGINE_TABLE_WITNESS_H
#define ENGINE_TABLE_WITNESS_H

#include "engine/table/table.h"

struct witness;

struct witness *witness_create(const struct model *model);
void witness_free(struct witness *witness);

/* A `joined` column is counted from individual_first_joined. Asking drops the notes so far. */
void witness_ask(struct witness *witness, enum vital_event event, size_t joined);
/* Starts to watch a world. At tick 0 it notes the founders. */
void witness_attend(struct witness *witness, struct world *world);
/* NULL if the organism's birth or death was not witnessed. */
const struct cell *witness_recall(struct witness *witness, enum vital_event event, uint64_t id,
                                  size_t joined);

/* For the engine. Each does nothing in a world that has no witness. */
/* Notes those that have come into the world since the last call. */
void witness_note_births(const struct world *world);
void witness_forget(const struct world *world);

#endif
