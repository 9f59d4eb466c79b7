#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

enum { READ_CHUNK = 1 << 16 };

static bool too_large(const char *path, size_t limit, struct error *error)
{
    return error_input(error, "%s: the file is too large; the limit is %zu MB", path, limit >> 20);
}

static bool read_all(int descriptor, const char *path, size_t limit, struct buffer *bytes,
                     struct error *error)
{
    struct stat status;

    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        (uintmax_t)status.st_size > limit)
        return too_large(path, limit, error);
    for (size_t total = 0; total <= limit;) {
        if (!buffer_reserve(bytes, READ_CHUNK))
            return error_failure(error, "%s: there is not enough memory to read it", path);
        const ssize_t count = read(descriptor, bytes->data + bytes->size, READ_CHUNK);
        if (count == 0)
            return true;
        if (count < 0)
            return error_input(error, "%s: %s", path, strerror(errno));
        total += (size_t)count;
        bytes->size += (size_t)count;
        bytes->data[bytes->size] = '\0';
    }
    return too_large(path, limit, error);
}

bool file_read(const char *path, size_t limit, struct buffer *bytes, struct error *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    if (descriptor < 0)
        return error_input(error, "%s: %s", path, strerror(errno));
    const bool done = read_all(descriptor, path, limit, bytes, error);
    close(descriptor);
    return done;
}

bool file_write_all(int descriptor, const void *bytes, size_t size)
{
    const char *next = bytes;

    while (size > 0) {
        const ssize_t count = write(descriptor, next, size);

        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return false;
        next += count;
        size -= (size_t)count;
    }
    return true;
}

/* Closes in any case, and keeps the first reason for failure in errno. */
static bool close_after(int descriptor, bool written)
{
    const int reason = errno;
    const bool closed = close(descriptor) == 0;

    if (!written)
        errno = reason;
    return written && closed;
}

/* Makes a rename last. Not every file system can, and the file is whole either way. */
static void sync_folder_of(const char *path)
{
    struct buffer folder = { 0 };

    file_beside(path, ".", &folder);
    const int descriptor = open(buffer_text(&folder), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    buffer_free(&folder);
}

static int create(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* Machines that share a folder may share a process id too, so a name is tried and not assumed. */
int file_open_temporary(const char *path, struct buffer *temporary)
{
    for (unsigned attempt = 0;; attempt++) {
        buffer_clear(temporary);
        buffer_printf(temporary, "%s.%ld-%u" FILE_TEMPORARY_SUFFIX, path, (long)getpid(), attempt);
        const int descriptor = create(temporary->data);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

static bool write_and_rename(const char *path, const char *beside, const struct stat *old,
                             file_filler *fill, void *context)
{
    struct buffer temporary = { 0 };

    if (beside) {
        buffer_add_text(&temporary, beside);
        unlink(beside);
    }
    const int descriptor = beside ? create(beside) : file_open_temporary(path, &temporary);
    if (descriptor >= 0 && old)
        fchmod(descriptor, old->st_mode & 0777);
    const bool done =
        descriptor >= 0 &&
        close_after(descriptor, fill(descriptor, context) && fsync(descriptor) == 0) &&
        rename(temporary.data, path) == 0;
    const int reason = errno;
    if (done)
        sync_folder_of(path);
    else if (descriptor >= 0)
        unlink(temporary.data);
    buffer_free(&temporary);
    errno = reason;
    return done;
}

bool file_replace_with(const char *path, const char *beside, file_filler *fill, void *context,
                       struct error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    char *target = NULL;
    bool done;

    if (exists && !S_ISREG(old.st_mode)) {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        done = descriptor >= 0 && close_after(descriptor, fill(descriptor, context));
    } else {
        target = realpath(path, NULL);
        done =
            write_and_rename(target ? target : path, beside, exists ? &old : NULL, fill, context);
    }
    if (!done)
        error_report(error, EXIT_FAILED, "", "cannot write %s: %s", path, strerror(errno));
    free(target);
    return done;
}

struct bytes {
    const void *data;
    size_t size;
};

static bool fill_with_bytes(int descriptor, void *context)
{
    const struct bytes *bytes = context;

    return file_write_all(descriptor, bytes->data, bytes->size);
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    return file_replace_with(path, NULL, fill_with_bytes, &(struct bytes){ bytes, size }, error);
}

bool file_is_regular(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_same(const char *one, const char *other)
{
    struct stat a, b;

    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void file_beside(const char *neighbour, const char *name, struct buffer *path)
{
    const char *slash = strrchr(neighbour, '/');

    if (slash && name[0] != '/')
        buffer_add(path, neighbour, (size_t)(slash + 1 - neighbour));
    buffer_add_text(path, name);
}

void file_stem(const char *path, char *stem, size_t size)
{
    const char *slash = strrchr(path, '/');

    text_copy_printable(stem, size, slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
}
