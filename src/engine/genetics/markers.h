/* What a diploid model tells the engine about its neutral markers. */
#ifndef ENGINE_GENETICS_MARKERS_H
#define ENGINE_GENETICS_MARKERS_H

#include "engine/organism.h"

struct model;

/* A place on the genetic map. */
struct locus {
    size_t chromosome; /* From 0. */
    double centimorgans;
};

struct markers_def {
    size_t (*count)(const void *params); /* At least 1. */
    /* On one chromosome, markers lie in the order of their numbers. */
    struct locus (*locus)(size_t marker, size_t count);
    /* The mother's copy of every marker, and then the father's. An allele is any number. */
    const uint32_t *(*alleles)(const struct world *world, struct organism organism);
    size_t chromosome_count;
    double centimorgans; /* The length of a chromosome. */
};

/* Refuses a table or export that is made from markers, if the model has none. */
bool markers_check_request(const struct model *model, const char *what, struct error *error);

#endif
