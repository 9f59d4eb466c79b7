/*
 * Neutral markers. An allele is a random label, and each mutation draws a new one. Marker m lies on
 * chromosome m modulo CHROMOSOMES, so the first eight are at the starts of the chromosomes, and the
 * rest are evenly spaced after them. Those eight have the same alleles whatever the count, and no
 * function here takes a number of draws that depends on it from a stream that the rules use.
 *
 * An organism has `count` markers, and copy c of marker m is its element c x count + m.
 */
#ifndef MODELS_PLANET_GENETICS_MARKERS_H
#define MODELS_PLANET_GENETICS_MARKERS_H

#include "base/random.h"
#include "engine/genetics/markers.h"
#include "models/planet/genetics/genes.h"

enum { MAX_MARKERS = 1000 };

/* Half of the gametes have one crossover on a chromosome, and the others have none. */
#define CHROMOSOME_CENTIMORGANS 50.0

/* How a gamete's chromosome is made from the two copies of its parent. */
struct crossover {
    uint32_t place;       /* Along the chromosome, out of 2^32. */
    size_t before, after; /* The copy that is taken on each side of that place. */
};

struct locus marker_locus(size_t marker, size_t count);
/* Gives every copy of every marker an allele of its own. */
void markers_draw(uint32_t *markers, size_t count, struct random *stream);
/* Each copy mutates with this chance. */
void markers_mutate(uint32_t *markers, size_t count, double chance, struct random *stream);
/* The share of the markers whose two alleles differ. */
double markers_heterozygosity(const uint32_t *markers, size_t count);

/* The most markers that any chromosome has. */
static inline size_t markers_on_chromosome(size_t count)
{
    return (count + CHROMOSOMES - 1) / CHROMOSOMES;
}

/* Fills in the markers of one chromosome of a gamete. */
static inline void markers_recombine(uint32_t *gamete, const uint32_t *parent, size_t count,
                                     size_t chromosome, struct crossover crossover)
{
    const size_t last_before =
        (size_t)(((uint64_t)crossover.place * markers_on_chromosome(count)) >> 32);

    for (size_t marker = chromosome; marker < count; marker += CHROMOSOMES) {
        const size_t copy =
            marker / CHROMOSOMES <= last_before ? crossover.before : crossover.after;

        gamete[marker] = parent[copy * count + marker];
    }
}

#endif
