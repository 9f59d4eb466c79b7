/* Whether the genes of two organisms let them breed, and what stands in the way if not. */
#ifndef ENGINE_GENETICS_MATING_H
#define ENGINE_GENETICS_MATING_H

#include "engine/organism.h"

enum { MATING_TYPE_SIZE = 128, MAX_BARRIERS = 12 };

/* All that decides with whom an organism can breed, in the model's own form. It has no pointers,
 * so it outlives the organism. */
struct mating_type {
    uint8_t bytes[MATING_TYPE_SIZE];
};

/* A reproductive barrier: one way in which mates may differ only so much. */
struct barrier {
    const char *name; /* Static text that follows "differ in". */
    double gap, limit;
    bool blocks;
};

/* A model without sex leaves this zeroed. */
struct mating_def {
    void (*read)(const struct world *world, struct organism organism, struct mating_type *type);
    /* Applies the rule by which the model breeds, and lists every barrier that it tests. The list
     * depends only on the populations of the two. They can breed if no barrier blocks. */
    size_t (*barriers)(const struct world *world, const struct mating_type *a,
                       const struct mating_type *b, struct barrier barriers[MAX_BARRIERS]);
};

#endif
