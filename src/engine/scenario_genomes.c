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

void scenario_add_genome(struct scenario *scenario, const char *file, const char *name,
                         const void *values)
{
    const struct named_genome *known = scenario_find_genome(scenario, file);
    const size_t at = known ? (size_t)(known - scenario->genomes) : scenario->genome_count;
    struct named_genome genome = { .file = memory_copy_text(file),
                                   .values =
                                       memory_copy(values, scenario->model->genome.table.size) };

    text_copy_printable(genome.name, sizeof genome.name, name);
    if (known) {
        free(known->file);
        free(known->values);
    } else {
        scenario->genomes =
            memory_resize(scenario->genomes, ++scenario->genome_count, sizeof genome);
    }
    scenario->genomes[at] = genome;
}
