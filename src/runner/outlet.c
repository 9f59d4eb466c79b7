#include "runner/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"
#include "runner/signals.h"

/* How long a reader that has stalled may hold up a run that was told to stop. */
enum { PATIENCE_MS = 1000 };

bool outlet_open(struct outlet *outlet, const char *path, struct error *error)
{
    const bool existed = !path || access(path, F_OK) == 0;

    outlet->path = path;
    outlet->descriptor = path ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666) : STDOUT_FILENO;
    outlet->is_open = outlet->descriptor >= 0;
    outlet->created = outlet->is_open && !existed;
    if (!outlet->is_open || fstat(outlet->descriptor, &outlet->status) != 0)
        return error_input(error, "cannot write %s: %s", outlet_name(outlet), strerror(errno));
    return true;
}

void outlet_close(struct outlet *outlet, bool undo)
{
    if (outlet->is_open && outlet->path) {
        close(outlet->descriptor);
        if (undo && outlet->created)
            unlink(outlet->path);
    }
    buffer_free(&outlet->waiting);
    buffer_free(&outlet->tail);
}

const char *outlet_name(const struct outlet *outlet)
{
    return outlet->path ? outlet->path : "standard output";
}

bool outlet_is_file(const struct outlet *outlet)
{
    return outlet->is_open && S_ISREG(outlet->status.st_mode);
}

bool outlet_is(const struct outlet *outlet, const struct stat *status)
{
    return outlet->is_open && outlet->status.st_dev == status->st_dev &&
           outlet->status.st_ino == status->st_ino;
}

static bool fail(struct outlet *outlet, struct error *error)
{
    if (outlet->failure == 0)
        outlet->failure = errno;
    return error_failure(error, "cannot write %s: %s", outlet_name(outlet),
                         strerror(outlet->failure));
}

/* The whole rows that a pipe takes in one piece, or part of a row that is longer. */
static size_t piece_size(const char *rows, size_t size)
{
    size_t piece = PIPE_BUF;

    if (size <= piece)
        return size;
    while (piece > 0 && rows[piece - 1] != '\n')
        piece--;
    return piece > 0 ? piece : PIPE_BUF;
}

/* Never waits inside write, where a signal would leave half a row or go unheeded. */
static bool write_to_pipe(struct outlet *outlet)
{
    const char *rows = outlet->waiting.data;
    struct pollfd reader = { .fd = outlet->descriptor, .events = POLLOUT };

    if (outlet->waiting.size == 0 && S_ISFIFO(outlet->status.st_mode))
        outlet->closed = poll(&reader, 1, 0) > 0 && (reader.revents & POLLERR);
    for (size_t left = outlet->waiting.size; left > 0 && !outlet->closed;) {
        const int ready = poll(&reader, 1, PATIENCE_MS);
        const ssize_t written = ready > 0 ? write(reader.fd, rows, piece_size(rows, left)) : 0;

        if (written > 0) {
            rows += written;
            left -= (size_t)written;
        } else if (written == 0) {
            outlet->closed = ready == 0 && signals_stop_request();
        } else if (errno == EPIPE || errno == ECONNRESET ||
                   (errno == EIO && (reader.revents & POLLHUP))) {
            outlet->closed = true;
        } else if (errno != EINTR && errno != EAGAIN) {
            return false;
        }
    }
    return true;
}

static void keep_tail(struct buffer *tail, const void *bytes, size_t size)
{
    const size_t taken = size < OUTLET_TAIL ? size : OUTLET_TAIL;

    buffer_add(tail, (const char *)bytes + size - taken, taken);
    if (tail->size > OUTLET_TAIL) {
        memmove(tail->data, tail->data + tail->size - OUTLET_TAIL, OUTLET_TAIL);
        tail->size = OUTLET_TAIL;
    }
}

static bool write_to_file(struct outlet *outlet)
{
    struct stat before;

    if (outlet->waiting.size == 0)
        return true;
    if (fstat(outlet->descriptor, &before) != 0)
        return false;
    if (file_write_all(outlet->descriptor, outlet->waiting.data, outlet->waiting.size)) {
        keep_tail(&outlet->tail, outlet->waiting.data, outlet->waiting.size);
        return true;
    }
    /* A full disk must not leave half a row. */
    const int reason = errno;
    if (ftruncate(outlet->descriptor, before.st_size) == 0)
        lseek(outlet->descriptor, 0, SEEK_END);
    errno = reason;
    return false;
}

bool outlet_flush(struct outlet *outlet, struct error *error)
{
    const bool written =
        outlet->failure == 0 &&
        (outlet->closed || (outlet_is_file(outlet) ? write_to_file : write_to_pipe)(outlet));

    buffer_clear(&outlet->waiting);
    return written || fail(outlet, error);
}

bool outlet_mark(struct outlet *outlet, struct buffer *fields, struct error *error)
{
    struct stat status;

    if ((fsync(outlet->descriptor) != 0 && errno != EINVAL) ||
        fstat(outlet->descriptor, &status) != 0)
        return fail(outlet, error);
    field_add_number(fields, (uint64_t)status.st_size);
    buffer_add(fields, outlet->tail.data, outlet->tail.size);
    return true;
}

bool outlet_reaches(const struct outlet *outlet, struct cursor mark)
{
    const uint64_t size = cursor_up_to(&mark, (uint64_t)outlet->status.st_size);
    char tail[OUTLET_TAIL];
    struct stat errors;

    if (mark.broken || mark.left == 0 || mark.left > sizeof tail || mark.left > size)
        return false;
    /* Cutting back a log would lose its messages. */
    if (fstat(STDERR_FILENO, &errors) == 0 && outlet_is(outlet, &errors))
        return false;
    const int descriptor = open(outlet->path ? outlet->path : "/dev/stdout", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const ssize_t got = pread(descriptor, tail, mark.left, (off_t)(size - mark.left));
    close(descriptor);
    return got == (ssize_t)mark.left && memcmp(tail, mark.at, mark.left) == 0;
}

bool outlet_cut(struct outlet *outlet, const struct cursor *mark, struct error *error)
{
    struct cursor fields = mark ? *mark : cursor_over(NULL, 0);
    const off_t size = (off_t)cursor_number(&fields);

    if (ftruncate(outlet->descriptor, size) != 0 || lseek(outlet->descriptor, size, SEEK_SET) < 0)
        return fail(outlet, error);
    keep_tail(&outlet->tail, fields.at, fields.left);
    return true;
}
