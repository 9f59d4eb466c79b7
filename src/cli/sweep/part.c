#include "cli/sweep/part.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"

enum { PIECE_SIZE = 1 << 16, LAST_LINE_SIZE = 3 * 17 + 4, FINGERPRINT_DIGITS = 16 };

static void last_line(const struct sweep *sweep, int64_t run, uint64_t length,
                      char line[LAST_LINE_SIZE + 1])
{
    snprintf(line, LAST_LINE_SIZE + 1, "end %016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", length,
             (uint64_t)run + 1, sweep->fingerprint);
}

void part_path(const struct sweep *sweep, int64_t run, struct buffer *path)
{
    buffer_printf(path, "%s/" PARTS_FOLDER "/%" PRId64, sweep->options->out, run + 1);
}

static int open_part(const struct sweep *sweep, int64_t run)
{
    struct buffer path = { 0 };

    part_path(sweep, run, &path);
    const int descriptor = open(path.data, O_RDONLY | O_CLOEXEC);
    buffer_free(&path);
    return descriptor;
}

enum part_state part_state(const struct sweep *sweep, int64_t run)
{
    char found[LAST_LINE_SIZE], expected[LAST_LINE_SIZE + 1];
    const int descriptor = open_part(sweep, run);

    if (descriptor < 0)
        return PART_MISSING;
    const off_t length = lseek(descriptor, -LAST_LINE_SIZE, SEEK_END);
    const bool has_end = length >= 0 && read(descriptor, found, sizeof found) == LAST_LINE_SIZE;
    close(descriptor);
    last_line(sweep, run, (uint64_t)length, expected);
    if (!has_end || memcmp(found, expected, LAST_LINE_SIZE - FINGERPRINT_DIGITS - 1) != 0)
        return PART_MISSING;
    return memcmp(found, expected, LAST_LINE_SIZE) == 0 ? PART_WHOLE : PART_OF_ANOTHER_SWEEP;
}

uint64_t parts_missing(const struct sweep *sweep, int64_t block)
{
    uint64_t missing = 0;

    for (size_t i = 0; i < sweep->treatments.count; i++)
        if (part_state(sweep, design_run(&sweep->design, block, i)) != PART_WHOLE)
            missing |= treatment_bit(i);
    return missing;
}

static bool copy_pieces(FILE *from, size_t output, FILE *to)
{
    char line[LAST_LINE_SIZE + 1], bytes[BUFSIZ], *end;

    errno = EBADMSG;
    while (fgets(line, sizeof line, from)) {
        if (strncmp(line, "end ", 4) == 0)
            return true;
        const bool wanted = strtoul(line, &end, 10) == output;
        size_t left = strtoull(end, &end, 10);
        if (*end != '\n' || left > INT64_MAX ||
            (!wanted && fseeko(from, (off_t)left, SEEK_CUR) != 0))
            return false;
        for (size_t size; wanted && left > 0; left -= size) {
            size = left < sizeof bytes ? left : sizeof bytes;
            if (fread(bytes, 1, size, from) != size || fwrite(bytes, 1, size, to) != size)
                return false;
        }
    }
    return false;
}

bool part_copy(const struct sweep *sweep, int64_t run, size_t output, FILE *to)
{
    const int descriptor = open_part(sweep, run);
    FILE *from = descriptor < 0 ? NULL : fdopen(descriptor, "r");

    if (!from)
        return false;
    const bool done = copy_pieces(from, output, to);
    const int reason = errno;
    fclose(from);
    errno = reason;
    return done;
}

bool part_read(const struct sweep *sweep, int64_t run, size_t output, struct buffer *rows)
{
    char *bytes;
    size_t size;
    FILE *memory = open_memstream(&bytes, &size);

    if (!memory)
        memory_exhausted();
    const bool done = part_state(sweep, run) == PART_WHOLE && part_copy(sweep, run, output, memory);
    if (fclose(memory) != 0)
        memory_exhausted();
    buffer_clear(rows);
    buffer_add(rows, bytes, size);
    free(bytes);
    return done;
}

static bool cannot_write(const struct part_writer *part, struct error *error)
{
    return error_failure(error, "cannot write %s: %s", part->path.data, strerror(errno));
}

bool part_open(struct part_writer *part, const struct sweep *sweep, int64_t run,
               struct error *error)
{
    *part = (struct part_writer){ .sweep = sweep, .run = run };
    part_path(sweep, run, &part->path);
    part->descriptor = file_open_temporary(part->path.data, &part->temporary);
    return part->descriptor >= 0 || cannot_write(part, error);
}

static bool flush(struct part_writer *part, struct error *error)
{
    const bool done = file_write_all(part->descriptor, part->waiting.data, part->waiting.size);

    part->written += part->waiting.size;
    buffer_clear(&part->waiting);
    return done || cannot_write(part, error);
}

bool part_add(struct part_writer *part, size_t output, const struct buffer *rows,
              struct error *error)
{
    buffer_printf(&part->waiting, "%zu %zu\n", output, rows->size);
    buffer_add(&part->waiting, rows->data, rows->size);
    return part->waiting.size < PIECE_SIZE || flush(part, error);
}

bool part_finish(struct part_writer *part, struct error *error)
{
    char line[LAST_LINE_SIZE + 1];

    /* A part that took one write is not synced: a torn one is detected, and a sync would cost more
     * than a tiny run. */
    if (part->written > 0 && (!flush(part, error) || fsync(part->descriptor) != 0))
        return cannot_write(part, error);
    last_line(part->sweep, part->run, part->written + part->waiting.size, line);
    buffer_add_text(&part->waiting, line);
    if (!flush(part, error))
        return false;
    const bool moved =
        close(part->descriptor) == 0 && rename(part->temporary.data, part->path.data) == 0;
    part->descriptor = -1;
    if (moved)
        return true;
    cannot_write(part, error);
    unlink(part->temporary.data);
    /* Another process may have made the same run, and tidied this temporary away. */
    return part_state(part->sweep, part->run) == PART_WHOLE;
}

void part_close(struct part_writer *part)
{
    if (part->descriptor >= 0) {
        close(part->descriptor);
        unlink(part->temporary.data);
    }
    buffer_free(&part->path);
    buffer_free(&part->temporary);
    buffer_free(&part->waiting);
}
