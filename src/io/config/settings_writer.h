/* Writes a table of parameters in libconfig's syntax. */
#ifndef IO_CONFIG_SETTINGS_WRITER_H
#define IO_CONFIG_SETTINGS_WRITER_H

#include "engine/params/params.h"

enum { SETTINGS_INDENT = 4 };

/* Appends every value, `depth` levels in, with its help and range if `commented`. */
void settings_write(const struct param_table *table, const void *values, int depth, bool commented,
                    struct buffer *text);
/* Appends one line, NAME = "VALUE";. */
void settings_write_text(const char *name, const char *value, int depth, struct buffer *text);
/* Appends one line, with the suffix that the library needs on a number past 32 bits. */
void settings_write_whole(const char *name, int64_t value, struct buffer *text);

#endif
