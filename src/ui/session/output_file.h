/* Writes the files that the user asks for on the screen. */
#ifndef UI_SESSION_OUTPUT_FILE_H
#define UI_SESSION_OUTPUT_FILE_H

#include "base/buffer.h"
#include "base/error.h"

/* Writes a new file. It replaces one that exists only if `forced` is set. */
bool output_file_write(const char *path, const struct buffer *bytes, bool forced,
                       struct error *error);

#endif
