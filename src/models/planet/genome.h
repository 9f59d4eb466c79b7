/* Diploid genomes: expression, meiosis, mutation, and who can breed with whom. */
#ifndef MODELS_PLANET_GENOME_H
#define MODELS_PLANET_GENOME_H

#include <stdlib.h>

#include "base/random.h"
#include "engine/organism.h"
#include "models/planet/genes.h"
#include "models/planet/params.h"

/* Copy c of gene g is allele c x GENE_COUNT + g, and copy c of chromosome k's marker is
 * c x CHROMOSOMES + k. Copy 0 came from the mother. */
enum {
    ALLELES = 2 * GENE_COUNT,
    MARKERS = 2 * CHROMOSOMES,
    MUTATED_BYTES = (ALLELES + 7) / 8,
    ALLELE_MAX = UINT16_MAX,
    GENES_PADDED = 96, /* A whole number of vectors. */
};

_Static_assert((int)GENES_PADDED >= (int)GENE_COUNT, "raise GENES_PADDED to hold every gene");
_Static_assert(GENE_COUNT <= UINT8_MAX, "genome_express lists genes in bytes");
_Static_assert(MARKERS < 32, "genome_mutate draws the markers' mutations as one 32-bit mask");

#define KINSHIP_STEPS 255.0
/* Kin may differ this many times as much as mates. */
#define KIN_SLACK 1.5

/* All that decides who can breed with whom, in 255ths. It follows from the genome. */
struct kinship {
    uint8_t means[GENES_PADDED]; /* Of each gene's two alleles. */
    uint8_t meat, fruit, rot;    /* The leaning of its digestion to each. */
    uint8_t size, choosiness, signature[3];
    bool rooted;
};

/* The first member, named `life`, of the plants and of the animals. */
struct organisms {
    struct population all;
    uint16_t (*genome)[ALLELES];
    uint32_t (*markers)[MARKERS];
    uint8_t (*mutated)[MUTATED_BYTES]; /* A bit for each allele that is new in this organism. */
    uint32_t *label;                   /* The observer's own. A newborn takes its mother's. */
    struct kinship *kinship;
};

/* One organism's inheritance, apart from any store. */
struct heritage {
    uint16_t genome[ALLELES];
    uint32_t markers[MARKERS];
    uint8_t mutated[MUTATED_BYTES];
};

struct parent {
    const uint16_t *genome;
    const uint32_t *markers;
};

static inline double allele_value(uint16_t allele)
{
    return allele * (1.0 / ALLELE_MAX);
}

static inline double gene_to_celsius(double best_temperature)
{
    return 55 * best_temperature - 15;
}

static inline double gene_from_celsius(double celsius)
{
    return maths_clamp((celsius + 15) / 55, 0, 1);
}

/* How far a temperature lies above the nearer of two codominant optima. */
static inline double gene_warmer_by(const float best[2], double celsius)
{
    const double first = celsius - best[0], second = celsius - best[1];

    return fabs(first) < fabs(second) ? first : second;
}

/* A value beyond 0 or 1 is reflected. */
uint16_t allele_of(double value);
/* "size_1" for the mother's copy, and "size_2" for the father's. */
void allele_name(size_t allele, char name[NAME_SIZE]);

static inline bool allele_is_new(const uint8_t mutated[MUTATED_BYTES], size_t allele)
{
    return (mutated[allele / 8] >> (allele % 8)) & 1;
}

/* Each gene's expressed value, from 0 to 1. A frozen gene has its pinned value. */
void genome_express(const struct planet_params *params, const uint16_t genome[ALLELES],
                    double values[GENE_COUNT]);
/* The two values with which a codominant gene acts. */
void genome_both(const struct planet_params *params, const uint16_t genome[ALLELES], enum gene gene,
                 double values[2]);

static inline bool genome_is_rooted(const double values[GENE_COUNT])
{
    return values[GENE_PHOTOSYNTHESIS] > values[GENE_LOCOMOTION];
}

/* The share of its digestion that is given to meat. */
static inline double genome_meat_share(const double values[GENE_COUNT])
{
    const double both = values[GENE_MEAT_DIGESTION] + values[GENE_PLANT_DIGESTION];

    return both > 0 ? values[GENE_MEAT_DIGESTION] / both : 0.5;
}

/* A gamete from each parent. */
void genome_cross(struct heritage *child, struct parent mother, struct parent father,
                  struct random *stream);
void genome_clone(struct heritage *child, struct parent mother);
void genome_mutate(struct heritage *child, const struct planet_params *params,
                   struct random *stream);

static inline struct parent organisms_parent(const struct organisms *life, size_t row)
{
    return (struct parent){ life->genome[row], life->markers[row] };
}

void organisms_inherit(struct organisms *life, size_t row, const struct heritage *heritage);

void kinship_make(struct kinship *kinship, const uint16_t genome[ALLELES],
                  const double values[GENE_COUNT]);
/* The mean, over all genes, of the difference between their means of two alleles. */
double kinship_distance(const struct kinship *a, const struct kinship *b);
/* For two plants or two animals. It reads genes alone, and is the same either way round. */
bool kinship_can_breed(const struct planet_params *params, const struct kinship *a,
                       const struct kinship *b);

/* Whether two leanings to meat are near enough for kin. */
static inline bool kinship_eats_alike(const struct planet_params *params, uint8_t a, uint8_t b)
{
    return abs(a - b) * (1 / KINSHIP_STEPS) <= KIN_SLACK * params->diet_gap;
}

/* Kin do not hunt each other. */
bool kinship_is_kin(const struct planet_params *params, const struct kinship *a,
                    const struct kinship *b);

#endif
