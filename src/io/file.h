/* Whole files. */
#ifndef IO_FILE_H
#define IO_FILE_H

#include "base/buffer.h"

/* Appends a file of at most `limit` bytes. */
bool file_read(const char *path, size_t limit, struct buffer *bytes, struct error *error);
/* Writes beside the old file, syncs and renames, so that a crash leaves the old or the new. */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);
/* Writes all the bytes. False leaves the reason in errno. */
bool file_write_all(int descriptor, const void *bytes, size_t size);

#endif
