/* A forest plot in text: a line for each estimate, with its interval on a shared axis. */
#ifndef CLI_SWEEP_FOREST_PLOT_H
#define CLI_SWEEP_FOREST_PLOT_H

#include <stdio.h>

#include "cli/sweep/statistics.h"

struct forest_row {
    const char *label;
    struct estimate value, difference; /* A NaN mean is not shown. */
};

/* Fits the stream's terminal, if it is one, and uses ASCII unless the locale is UTF-8. */
void forest_plot(FILE *to, const char *title, const struct forest_row *rows, size_t count);

#endif
