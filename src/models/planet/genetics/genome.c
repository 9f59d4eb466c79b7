#include "models/planet/genetics/genome.h"

#include <stdio.h>
#include <string.h>

/* An epistatic gene is fully expressed while the gene that masks it is below MASK_FROM, and not
 * at all once that is above MASK_TO. */
#define MASK_FROM 0.4
#define MASK_TO 0.75
/* The standard deviation of the difference between two random bytes, which serves as noise. */
#define TWO_BYTE_DEVIATION 104.5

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

void genome_add_noise(const struct genetics_params *params, uint32_t development,
                      double values[GENE_COUNT])
{
    struct random stream = { random_mix(development) };
    const double scale = params->noise / TWO_BYTE_DEVIATION;
    uint64_t bits = 0;

    for (size_t gene = 0; development != 0 && gene < GENE_COUNT; gene++, bits >>= 16) {
        if (gene % 4 == 0)
            bits = random_next(&stream);
        const int difference = (int)(bits & 0xff) - (int)(bits >> 8 & 0xff);

        if (isnan(params->freeze[gene]))
            values[gene] = maths_clamp(values[gene] + scale * difference, 0, 1);
    }
}

void genome_codominant(const struct genetics_params *params, const uint16_t genome[ALLELES],
                       const double body[GENE_COUNT], enum gene gene, double values[2])
{
    const double apart = allele_value(genome[gene]) - allele_value(genome[GENE_COUNT + gene]);
    const double half = isnan(params->freeze[gene]) ? apart / 2 : 0;

    values[0] = body[gene] + half;
    values[1] = body[gene] - half;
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
        const struct crossover crossover = { (uint32_t)(bits >> 32), bits & 1, (bits >> 1) & 1 };
        const size_t chiasma = start + (((uint64_t)crossover.place * (end - start)) >> 32);

        markers_recombine(markers, parent.markers, parent.marker_count, chromosome, crossover);
        memcpy(&gamete[start], &from[crossover.before * GENE_COUNT + start],
               LONGEST_CHROMOSOME * sizeof *from);
        memcpy(&gamete[chiasma], &from[crossover.after * GENE_COUNT + chiasma],
               LONGEST_CHROMOSOME * sizeof *from);
    }
    memcpy(alleles, gamete, GENE_COUNT * sizeof *alleles);
}

void genome_cross(struct genotype *child, struct parent mother, struct parent father,
                  struct random *stream)
{
    make_gamete(child->genome, child->markers, mother, stream);
    make_gamete(child->genome + GENE_COUNT, child->markers + mother.marker_count, father, stream);
    memset(child->mutated, 0, sizeof child->mutated);
    child->development = 0;
}

void genome_clone(struct genotype *child, struct parent mother)
{
    memcpy(child->genome, mother.genome, sizeof child->genome);
    memcpy(child->markers, mother.markers, 2 * mother.marker_count * sizeof *child->markers);
    memset(child->mutated, 0, sizeof child->mutated);
    child->development = 0;
}

void genome_mutate(struct genotype *child, const struct genetics_params *params,
                   struct random *stream)
{
    markers_mutate(child->markers, (size_t)params->marker_count,
                   params->mutation_rate * params->marker_rate, stream);
    for (size_t first = 0; first < ALLELES; first += 64) {
        for (uint64_t hits = random_mask(stream, params->mutation_rate); hits; hits &= hits - 1) {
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
    memcpy(organisms_markers(life, row), genotype->markers,
           2 * organisms_marker_count(life) * sizeof *life->markers);
    memcpy(life->mutated[row], genotype->mutated, sizeof genotype->mutated);
    life->development[row] = genotype->development;
}

void organisms_body_values(const struct genetics_params *params, const struct organisms *life,
                           size_t row, double values[GENE_COUNT])
{
    genome_express(params, life->genome[row], values);
    genome_add_noise(params, life->development[row], values);
}
