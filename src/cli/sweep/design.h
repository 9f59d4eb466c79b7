/* Which runs a sweep makes: every combination of its factors, with each seed. */
#ifndef CLI_SWEEP_DESIGN_H
#define CLI_SWEEP_DESIGN_H

#include "engine/scenario.h"

enum { SWEEP_MAX_RUNS = 1000000, SWEEP_MAX_KEYS = 256 };

/* A key that varies. The columns of a plan are one factor, and change together. */
struct varied {
    struct setting setting; /* With no `param`, it is the seed. */
    bool starts_factor;
    struct buffer texts; /* Each value as the program writes it, with a NUL. */
    size_t *starts, count, capacity;
};

struct seed_range {
    int64_t first, last;
};

/* Set the model and its parameters, and zero the rest. Runs and combinations count from 0. */
struct design {
    const struct model *model;
    const void *params;
    void *scratch; /* A copy of the parameters, in which values are tried. */
    struct varied *keys;
    size_t key_count;
    struct seed_range *seeds;
    size_t range_count;
    int64_t seed_count, run_count;
};

bool design_knows_key(const struct design *design, const char *key);
bool design_add_key(struct design *design, const char *key, bool starts_factor,
                    struct error *error);
/* Checks a value of one key and appends it. With NULL, it takes the value in `params`. */
bool design_add_value(struct design *design, size_t key, const char *text, struct error *error);

/* These read what follows --vary and --seeds. */
bool design_vary(struct design *design, const char *text, struct error *error);
bool design_seeds(struct design *design, const char *text, struct error *error);
/* Counts the runs. */
bool design_complete(struct design *design, struct error *error);
void design_free(struct design *design);

const char *design_value(const struct design *design, int64_t run, size_t key);
/* False if the design leaves the seed to the world. */
bool design_seed(const struct design *design, int64_t run, uint64_t *seed);

#endif
