/* Where the rows of one table go: a file, a pipe or standard output. */
#ifndef RUNNER_OUTLET_H
#define RUNNER_OUTLET_H

#include <sys/stat.h>

#include "io/save/records.h"

enum { OUTLET_TAIL = 256 };

struct outlet {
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
bool outlet_open(struct outlet *outlet, const char *path, struct error *error);
/* `undo` removes a file that outlet_open made. */
void outlet_close(struct outlet *outlet, bool undo);

const char *outlet_name(const struct outlet *outlet);
bool outlet_is_file(const struct outlet *outlet);
bool outlet_is(const struct outlet *outlet, const struct stat *status);

/* Writes the waiting rows. A closed pipe is not a failure. */
bool outlet_flush(struct outlet *outlet, struct error *error);
/* Syncs a flushed file, and appends the fields that say how far it has got. */
bool outlet_mark(struct outlet *outlet, struct buffer *fields, struct error *error);
/* Whether the file still holds what it held at a mark. */
bool outlet_reaches(const struct outlet *outlet, struct cursor mark);
/* Cuts the file back to a mark, or with NULL to nothing. */
bool outlet_cut(struct outlet *outlet, const struct cursor *mark, struct error *error);

#endif
