/* What organisms were like when they were born or died, for the joined columns of `births` and
 * `deaths`. A witness notes only the columns that are asked for, and keeps them for one tick. */
#ifndef ENGINE_TABLE_WITNESS_H
#define ENGINE_TABLE_WITNESS_H

#include "engine/record/life_events.h"
#include "engine/table/table.h"

struct witness;

struct witness *witness_create(const struct model *model);
void witness_free(struct witness *witness);

/* A `joined` column is counted from individual_first_joined. Asking drops the notes so far. */
void witness_ask(struct witness *witness, enum vital_event event, size_t joined);
/* Add it to the observers of the world that is to be watched. */
struct observer *witness_observer(struct witness *witness);
/* The world that has it as its `witness` calls this before each tick. */
void witness_forget(struct witness *witness);
/* NULL if the organism's birth or death was not witnessed. */
const struct cell *witness_recall(struct witness *witness, enum vital_event event, uint64_t id,
                                  size_t joined);

#endif
