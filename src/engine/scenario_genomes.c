/* The genomes that a scenario carries for its releases. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/scenario.h"

const struct named_genome *scenario_find_genome(const struct scenario *scenario, const char *file)
{
    for (size_t i = 0; i < scenario->genome_count; i++)
        if (strcmp(scenario->genomes[i].file, file) == 0)
            return &scenario->genomes[i];
    return NULL;
}

void named_genome_free(struct named_genome *genome)
{
    free(genome->file);
    free(genome->values);
    free(genome->markers);
}

void scenario_add_genomes(struct scenario *scenario, const char *file,
                          const struct named_genome *genomes)
{
    const struct named_genome *known = scenario_find_genome(scenario, file);
    const size_t at = known ? (size_t)(known - scenario->genomes) : scenario->genome_count;
    const size_t alleles = genomes->count * 2 * genomes->marker_count;
    struct named_genome copy = *genomes;

    copy.file = memory_copy_text(file);
    copy.values = memory_copy(genomes->values, genomes->count * scenario->model->genome.table.size);
    copy.markers = alleles > 0 ? memory_copy(genomes->markers, alleles * sizeof(uint32_t)) : NULL;
    if (known)
        named_genome_free(&scenario->genomes[at]);
    else
        scenario->genomes = memory_resize(scenario->genomes, ++scenario->genome_count, sizeof copy);
    scenario->genomes[at] = copy;
}

void scenario_add_genome(struct scenario *scenario, const char *file, const char *name,
                         const void *values)
{
    struct named_genome one = { .count = 1,
                                .values = memory_copy(values, scenario->model->genome.table.size) };

    text_copy_printable(one.name, sizeof one.name, name);
    scenario_add_genomes(scenario, file, &one);
    named_genome_free(&one);
}
