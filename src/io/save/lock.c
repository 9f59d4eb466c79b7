#include "io/save/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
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

/* lock_is_held takes the lock for an instant, so a run tries several times before it gives up. */
enum { TRIES = 20, PAUSE_MS = 10 };
/* The holder's description has a fixed size, so that writing it again leaves a request whole. */
enum { DESCRIPTION_SIZE = 64 };

const char *const holder_kind_names[HOLDER_KINDS] = { "run", "watched", "detached" };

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
    const bool read = file_read_start(path, DESCRIPTION_SIZE, &text);
    const size_t length = strspn(buffer_text(&text), "0123456789");
    const bool digits = text.size == 0 || (length > 0 && text.data[length] == '\n');

    buffer_free(&text);
    return !read || digits;
}

/* FILE.lock and FILE.part will be overwritten and removed. Refuse if either exists and was not left
 * by biotope. */
static bool check_neighbours(const char *path, struct error *error)
{
    char *lock = name_beside(path, ".lock"), *part = name_beside(path, SAVE_PART_SUFFIX);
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
            lock_describe_holder(lock, HOLDER_RUN, -1, -1);
    }
    free(name);
    return descriptor >= 0;
}

void lock_release(struct lock *lock)
{
    static const char *const suffixes[] = { SAVE_PART_SUFFIX, ".lock" };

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

void lock_describe_holder(const struct lock *lock, enum holder_kind kind, int64_t tick,
                          int64_t last_tick)
{
    char text[DESCRIPTION_SIZE + 1];
    const int length = snprintf(text, sizeof text, "%ld\n%s %" PRId64 " %" PRId64, (long)getpid(),
                                holder_kind_names[kind], tick, last_tick);

    memset(text + length, ' ', (size_t)(DESCRIPTION_SIZE - length));
    text[DESCRIPTION_SIZE - 1] = '\n';
    /* The lock holds whether or not its file can be written. */
    const ssize_t written = pwrite(lock->descriptor, text, DESCRIPTION_SIZE, 0);
    (void)written;
}

static struct holder read_holder(int descriptor)
{
    struct holder holder = { .tick = -1, .last_tick = -1 };
    char text[DESCRIPTION_SIZE + 1] = "", *rest;

    if (read(descriptor, text, DESCRIPTION_SIZE) <= 0)
        return holder;
    holder.process = strtol(text, &rest, 10);
    for (enum holder_kind kind = 0; *rest && kind < HOLDER_KINDS; kind++) {
        const size_t length = strlen(holder_kind_names[kind]);

        if (strncmp(rest + 1, holder_kind_names[kind], length) == 0) {
            holder.kind = kind;
            holder.tick = strtoll(rest + 1 + length, &rest, 10);
            holder.last_tick = strtoll(rest, NULL, 10);
            break;
        }
    }
    return holder;
}

static int open_lock_of(const char *path, int flags)
{
    char *resolved = file_resolve(path);
    char *name = name_beside(resolved ? resolved : path, ".lock");
    const int descriptor = open(name, flags | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);

    free(resolved);
    free(name);
    return descriptor;
}

bool lock_is_held(const char *path, struct holder *holder)
{
    const int descriptor = open_lock_of(path, O_RDONLY);

    if (descriptor < 0)
        return false;
    const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (holder)
        *holder = read_holder(descriptor);
    close(descriptor);
    return held;
}

bool lock_send_request(const char *path, enum lock_request request)
{
    const int descriptor = open_lock_of(path, O_WRONLY);
    const char byte = (char)request;

    if (descriptor < 0)
        return false;
    const bool sent = pwrite(descriptor, &byte, 1, DESCRIPTION_SIZE) == 1;
    return close(descriptor) == 0 && sent;
}

enum lock_request lock_take_request(const struct lock *lock)
{
    char byte;

    if (pread(lock->descriptor, &byte, 1, DESCRIPTION_SIZE) != 1 ||
        ftruncate(lock->descriptor, DESCRIPTION_SIZE) != 0)
        return REQUEST_NONE;
    return byte == REQUEST_HAND_BACK ? REQUEST_HAND_BACK : REQUEST_SAVE;
}

bool lock_reserves(const char *path)
{
    const size_t length = strlen(path), suffix = strlen(SAVE_PART_SUFFIX);

    if (lock_is_held(path, NULL))
        return true;
    if (length <= suffix || strcmp(path + length - suffix, SAVE_PART_SUFFIX) != 0)
        return false;
    struct buffer save = { 0 };

    buffer_add(&save, path, length - suffix);
    const bool held = lock_is_held(save.data, NULL);
    buffer_free(&save);
    return held;
}
