/*
 * A sweep. Each run leaves one file in the folder, whole or not at all, whoever makes it; the CSV
 * files are those put together in order. So they do not depend on jobs, shards or crashes.
 */
#ifndef CLI_SWEEP_SWEEP_H
#define CLI_SWEEP_SWEEP_H

#include <stdio.h>

#include "cli/options.h"
#include "cli/sweep/design.h"
#include "cli/sweep/treatments.h"

/* A run's outputs are the plan's tables, then its row of runs.csv, and its notices, one a line. */
enum { MAX_OUTPUTS = MAX_STREAMS + 2, OUTPUT_NOTICES = MAX_OUTPUTS };

#define SUMMARY_FILE "summary.csv"

struct sweep {
    const struct options *options;
    struct run_plan plan; /* What all runs share. */
    struct stream_plan streams[MAX_OUTPUTS];
    struct buffer headers[MAX_OUTPUTS];

    struct scenario *scenario; /* With --set and --at in it. */
    struct runner *saved;      /* The world that the runs start from, if it is a saved one. */
    struct buffer save_copy;   /* Its path in the folder, where nothing else will change it. */
    uint64_t default_seed;

    struct design design;
    struct treatments treatments;
    struct table stats;
    size_t effects[TABLE_MAX_COLUMNS], effect_count; /* The columns of `stats` that are drawn. */
    int64_t shard, shard_count; /* A shard makes every Nth block, counting from 0. */
    uint64_t fingerprint;       /* A hash of all that decides the results. */
};

/* setup.c. Free the sweep even if opening fails. */
bool sweep_open(struct sweep *sweep, const struct options *options, struct error *error);
/* Checks every combination, without making a world. */
bool sweep_check_runs(const struct sweep *sweep, struct error *error);
void sweep_free(struct sweep *sweep);

/* The shard's next run after `run`, or its first after -1. After the shard's last run, the result
 * is at least the number of runs. */
static inline int64_t sweep_next_run(const struct sweep *sweep, int64_t run)
{
    const struct design *design = &sweep->design;

    if (run < 0)
        return design_run(design, sweep->shard, CONTROL);
    if (design_treatment(design, run + 1) != CONTROL)
        return run + 1;
    return design_run(design, design_block(design, run) + sweep->shard_count, CONTROL);
}

/* naming.c. "runs", or a table's name. */
const char *sweep_output_name(const struct sweep *sweep, size_t output);
uint64_t sweep_seed(const struct sweep *sweep, int64_t run);
/* These append CSV cells, each followed by a comma: the varied keys, a run's values of them, and
 * all the cells that lead a run's rows, with their header. */
void sweep_add_keys(const struct sweep *sweep, struct buffer *csv);
void sweep_add_values(const struct sweep *sweep, int64_t run, struct buffer *csv);
void sweep_lead(const struct sweep *sweep, int64_t run, struct buffer *csv);
void sweep_lead_header(const struct sweep *sweep, struct buffer *csv);
/* Appends words that name a run in a message. */
void sweep_describe_run(const struct sweep *sweep, int64_t run, struct buffer *text);
uint64_t sweep_digest(const struct buffer *bytes);

/* folder.c. Makes the folder and records the sweep there, or checks that it is the same one. */
bool folder_open(struct sweep *sweep, struct error *error);
/* Sets `path` to that of a file in the folder, and returns its text. */
const char *folder_path(const struct sweep *sweep, const char *name, const char *suffix,
                        struct buffer *path);

/* merge.c. Writes the CSV files, in which a run that has no part counts as failed. */
bool merge_parts(const struct sweep *sweep, struct error *error);

/* summary.c */
void summary_write(const struct sweep *sweep, FILE *to);

/* effects.c. effects_choose picks the columns whose main effects are drawn at the end. */
bool effects_choose(struct sweep *sweep, struct error *error);
void effects_draw(const struct sweep *sweep, FILE *to);

/* notices.c. Reports what did not happen in the finished runs of this shard. */
void notices_report(const struct sweep *sweep);

/* shell.c. Appends the command as typed, without --jobs, --shard and --commands but with `more`. */
void shell_command(const struct options *options, const char *more, struct buffer *line);

struct pool_count {
    int64_t missing, missing_blocks; /* Of this shard, before the pool starts. */
    int64_t made, failed;
};

/* pool.c. Makes the shard's missing runs in processes of their own, and reports each that fails. It
 * returns early on a signal. */
bool pool_run(const struct sweep *sweep, struct pool_count *count, struct error *error);

#endif
