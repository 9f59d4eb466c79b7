/* Cells of CSV as RFC 4180 has it, with a decimal point in every locale. */
#ifndef IO_EXPORT_CSV_H
#define IO_EXPORT_CSV_H

#include "base/buffer.h"
#include "engine/table/table.h"

void csv_whole(struct buffer *csv, int64_t value);
/* Nine significant digits, or every digit before the point. What is not finite is left empty. */
void csv_real(struct buffer *csv, double value);
/* Quoted where needed. What a spreadsheet would take for a formula gets an apostrophe before it. */
void csv_text(struct buffer *csv, const char *text);
void csv_cell(struct buffer *csv, const struct cell *cell);

#endif
