/* Text files are UTF-8. No other encoding is guessed, since a wrong guess would garble names. */
#ifndef IO_CONFIG_ENCODING_H
#define IO_CONFIG_ENCODING_H

#include "base/buffer.h"

/* The most bytes in a scenario, a genome or a plan. */
enum { TEXT_FILE_LIMIT = 16 << 20 };

/* Appends a file's bytes with \n line ends and no byte order mark. `path` is for messages. */
bool encoding_normalise(const char *path, const void *bytes, size_t size, struct buffer *text,
                        struct error *error);
/* Refuses a piece of the file that is not UTF-8. Readers leave comments unchecked. */
bool encoding_check(const char *path, const char *piece, size_t size, struct error *error);

#endif
