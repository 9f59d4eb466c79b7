/*
 * A sweep. Each run leaves one file in the folder, whole or not at all, whoever makes it; the CSV
 * files are those put together in order. So they do not depend on jobs, shards or crashes.
 */
#ifndef CLI_SWEEP_SWEEP_H
#define CLI_SWEEP_SWEEP_H

#include "cli/options.h"
#include "cli/sweep/design.h"

/* A run's outputs are the plan's tables, then its row of runs.csv, and its notices, one a line. */
enum { MAX_OUTPUTS = MAX_STREAMS + 2, OUTPUT_NOTICES = MAX_OUTPUTS };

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
    int64_t shard, shard_count; /* From 0. */
    uint64_t fingerprint;       /* Of all that decides the results. */
};

/* setup.c. Free the sweep even if opening fails. */
bool sweep_open(struct sweep *sweep, const struct options *options, struct error *error);
/* Checks every combination, without making a world. */
bool sweep_check_runs(const struct sweep *sweep, struct error *error);
void sweep_free(struct sweep *sweep);
/* "runs", or a table's name. */
const char *sweep_output_name(const struct sweep *sweep, size_t output);
/* Appends the cells that lead a run's rows, or words that name it in a message. */
void sweep_lead(const struct sweep *sweep, int64_t run, struct buffer *csv);
void sweep_describe_run(const struct sweep *sweep, int64_t run, struct buffer *text);

/* folder.c. Makes the folder and records the sweep there, or checks that it is the same one. */
bool folder_open(struct sweep *sweep, struct error *error);
/* Sets `path` to that of a file in the folder, and returns its text. */
const char *folder_path(const struct sweep *sweep, const char *name, const char *suffix,
                        struct buffer *path);

/* merge.c. Writes the CSV files, in which a run that has no part counts as failed. */
bool merge_parts(const struct sweep *sweep, struct error *error);

/* notices.c. Reports what did not happen in the finished runs of this shard. */
void notices_report(const struct sweep *sweep);

/* shell.c. Appends the command as typed, without --jobs, --shard and --commands but with `more`. */
void shell_command(const struct options *options, const char *more, struct buffer *line);

/* job.c. Makes one run and its part. It gives up when a signal comes, or `parent` has gone. */
bool job_run(const struct sweep *sweep, int64_t run, long parent, struct error *error);

struct pool_count {
    int64_t made, failed;
};

/* pool.c. Makes the `missing` runs of the shard in processes of their own, and reports each that
 * fails. It returns early on a signal. */
bool pool_run(const struct sweep *sweep, int64_t missing, struct pool_count *count,
              struct error *error);

#endif
