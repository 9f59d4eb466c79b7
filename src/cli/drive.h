/* Runs a world to its end with no screen. `run` and `export` share it. */
#ifndef CLI_DRIVE_H
#define CLI_DRIVE_H

#include "cli/options.h"
#include "cli/progress.h"
#include "io/export/film.h"

/* Set `options`, and zero the rest. */
struct drive {
    struct options *options;
    struct runner *runner;
    struct exporter *exporter; /* Optional: it follows every tick. */
    struct film *film;         /* So does this. */
    struct buffer
        output; /* Bytes for standard output. The progress bar is erased before they are sent. */
    enum run_state output_state; /* Once it is not RUN_GOING, nothing more is sent. */
    struct error output_error;
    struct progress progress;
    struct profile profile;
};

bool drive_open(struct drive *drive, struct error *error);
/* Returns the state that it ended in, which is RUN_GOING if a signal stopped it. */
enum run_state drive_to_end(struct drive *drive, struct error *error);
/* Says how the run ended, frees all, and returns the exit status. */
int drive_close(struct drive *drive, enum run_state state, const struct error *error);

#endif
