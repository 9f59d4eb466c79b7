#include "io/save/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "io/file.h"
#include "io/save/save_file.h"

/* lock_is_held takes a lock for an instant, which must not turn a run away. */
enum { TRIES = 20, PAUSE_MS = 10 };
enum { PROCESS_ID_SIZE = 24 };

static char *name_beside(const char *path, const char *suffix)
{
    struct buffer name = { 0 };

    buffer_printf(&name, "%s%s", path, suffix);
    return name.data;
}

static bool is_still_named(int descriptor, const char *name)
{
    struct stat held, named;

    return fstat(descriptor, &held) == 0 && stat(name, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* A descriptor, or -1 with errno at EWOULDBLOCK if another has it. */
static int acquire(const char *name)
{
    for (int i = 0; i < TRIES; i++) {
        const int descriptor = open(name, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);

        if (descriptor < 0)
            return -1;
        /* Where a file system has no locks, saving without one is better than not saving. */
        const bool taken = flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
        if (taken && is_still_named(descriptor, name))
            return descriptor;
        close(descriptor);
        poll(NULL, 0, PAUSE_MS);
    }
    errno = EWOULDBLOCK;
    return -1;
}

static bool refuse(const char *path, struct error *error)
{
    const int reason = errno;

    if (reason == EWOULDBLOCK)
        return error_input(
            error, "%s: another biotope is using it; stop that one, or save elsewhere", path);
    error_report(error, reason == ENOSPC || reason == EDQUOT ? EXIT_FAILED : EXIT_BAD_INPUT, "",
                 "%s: cannot save there: %s", path, strerror(reason));
    return false;
}

static bool holds_process_id(const char *path)
{
    struct buffer text = { 0 };
    const bool read = file_read_start(path, PROCESS_ID_SIZE, &text);
    const bool digits = strspn(buffer_text(&text), "0123456789\n") == text.size;

    buffer_free(&text);
    return !read || digits;
}

/* The two files beside a save are overwritten and removed, so each must be a crashed run's. */
static bool check_neighbours(const char *path, struct error *error)
{
    char *lock = name_beside(path, ".lock"), *part = name_beside(path, LOCK_PART_SUFFIX);
    const bool was_locked = access(lock, F_OK) == 0;
    const char *foreign = !holds_process_id(lock)                              ? lock
                          : !was_locked && save_peek(part, NULL) == SAVE_OTHER ? part
                                                                               : NULL;

    if (foreign)
        (void)error_input(error,
                          "%s: saving needs this name, and the file is not biotope's; "
                          "move it, or save elsewhere",
                          foreign);
    free(lock);
    free(part);
    return !foreign;
}

bool lock_take(struct lock *lock, const char *path, struct error *error)
{
    struct stat status;

    if (file_stream_descriptor(path) >= 0)
        return error_input(error, "%s: cannot save there: it is a stream; name a file", path);
    if (file_is_locked(path))
        return error_input(error, "%s: cannot save there: a table is being written to it", path);
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return error_input(error, "%s: cannot save there: it is %s; name a file", path,
                               S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
        if (access(path, W_OK) != 0)
            return refuse(path, error);
    }
    char *resolved = file_resolve(path);
    if (!resolved)
        return refuse(path, error);
    if (!check_neighbours(resolved, error)) {
        free(resolved);
        return false;
    }
    char *name = name_beside(resolved, ".lock");
    const int descriptor = acquire(name);

    if (descriptor < 0) {
        refuse(path, error);
        free(resolved);
    } else {
        *lock = (struct lock){ resolved, descriptor };
        if (ftruncate(descriptor, 0) == 0)
            dprintf(descriptor, "%ld\n", (long)getpid());
    }
    free(name);
    return descriptor >= 0;
}

void lock_release(struct lock *lock)
{
    static const char *const suffixes[] = { LOCK_PART_SUFFIX, ".lock" };

    if (!lock->path)
        return;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char *name = name_beside(lock->path, suffixes[i]);

        unlink(name);
        free(name);
    }
    close(lock->descriptor);
    free(lock->path);
    lock->path = NULL;
}

bool lock_covers(const struct lock *lock, const char *path)
{
    char *resolved = lock->path ? file_resolve(path) : NULL;
    const bool same = resolved && strcmp(resolved, lock->path) == 0;

    free(resolved);
    return same;
}

bool lock_is_held(const char *path, long *process)
{
    char *resolved = file_resolve(path);
    char *name = name_beside(resolved ? resolved : path, ".lock");
    const int descriptor = open(name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    free(resolved);
    free(name);
    if (descriptor < 0)
        return false;
    const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (process) {
        char text[PROCESS_ID_SIZE] = "";

        *process = read(descriptor, text, sizeof text - 1) > 0 ? strtol(text, NULL, 10) : 0;
    }
    close(descriptor);
    return held;
}
