/* The alleles that some organisms carry, at one marker after another. */
#ifndef ENGINE_GENETICS_SITE_H
#define ENGINE_GENETICS_SITE_H

#include "engine/organism.h"

/* Alleles are numbered from 0 in the order in which they are met. */
struct site {
    size_t organism_count, allele_count;
    uint32_t (*genotypes)[2]; /* Of each organism, as the numbers of its alleles. */
    uint32_t *labels;         /* Of each allele: what the model calls it. */
    uint32_t *copies;         /* Of each allele. */

    const uint32_t **markers; /* Of each organism. */
    size_t marker_count;
    uint32_t *slots; /* A hash table of labels, which holds alleles' numbers plus 1. */
    size_t slot_count;
};

/* The site is good until the world next changes. */
void site_open(struct site *site, const struct world *world, const struct organism *organisms,
               size_t count);
void site_read(struct site *site, size_t marker);
void site_close(struct site *site);

/* Sorts by species, and then by id. */
void organisms_sort_by_species(struct organism *organisms, size_t count);
/* In such a list, the place after the last one that has the species of the one at `first`. */
size_t organisms_end_of_species(const struct organism *organisms, size_t count, size_t first);

#endif
