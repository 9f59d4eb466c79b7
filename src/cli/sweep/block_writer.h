/* Writes the part files of a block: a control and its treatments. Until a treatment starts, each
 * row goes to the parts of both. */
#ifndef CLI_SWEEP_BLOCK_WRITER_H
#define CLI_SWEEP_BLOCK_WRITER_H

#include "cli/sweep/part.h"

struct block_writer {
    const struct sweep *sweep;
    uint64_t treatments; /* A bit for each run whose part this process writes. */
    struct part_writer parts[MAX_TREATMENTS];
    struct buffer leads[MAX_TREATMENTS], rows;
    struct buffer sinks[MAX_OUTPUTS]; /* The runner writes its tables here. */
    bool past_header[MAX_OUTPUTS];
    struct buffer notices;
};

/* Close the writer even if this fails. */
bool block_writer_open(struct block_writer *writer, const struct sweep *sweep, int64_t block,
                       uint64_t treatments, struct error *error);
/* Moves rows to the parts, from the sinks that have filled up. */
bool block_writer_drain(struct block_writer *writer, struct error *error);
/* Leaves these runs' parts to another process. */
void block_writer_hand_over(struct block_writer *writer, uint64_t treatments);
/* Completes the part of the one run that is left. `outcome` is its row of runs.csv. */
bool block_writer_finish(struct block_writer *writer, size_t treatment, const char *outcome,
                         struct error *error);
/* Discards the parts that were neither finished nor handed over. */
void block_writer_close(struct block_writer *writer);

#endif
