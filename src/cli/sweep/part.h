/*
 * The rows of one run, in DIR/parts/RUN. A part is a series of pieces, each a line "OUTPUT SIZE"
 * and that many bytes of CSV. Its last line names the sweep, the run and its own length, so a part
 * that a crash or a copy has cut short counts as missing.
 */
#ifndef CLI_SWEEP_PART_H
#define CLI_SWEEP_PART_H

#include <stdio.h>

#include "cli/sweep/sweep.h"

#define PARTS_FOLDER "parts"

enum part_state { PART_MISSING, PART_WHOLE, PART_OF_ANOTHER_SWEEP };

void part_path(const struct sweep *sweep, int64_t run, struct buffer *path);
enum part_state part_state(const struct sweep *sweep, int64_t run);
/* A bit for each treatment whose run in this block has no whole part. */
uint64_t parts_missing(const struct sweep *sweep, int64_t block);
/* Copies a whole part's rows of one output. False leaves the reason in errno. */
bool part_copy(const struct sweep *sweep, int64_t run, size_t output, FILE *to);
/* Sets `rows` to the same. False if the part is not whole or cannot be read. */
bool part_read(const struct sweep *sweep, int64_t run, size_t output, struct buffer *rows);

/* Zero it before it is opened. */
struct part_writer {
    const struct sweep *sweep;
    int64_t run;
    int descriptor;
    struct buffer path, temporary, waiting;
    uint64_t written;
};

bool part_open(struct part_writer *part, const struct sweep *sweep, int64_t run,
               struct error *error);
bool part_add(struct part_writer *part, size_t output, const struct buffer *rows,
              struct error *error);
bool part_finish(struct part_writer *part, struct error *error);
/* Discards the part, unless it was finished. */
void part_close(struct part_writer *part);

#endif
