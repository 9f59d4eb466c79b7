#include "models/planet/genetics/genome.h"

#include <stdio.h>
#include <string.h>

/* An epistatic gene is fully expressed while the gene that masks it is below MASK_FROM, and not
 * at all once that is above MASK_TO. */
#define MASK_FROM 0.4
#define MASK_TO 0.75

uint16_t allele_of(double value)
{
    value = fabs(value);
    return (uint16_t)(maths_clamp(value > 1 ? 2 - value : value, 0, 1) * ALLELE_MAX + 0.5);
}

void allele_name(size_t allele, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s_%d", gene_defs[allele % GENE_COUNT].name,
             allele < GENE_COUNT ? 1 : 2);
}

void genome_express(const struct genetics_params *params, const uint16_t genome[ALLELES],
                    double values[GENE_COUNT])
{
    uint8_t masked[GENE_COUNT];
    size_t masked_count = 0;

    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        const int first = genome[gene], second = genome[GENE_COUNT + gene];
        const int higher = first > second ? first : second;
        const enum gene_pattern pattern = gene_defs[gene].pattern;
        const int twice = pattern == PATTERN_COMPLETE ? 2 * higher : first + second;

        if (!isnan(params->freeze[gene])) {
            values[gene] = params->freeze[gene];
            continue;
        }
        values[gene] = twice * (0.5 / ALLELE_MAX);
        if (pattern == PATTERN_EPISTATIC)
            masked[masked_count++] = (uint8_t)gene;
    }
    for (size_t i = 0; i < masked_count; i++) {
        const double masker = values[gene_defs[masked[i]].masked_by];

        values[masked[i]] *= maths_clamp((MASK_TO - masker) * (1 / (MASK_TO - MASK_FROM)), 0, 1);
    }
}

void genome_codominant(const struct genetics_params *params, const uint16_t genome[ALLELES],
                       enum gene gene, double values[2])
{
    const double pinned = params->freeze[gene];

    values[0] = isnan(pinned) ? allele_value(genome[gene]) : pinned;
    values[1] = isnan(pinned) ? allele_value(genome[GENE_COUNT + gene]) : pinned;
}

/* Each pair has one chiasma, which joins two of its four chromatids. So half of the gametes are
 * recombinant, and the two ends of a chromosome are as free as two chromosomes. */
static void make_gamete(uint16_t *alleles, uint32_t *markers, struct parent parent,
                        struct random *stream)
{
    /* Copies of a fixed length are fastest. Each runs past the end of its segment, and the next
     * copy overwrites the excess. */
    uint16_t from[ALLELES + LONGEST_CHROMOSOME] = { 0 }, gamete[GENE_COUNT + LONGEST_CHROMOSOME];

    memcpy(from, parent.genome, ALLELES * sizeof *from);
    for (size_t chromosome = 0; chromosome < CHROMOSOMES; chromosome++) {
        const uint64_t bits = random_next(stream);
        const size_t start = chromosome_start[chromosome], end = chromosome_start[chromosome + 1];
        const size_t chiasma = start + (((bits >> 32) * (end - start)) >> 32);
        const size_t before = bits & 1, after = (bits >> 1) & 1;

        markers[chromosome] = parent.markers[before * CHROMOSOMES + chromosome];
        memcpy(&gamete[start], &from[before * GENE_COUNT + start],
               LONGEST_CHROMOSOME * sizeof *from);
        memcpy(&gamete[chiasma], &from[after * GENE_COUNT + chiasma],
               LONGEST_CHROMOSOME * sizeof *from);
    }
    memcpy(alleles, gamete, GENE_COUNT * sizeof *alleles);
}

void genome_cross(struct genotype *child, struct parent mother, struct parent father,
                  struct random *stream)
{
    make_gamete(child->genome, child->markers, mother, stream);
    make_gamete(child->genome + GENE_COUNT, child->markers + CHROMOSOMES, father, stream);
    memset(child->mutated, 0, sizeof child->mutated);
}

void genome_clone(struct genotype *child, struct parent mother)
{
    memcpy(child->genome, mother.genome, sizeof child->genome);
    memcpy(child->markers, mother.markers, sizeof child->markers);
    memset(child->mutated, 0, sizeof child->mutated);
}

/* A mask whose every bit is set with some chance. Each bit compares a random binary fraction with
 * the chance, digit by digit, so about eight draws settle all 64. */
static uint64_t draw_mask(struct random *stream, double chance)
{
    uint64_t below = 0, unsettled = UINT64_MAX;

    if (chance >= 1)
        return unsettled;
    for (uint64_t digits = (uint64_t)(chance * 0x1p63) << 1; digits && unsettled; digits <<= 1) {
        const uint64_t bits = random_next(stream), digit = 0 - (digits >> 63);

        below |= unsettled & ~bits & digit;
        unsettled &= ~(bits ^ digit);
    }
    return below;
}

void genome_mutate(struct genotype *child, const struct genetics_params *params,
                   struct random *stream)
{
    /* The markers have a stream of their own, so that their rate changes nothing else. */
    struct random neutral = { random_next(stream) };
    uint64_t renewed = draw_mask(&neutral, params->mutation_rate * params->marker_rate);

    for (renewed &= (1U << MARKERS) - 1; renewed; renewed &= renewed - 1)
        child->markers[__builtin_ctzll(renewed)] = (uint32_t)(random_next(&neutral) >> 32);

    for (size_t first = 0; first < ALLELES; first += 64) {
        for (uint64_t hits = draw_mask(stream, params->mutation_rate); hits; hits &= hits - 1) {
            const size_t allele = first + (size_t)__builtin_ctzll(hits);

            if (allele >= ALLELES)
                break;
            if (random_chance(stream, params->mutation_fresh))
                child->genome[allele] = allele_of(random_uniform(stream));
            else
                child->genome[allele] = allele_of(allele_value(child->genome[allele]) +
                                                  params->mutation_step * random_normal(stream));
            child->mutated[allele / 8] |= (uint8_t)(1U << (allele % 8));
        }
    }
}

void organisms_inherit(struct organisms *life, size_t row, const struct genotype *genotype)
{
    memcpy(life->genome[row], genotype->genome, sizeof genotype->genome);
    memcpy(life->markers[row], genotype->markers, sizeof genotype->markers);
    memcpy(life->mutated[row], genotype->mutated, sizeof genotype->mutated);
}

double genome_heterozygosity(const uint32_t markers[MARKERS])
{
    int unlike = 0;

    for (size_t marker = 0; marker < CHROMOSOMES; marker++)
        unlike += markers[marker] != markers[CHROMOSOMES + marker];
    return (double)unlike / CHROMOSOMES;
}
