/*
 * Fst between pairs of groups, by the estimator of Weir and Cockerham (1984, Evolution 38:1358).
 * Its components of variance are summed over all alleles and markers before they are divided.
 */
#ifndef ENGINE_GENETICS_FST_H
#define ENGINE_GENETICS_FST_H

#include "engine/organism.h"

/* Whole-number sums over the markers, which do not depend on the order of the organisms. */
struct fst_sums {
    size_t marker_count;
    const size_t *sizes;    /* Of each group. */
    int64_t *heterozygotes; /* In each group. */
    /* For groups a >= b, at a (a + 1) / 2 + b: the sum over alleles of copies in a x copies in b.
     */
    int64_t *products;
};

/* The organisms are listed group after group, and `sizes` must outlive the sums. Only the first
 * `most_markers` markers are read. */
void fst_sum(struct fst_sums *sums, const struct world *world, const struct organism *organisms,
             const size_t *sizes, size_t group_count, size_t most_markers);
/* For groups a < b. NaN if one is empty, if each has one member, or if no marker varies. It can be
 * a little below 0. */
double fst_between(const struct fst_sums *sums, size_t a, size_t b);
void fst_free(struct fst_sums *sums);

#endif
