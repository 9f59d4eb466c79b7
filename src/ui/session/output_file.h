/* Writes the files that the user asks for on the screen. */
#ifndef UI_SESSION_OUTPUT_FILE_H
#define UI_SESSION_OUTPUT_FILE_H

#include "runner/runner.h"

struct session;

/* Writes a new file, or with `forced` replaces one. It never replaces a saved world, a table that
 * is being written, or the file that the plan's world was read from. */
bool output_file_write(const struct session *session, const char *path, const struct buffer *bytes,
                       bool forced, struct error *error);

#endif
