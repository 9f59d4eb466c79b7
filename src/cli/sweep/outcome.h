/* How a run ended: its row of runs.csv, after the cells that name the run. */
#ifndef CLI_SWEEP_OUTCOME_H
#define CLI_SWEEP_OUTCOME_H

#include "cli/sweep/sweep.h"

enum ending { ENDING_DONE, ENDING_STOPPED, ENDING_EXTINCT, ENDING_FAILED, ENDING_COUNT };

extern const char *const ending_names[ENDING_COUNT];

struct outcome {
    enum ending ending;
    double values[TABLE_MAX_COLUMNS]; /* Its last row of stats, with NaN for an empty cell. */
};

/* Appends the cells and a line end. `world` is NULL for a failed run. */
void outcome_write(const struct sweep *sweep, enum ending ending, const struct world *world,
                   struct buffer *csv);
/* A run that has no whole part has failed. */
void outcome_read(const struct sweep *sweep, int64_t run, struct outcome *outcome);

#endif
