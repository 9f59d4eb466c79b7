#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

enum { READ_CHUNK = 1 << 16, MAX_LINKS = 40 };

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

bool file_read_start(const char *path, size_t most, struct buffer *bytes)
{
    const int descriptor = file_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;

    if (descriptor < 0)
        return false;
    char *start = memory_zeroed(most, 1);
    const ssize_t count = read(descriptor, start, most);

    if (count > 0)
        buffer_add(bytes, start, (size_t)count);
    free(start);
    close(descriptor);
    return count >= 0;
}

/* Replaces a path with what it links to. False if it is no link. */
static bool follow_link(struct buffer *path)
{
    char target[PATH_MAX];
    const ssize_t length = readlink(buffer_text(path), target, sizeof target - 1);
    struct buffer next = { 0 };

    if (length <= 0)
        return false;
    target[length] = '\0';
    file_beside(path->data, target, &next);
    buffer_free(path);
    *path = next;
    return true;
}

static char *real_folder_of(const char *path)
{
    struct buffer folder = { 0 };

    file_beside(path, ".", &folder);
    char *real = realpath(folder.data, NULL);
    buffer_free(&folder);
    return real;
}

char *file_resolve(const char *path)
{
    char *resolved = realpath(path, NULL);
    struct buffer missing = { 0 }, joined = { 0 };

    if (resolved || errno != ENOENT || path[0] == '\0')
        return resolved;
    buffer_add_text(&missing, path);
    for (int links = 0; links < MAX_LINKS && follow_link(&missing);)
        links++;
    char *folder = real_folder_of(missing.data);
    if (folder)
        buffer_printf(&joined, "%s/%s", folder[1] ? folder : "", file_name(missing.data));
    free(folder);
    buffer_free(&missing);
    errno = ENOENT;
    return joined.data;
}

int file_stream_descriptor(const char *path)
{
    char *descriptors = realpath("/dev/fd", NULL);
    struct buffer name = { 0 };
    int descriptor = -1;

    buffer_add_text(&name, path);
    for (int links = 0; descriptors && descriptor < 0 && links < MAX_LINKS; links++) {
        char *folder = real_folder_of(buffer_text(&name)), *end;
        const char *last = file_name(buffer_text(&name));
        const long number = strtol(last, &end, 10);

        if (folder && strcmp(folder, descriptors) == 0 && end > last && !*end && number <= INT_MAX)
            descriptor = (int)number;
        free(folder);
        if (!follow_link(&name))
            break;
    }
    free(descriptors);
    buffer_free(&name);
    return descriptor;
}

bool file_is_locked(const char *path)
{
    const int descriptor = file_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;

    if (descriptor < 0)
        return false;
    const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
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

/* Only root can keep the owner. A group that cannot be kept must not pass its rights to another. */
static void keep_rights(int descriptor, const struct stat *old)
{
    const bool kept_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                            fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const mode_t group = kept_group ? S_IRWXG : (old->st_mode & S_IRWXO) << 3;

    fchmod(descriptor, old->st_mode & (S_IRWXU | group | S_IRWXO));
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
        keep_rights(descriptor, old);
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
    const int stream = file_stream_descriptor(path);
    char *target = NULL;
    bool done;

    if (stream >= 0) {
        const int descriptor = dup(stream);
        done = descriptor >= 0 && close_after(descriptor, fill(descriptor, context));
    } else if (exists && !S_ISREG(old.st_mode)) {
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        done = descriptor >= 0 && close_after(descriptor, fill(descriptor, context));
    } else {
        target = file_resolve(path);
        done = target && write_and_rename(target, beside, exists ? &old : NULL, fill, context);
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

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

void file_stem(const char *path, char *stem, size_t size)
{
    text_copy_printable(stem, size, file_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
}
