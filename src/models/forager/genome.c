/* The one gene, size: how it is inherited, read and edited. */
#include "models/forager/forager.h"

/* clang-format off */
const struct param forager_genome_params[] = {
    { .name = "size", WHOLE(struct forager_genome, size), .min = FORAGER_MIN_SIZE, .max = FORAGER_MAX_SIZE,
      .initial = FORAGER_DEFAULT_SIZE, .help = "Larger creatures reach farther and move slower" },
};

const struct field forager_trait_fields[] = {
    { .name = "size", .type = FIELD_REAL, .unit = "gene from 1 to 100", .help = "Larger creatures reach farther and move slower" },
};
/* clang-format on */

uint8_t forager_inherit(const struct forager_params *params, uint8_t size, struct random *stream)
{
    if (!params->heritable_size || !random_chance(stream, params->mutation_rate))
        return size;
    /* A mutation is as likely to raise the size as to lower it. */
    const int64_t change =
        random_chance(stream, 0.5) ? params->mutation_step : -params->mutation_step;
    return (uint8_t)maths_clamp((double)(size + change), FORAGER_MIN_SIZE, FORAGER_MAX_SIZE);
}

const char *forager_why_gene_inert(const void *values, const void *genome,
                                   const struct setting *gene)
{
    const struct forager_params *params = values;

    (void)genome;
    (void)gene;
    return params->heritable_size ? NULL : "creature.heritable_size is false";
}

void forager_read_genome(const struct world *world, struct organism organism, void *genome)
{
    const struct forager *forager = world->state;

    ((struct forager_genome *)genome)->size = forager->creatures.size[organism.row];
}

void forager_write_genome(struct world *world, struct organism organism, const void *genome)
{
    struct forager *forager = world->state;

    forager->creatures.size[organism.row] = (uint8_t)((const struct forager_genome *)genome)->size;
}

void forager_trait_values(const struct world *world, struct organism organism, double *values)
{
    values[0] = ((const struct forager *)world->state)->creatures.size[organism.row];
}

void forager_trait_range(const struct world *world, size_t trait, double *low, double *high)
{
    (void)world;
    *low = forager_genome_params[trait].min;
    *high = forager_genome_params[trait].max;
}
