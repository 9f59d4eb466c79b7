/* Writes the files that the user asks for on the screen. */
#ifndef UI_SESSION_OUTPUT_FILE_H
#define UI_SESSION_OUTPUT_FILE_H

#include "runner/runner.h"

struct session;

/* Whether `path` is the scenario file of the command line, or the one that :open last named. */
bool output_file_is_scenario(const struct session *session, const char *path);
/* Writes a new file, or with `forced` replaces one. It never replaces a saved world, a table that
 * is being written, or that scenario file. */
bool output_file_write(const struct session *session, const char *path, const struct buffer *bytes,
                       bool forced, struct error *error);

#endif
