/* A bar on standard error, when that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

struct progress {
    const char *unit;
    int64_t first, last; /* `last` is -1 where there is no end. */
    bool enabled, drawn;
    double time, rate; /* The clock and the speed when the bar was last drawn. */
    int64_t count;
};

/* `unit` is "tick" or "run". */
struct progress progress_start(const char *unit, int64_t first, int64_t last, bool quiet);
/* Draws a few times a second, however often it is called. */
void progress_show(struct progress *progress, int64_t count);
/* Call it before anything else is written to the terminal. */
void progress_erase(struct progress *progress);

#endif
