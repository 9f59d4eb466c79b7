/* Means and their confidence intervals, with the same bits on every machine. */
#ifndef CLI_SWEEP_STATISTICS_H
#define CLI_SWEEP_STATISTICS_H

#include <stdint.h>

/* Zeroed is empty. */
struct sample {
    int64_t count;
    double mean, squared_deviations;
};

/* A NaN is a missing value, and is not counted. */
void sample_add(struct sample *sample, double value);

/* `margin` is half the width of Student's 95% interval. What too few values leave undefined is NaN.
 */
struct estimate {
    double mean, sd, margin;
};

struct estimate sample_estimate(const struct sample *sample);

#endif
