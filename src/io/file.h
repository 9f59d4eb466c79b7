/* Whole files. */
#ifndef IO_FILE_H
#define IO_FILE_H

#include "base/buffer.h"

/* Appends a file of at most `limit` bytes. */
bool file_read(const char *path, size_t limit, struct buffer *bytes, struct error *error);
/* Appends the first bytes of a regular file, by which its kind can be told. */
bool file_read_start(const char *path, size_t most, struct buffer *bytes);
/* Writes beside the old file, syncs and renames, so that a crash leaves the old or the new.
 * A link is followed, and a stream, a device or a pipe is simply written to. */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);
/* The same for what is made piece by piece. A filler that fails leaves the reason in errno. The
 * temporary is written at `beside`, in place of anything there; with NULL it gets a name of its
 * own. */
typedef bool file_filler(int descriptor, void *context);
bool file_replace_with(const char *path, const char *beside, file_filler *fill, void *context,
                       struct error *error);
#define FILE_TEMPORARY_SUFFIX ".part"
/* Creates a file beside `path` that is this process's alone. Returns its descriptor, or -1. */
int file_open_temporary(const char *path, struct buffer *temporary);
/* Writes all the bytes. False leaves the reason in errno. */
bool file_write_all(int descriptor, const void *bytes, size_t size);

/* One name for a file however it is reached, even through links to a file that is not there yet.
 * Free it with free(). NULL leaves the reason in errno. */
char *file_resolve(const char *path);
/* The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for, or -1. Opening such
 * a path anew would lose the place in the file that the shell has set. */
int file_stream_descriptor(const char *path);
/* Whether a run is writing a table to this file. */
bool file_is_locked(const char *path);

bool file_is_regular(const char *path);
/* Whether two paths, of which either may be NULL, lead to one regular file. */
bool file_is_same(const char *one, const char *other);
/* Appends the path of `name` as seen from the folder that holds the file `neighbour`. */
void file_beside(const char *neighbour, const char *name, struct buffer *path);
const char *file_name(const char *path);
/* A file's name without its folder and its extension, made printable. */
void file_stem(const char *path, char *stem, size_t size);

#endif
