/* One column of a store, as a record. */
#ifndef IO_SAVE_COLUMNS_H
#define IO_SAVE_COLUMNS_H

#include "engine/store.h"
#include "io/save/compressor.h"
#include "io/save/records.h"

void column_pack(struct compressor *compressor, const struct rows *rows,
                 const struct column *column);
/* Sets every value to the column's default. */
void column_reset(struct rows *rows, const struct column *column);
/* Reads the fields after the name. The saved type and elements may differ from today's; an element
 * that was not saved takes the default. False if the record is malformed. */
bool column_read(struct cursor fields, struct rows *rows, const struct column *column);

#endif
