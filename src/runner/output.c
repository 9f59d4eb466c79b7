#include "runner/output.h"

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

bool output_open(struct output *output, const char *path, struct error *error)
{
    const bool existed = !path || access(path, F_OK) == 0;

    output->path = path;
    output->descriptor = path ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666) : STDOUT_FILENO;
    output->is_open = output->descriptor >= 0;
    output->created = output->is_open && !existed;
    if (!output->is_open || fstat(output->descriptor, &output->status) != 0)
        return error_input(error, "cannot write %s: %s", output_name(output), strerror(errno));
    return true;
}

void output_close(struct output *output, bool undo)
{
    if (output->is_open && output->path) {
        close(output->descriptor);
        if (undo && output->created)
            unlink(output->path);
    }
    buffer_free(&output->waiting);
    buffer_free(&output->tail);
}

const char *output_name(const struct output *output)
{
    return output->path ? output->path : "standard output";
}

bool output_is_file(const struct output *output)
{
    return output->is_open && S_ISREG(output->status.st_mode);
}

bool output_is(const struct output *output, const struct stat *status)
{
    return output->is_open && output->status.st_dev == status->st_dev &&
           output->status.st_ino == status->st_ino;
}

static bool fail(struct output *output, struct error *error)
{
    if (output->failure == 0)
        output->failure = errno;
    return error_failure(error, "cannot write %s: %s", output_name(output),
                         strerror(output->failure));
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
static bool write_to_pipe(struct output *output)
{
    const char *rows = output->waiting.data;
    struct pollfd reader = { .fd = output->descriptor, .events = POLLOUT };

    if (output->waiting.size == 0 && S_ISFIFO(output->status.st_mode))
        output->closed = poll(&reader, 1, 0) > 0 && (reader.revents & POLLERR);
    for (size_t left = output->waiting.size; left > 0 && !output->closed;) {
        const int ready = poll(&reader, 1, PATIENCE_MS);
        const ssize_t written = ready > 0 ? write(reader.fd, rows, piece_size(rows, left)) : 0;

        if (written > 0) {
            rows += written;
            left -= (size_t)written;
        } else if (written == 0) {
            output->closed = ready == 0 && signals_stop_request();
        } else if (errno == EPIPE || errno == ECONNRESET ||
                   (errno == EIO && (reader.revents & POLLHUP))) {
            output->closed = true;
        } else if (errno != EINTR && errno != EAGAIN) {
            return false;
        }
    }
    return true;
}

static void keep_tail(struct buffer *tail, const void *bytes, size_t size)
{
    const size_t taken = size < OUTPUT_TAIL ? size : OUTPUT_TAIL;

    buffer_add(tail, (const char *)bytes + size - taken, taken);
    if (tail->size > OUTPUT_TAIL) {
        memmove(tail->data, tail->data + tail->size - OUTPUT_TAIL, OUTPUT_TAIL);
        tail->size = OUTPUT_TAIL;
    }
}

static bool write_to_file(struct output *output)
{
    struct stat before;

    if (output->waiting.size == 0)
        return true;
    if (fstat(output->descriptor, &before) != 0)
        return false;
    if (file_write_all(output->descriptor, output->waiting.data, output->waiting.size)) {
        keep_tail(&output->tail, output->waiting.data, output->waiting.size);
        return true;
    }
    /* A full disk must not leave half a row. */
    const int reason = errno;
    if (ftruncate(output->descriptor, before.st_size) == 0)
        lseek(output->descriptor, 0, SEEK_END);
    errno = reason;
    return false;
}

bool output_flush(struct output *output, struct error *error)
{
    const bool written =
        output->failure == 0 &&
        (output->closed || (output_is_file(output) ? write_to_file : write_to_pipe)(output));

    buffer_clear(&output->waiting);
    return written || fail(output, error);
}

bool output_mark(struct output *output, struct buffer *fields, struct error *error)
{
    struct stat status;

    if ((fsync(output->descriptor) != 0 && errno != EINVAL) ||
        fstat(output->descriptor, &status) != 0)
        return fail(output, error);
    field_add_number(fields, (uint64_t)status.st_size);
    buffer_add(fields, output->tail.data, output->tail.size);
    return true;
}

bool output_reaches(const struct output *output, struct cursor mark)
{
    const uint64_t size = cursor_up_to(&mark, (uint64_t)output->status.st_size);
    char tail[OUTPUT_TAIL];
    struct stat errors;

    if (mark.broken || mark.left == 0 || mark.left > sizeof tail || mark.left > size)
        return false;
    /* Cutting back a log would lose its messages. */
    if (fstat(STDERR_FILENO, &errors) == 0 && output_is(output, &errors))
        return false;
    const int descriptor = open(output->path ? output->path : "/dev/stdout", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const ssize_t got = pread(descriptor, tail, mark.left, (off_t)(size - mark.left));
    close(descriptor);
    return got == (ssize_t)mark.left && memcmp(tail, mark.at, mark.left) == 0;
}

bool output_cut(struct output *output, const struct cursor *mark, struct error *error)
{
    struct cursor fields = mark ? *mark : cursor_over(NULL, 0);
    const off_t size = (off_t)cursor_number(&fields);

    if (ftruncate(output->descriptor, size) != 0 || lseek(output->descriptor, size, SEEK_SET) < 0)
        return fail(output, error);
    keep_tail(&output->tail, fields.at, fields.left);
    return true;
}
