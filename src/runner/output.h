/* Where the rows of one table go: a file, a pipe or standard output. */
#ifndef RUNNER_OUTPUT_H
#define RUNNER_OUTPUT_H

#include <sys/stat.h>

#include "io/save/records.h"

enum { OUTPUT_TAIL = 256 };

struct output {
    const char *path; /* NULL is standard output. */
    int descriptor;
    struct stat status; /* As it was found. */
    bool is_open, created;
    bool closed; /* Nobody reads it any more. */
    int failure; /* An errno. */
    struct buffer waiting;
    struct buffer tail; /* The last bytes written, by which --continue knows the file. */
};

/* Changes nothing in a file that exists. */
bool output_open(struct output *output, const char *path, struct error *error);
/* `undo` removes a file that output_open made. */
void output_close(struct output *output, bool undo);

const char *output_name(const struct output *output);
bool output_is_file(const struct output *output);
bool output_is(const struct output *output, const struct stat *status);

/* Writes the waiting rows. A closed pipe is not a failure. */
bool output_flush(struct output *output, struct error *error);
/* Syncs a flushed file, and appends the fields that say how far it has got. */
bool output_mark(struct output *output, struct buffer *fields, struct error *error);
/* Whether the file still holds what it held at a mark. */
bool output_reaches(const struct output *output, struct cursor mark);
/* Cuts the file back to a mark, or with NULL to nothing. */
bool output_cut(struct output *output, const struct cursor *mark, struct error *error);

#endif
