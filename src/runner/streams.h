/* The tables of a run. Each tick's rows are written once, however often it is replayed. */
#ifndef RUNNER_STREAMS_H
#define RUNNER_STREAMS_H

#include "runner/output.h"
#include "runner/runner.h"

struct stream {
    struct table_writer *writer;
    enum table_kind kind;
    int64_t every;
    int64_t written_tick; /* Of a sampled table's latest rows. */
    int64_t serial;       /* Of the next occurrence to write. */
    struct buffer header;
    struct buffer *rows; /* The plan's sink, or the output's buffer. */
    struct output output;
};

struct streams {
    struct stream *list, *end;
    int64_t reached; /* The latest tick that has been seen. */
    int64_t due;     /* No table has rows before this tick. */
    bool started, started_a_file, closed;
};

/* Checks the tables' names and queries, and touches no file. */
bool streams_plan(struct streams *streams, const struct run_plan *plan, const struct model *model,
                  struct error *error);
/* Opens the files and writes the headers and first rows. `marks` holds what streams_mark wrote, if
 * the run is continued. A world that was `loaded` has had its first rows already. */
bool streams_start(struct streams *streams, const struct run_plan *plan, const struct world *world,
                   bool loaded, const struct cursor *marks, struct error *error);
void streams_free(struct streams *streams);

/* Follows the tick after `reached`. */
void streams_advance(struct streams *streams, const struct world *world);
/* Follows a jump, or a tick that has been seen before. */
void streams_skip_occurrences(struct streams *streams, const struct world *world);
/* Follows an intervention between ticks. */
void streams_take_occurrences(struct streams *streams, const struct world *world);
/* The rows of a run's last tick. */
void streams_end(struct streams *streams, const struct world *world);

bool streams_flush(struct streams *streams, struct error *error);
/* Flushes and syncs the files, and appends records of how far each has got. */
bool streams_mark(struct streams *streams, struct buffer *records, struct error *error);

#endif
