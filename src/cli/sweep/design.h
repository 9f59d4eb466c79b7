/*
 * Which runs a sweep makes: every combination of its factors, with each seed and each treatment.
 * The runs of one combination and one seed, which differ only in their treatment, are a block.
 */
#ifndef CLI_SWEEP_DESIGN_H
#define CLI_SWEEP_DESIGN_H

#include "engine/scenario.h"

enum { SWEEP_MAX_RUNS = 1000000, SWEEP_MAX_KEYS = 256 };

/* A key that varies. The columns of a plan are one factor, and so are all the sampled keys. */
struct varied {
    struct setting setting; /* With no `param`, it is the seed. */
    size_t factor;          /* The first key of its factor, with which it changes. */
    int64_t stride;         /* How many combinations in a row have the same value of it. */
    bool sampled;           /* Its values are drawn from `low` to `high`. */
    double low, high;
    struct buffer texts; /* Each value as the program writes it, with a NUL. */
    size_t *starts, count, capacity;
};

struct seed_range {
    int64_t first, last;
};

/* Set the model and its parameters, and zero the rest. Runs and blocks count from 0. */
struct design {
    const struct model *model;
    const void *params;
    void *scratch; /* A copy of the parameters, in which values are tried. */
    struct varied *keys;
    size_t key_count;
    struct seed_range *seeds;
    size_t range_count;
    int64_t seed_count, treatment_count, block_count, run_count;
};

bool design_knows_key(const struct design *design, const char *key);
bool design_add_key(struct design *design, const char *key, size_t factor, struct error *error);
/* Checks a value of one key and appends it. With NULL, it takes the value in `params`. */
bool design_add_value(struct design *design, size_t key, const char *text, struct error *error);

/* These read what follows --vary and --seeds. */
bool design_vary(struct design *design, const char *text, struct error *error);
bool design_seeds(struct design *design, const char *text, struct error *error);
/* Gives the sampled keys the values of a Latin hypercube. `draws` is 0 without --draws. */
bool design_draw(struct design *design, size_t draws, uint64_t seed, struct error *error);
/* Counts the runs. `treatments` includes the control. */
bool design_complete(struct design *design, size_t treatments, struct error *error);
void design_free(struct design *design);

static inline int64_t design_run(const struct design *design, int64_t block, size_t treatment)
{
    return block * design->treatment_count + (int64_t)treatment;
}

static inline int64_t design_block(const struct design *design, int64_t run)
{
    return run / design->treatment_count;
}

static inline size_t design_treatment(const struct design *design, int64_t run)
{
    return (size_t)(run % design->treatment_count);
}

/* Which of a key's values a run has, as an index and as text. */
size_t design_place(const struct design *design, int64_t run, size_t key);
const char *design_value(const struct design *design, int64_t run, size_t key);
/* False if the design leaves the seed to the world. */
bool design_seed(const struct design *design, int64_t run, uint64_t *seed);

#endif
