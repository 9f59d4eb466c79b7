/* Text files from any editor or spreadsheet, brought to one form. */
#ifndef IO_CONFIG_ENCODING_H
#define IO_CONFIG_ENCODING_H

#include "base/buffer.h"

/* Of a scenario, a genome or a plan. */
enum { TEXT_FILE_LIMIT = 16 << 20 };

/* Appends UTF-8 with \n line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends.
 * `path` is for messages. */
bool encoding_to_plain(const char *path, const void *bytes, size_t size, struct buffer *text,
                       struct error *error);

#endif
