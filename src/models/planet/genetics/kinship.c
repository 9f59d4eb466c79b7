#include "models/planet/genetics/kinship.h"

#include <string.h>

/* The greatest difference in signature_1 that two mates accept if neither is choosy, and what the
 * choosiness of each takes off that at most. The other two notes may differ twice as much. */
#define SCENT_TOLERANCE 0.25
#define CHOOSINESS_NARROWS 0.1

static uint8_t in_steps(double value)
{
    return (uint8_t)(value * KINSHIP_STEPS + 0.5);
}

void kinship_make(struct kinship *kinship, const uint16_t genome[ALLELES],
                  const double values[GENE_COUNT])
{
    const double meat = genome_meat_share(values);

    memset(kinship->means, 0, sizeof kinship->means);
    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        kinship->means[gene] = (uint8_t)((genome[gene] + genome[GENE_COUNT + gene]) >> 9);
    kinship->meat = in_steps(meat);
    kinship->fruit = in_steps((1 - meat) * values[GENE_FRUIT_DIGESTION]);
    kinship->rot = in_steps(meat * values[GENE_CARRION_TOLERANCE]);
    kinship->size = in_steps(values[GENE_SIZE]);
    kinship->choosiness = in_steps(values[GENE_CHOOSINESS]);
    for (size_t note = 0; note < COUNT_OF(kinship->signature); note++)
        kinship->signature[note] = in_steps(values[GENE_SIGNATURE_1 + note]);
    kinship->rooted = genome_is_rooted(values);
}

double kinship_distance(const struct kinship *a, const struct kinship *b)
{
    int sum = 0;

    for (size_t gene = 0; gene < GENES_PADDED; gene++)
        sum += abs(a->means[gene] - b->means[gene]);
    return sum * (1 / (KINSHIP_STEPS * GENE_COUNT));
}

static double gap(uint8_t a, uint8_t b)
{
    return abs(a - b) * (1 / KINSHIP_STEPS);
}

static bool scents_agree(const struct kinship *a, const struct kinship *b)
{
    const double limit =
        SCENT_TOLERANCE - (a->choosiness + b->choosiness) * (CHOOSINESS_NARROWS / KINSHIP_STEPS);

    return gap(a->signature[0], b->signature[0]) < limit &&
           gap(a->signature[1], b->signature[1]) < 2 * limit &&
           gap(a->signature[2], b->signature[2]) < 2 * limit;
}

bool kinship_can_breed(const struct genetics_params *params, const struct kinship *a,
                       const struct kinship *b)
{
    if (a->rooted || b->rooted)
        return a->rooted == b->rooted && kinship_distance(a, b) <= params->plant_distance;
    return gap(a->meat, b->meat) <= params->diet_gap &&
           gap(a->fruit, b->fruit) <= params->diet_gap && gap(a->rot, b->rot) <= params->diet_gap &&
           gap(a->size, b->size) <= params->size_gap && scents_agree(a, b) &&
           kinship_distance(a, b) <= params->breeding_distance;
}

bool kinship_is_kin(const struct genetics_params *params, const struct kinship *a,
                    const struct kinship *b)
{
    return kinship_eats_alike(params, a->meat, b->meat) &&
           kinship_distance(a, b) <= KIN_SLACK * params->breeding_distance;
}
