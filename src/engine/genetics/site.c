#include "engine/genetics/site.h"

#include <stdlib.h>
#include <string.h>

#include "engine/world.h"

void site_open(struct site *site, const struct world *world, const struct organism *organisms,
               size_t count)
{
    const struct markers_def *def = &world->model->markers;
    size_t slot_count = 1;

    while (slot_count < 4 * count)
        slot_count *= 2;
    *site = (struct site){ .organism_count = count,
                           .genotypes = memory_zeroed(count, sizeof *site->genotypes),
                           .labels = memory_zeroed(2 * count, sizeof *site->labels),
                           .copies = memory_zeroed(2 * count, sizeof *site->copies),
                           .markers = memory_zeroed(count, sizeof *site->markers),
                           .marker_count = def->count(world->params),
                           .slots = memory_zeroed(slot_count, sizeof *site->slots),
                           .slot_count = slot_count };
    for (size_t i = 0; i < count; i++)
        site->markers[i] = def->alleles(world, organisms[i]);
}

static uint32_t count_copy(struct site *site, uint32_t label)
{
    const size_t mask = site->slot_count - 1;
    size_t slot = random_mix(label) & mask;

    while (site->slots[slot] != 0 && site->labels[site->slots[slot] - 1] != label)
        slot = (slot + 1) & mask;
    if (site->slots[slot] == 0) {
        site->labels[site->allele_count] = label;
        site->copies[site->allele_count] = 0;
        site->slots[slot] = (uint32_t)++site->allele_count;
    }
    site->copies[site->slots[slot] - 1]++;
    return site->slots[slot] - 1;
}

void site_read(struct site *site, size_t marker)
{
    memset(site->slots, 0, site->slot_count * sizeof *site->slots);
    site->allele_count = 0;
    for (size_t i = 0; i < site->organism_count; i++)
        for (size_t copy = 0; copy < 2; copy++)
            site->genotypes[i][copy] =
                count_copy(site, site->markers[i][copy * site->marker_count + marker]);
}

void site_close(struct site *site)
{
    free(site->genotypes);
    free(site->labels);
    free(site->copies);
    free(site->markers);
    free(site->slots);
}

static int compare_species(const void *first, const void *second)
{
    const struct organism *a = first, *b = second;

    if (organism_species(*a) != organism_species(*b))
        return organism_species(*a) < organism_species(*b) ? -1 : 1;
    return (organism_id(*a) > organism_id(*b)) - (organism_id(*a) < organism_id(*b));
}

void organisms_sort_by_species(struct organism *organisms, size_t count)
{
    qsort(organisms, count, sizeof *organisms, compare_species);
}

size_t organisms_end_of_species(const struct organism *organisms, size_t count, size_t first)
{
    size_t end = first;

    while (end < count && organism_species(organisms[end]) == organism_species(organisms[first]))
        end++;
    return end;
}
