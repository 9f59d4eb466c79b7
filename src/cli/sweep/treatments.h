/* A sweep's treatments: named sets of interventions, each compared with an untreated control. */
#ifndef CLI_SWEEP_TREATMENTS_H
#define CLI_SWEEP_TREATMENTS_H

#include "engine/scenario.h"

/* The control is the first, and counts towards the limit. A set of them fits in a uint64_t. */
enum { CONTROL = 0, MAX_TREATMENTS = 64 };

struct treatment {
    char name[NAME_SIZE];
    struct scenario *additions; /* Its interventions and genomes. NULL for the control. */
};

struct treatments {
    struct treatment list[MAX_TREATMENTS];
    size_t count;
};

/* Reads each NAME=TICK ACTION of --treatment, for runs of `scenario` from `first_tick` to
 * `last_tick`. Free the treatments even on failure. */
bool treatments_read(struct treatments *treatments, const char *const *texts, size_t text_count,
                     const struct scenario *scenario, int64_t first_tick, int64_t last_tick,
                     struct error *error);
/* Checks each treatment against one combination of parameters. */
bool treatments_check(const struct treatments *treatments, const struct scenario *scenario,
                      struct error *error);
void treatments_free(struct treatments *treatments);

static inline uint64_t treatment_bit(size_t treatment)
{
    return UINT64_C(1) << treatment;
}

/* Up to this tick, a treated run is the same as its control. */
static inline int64_t treatment_first_tick(const struct treatment *treatment)
{
    return treatment->additions->interventions[0].tick;
}

#endif
