#include "engine/record/gene_names.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/world.h"

/* For a store with a block of rows for each of its subjects. A new gene's rows are zero. */
static void renumber_blocks(struct rows *rows, size_t blocks, const size_t *new_index,
                            size_t old_count, size_t new_count)
{
    const size_t old_rows = rows->count;

    if (!rows_resize(rows, old_rows + blocks * new_count))
        memory_exhausted();
    for (size_t block = 0; block < blocks; block++)
        for (size_t gene = 0; gene < old_count; gene++)
            if (new_index[gene] != NO_ROW)
                rows_copy(rows, old_rows + block * new_count + new_index[gene],
                          block * old_count + gene);
    rows_erase(rows, 0, old_rows);
}

static void renumber_distributions(struct distributions *distributions, const size_t *new_index)
{
    uint8_t *gone = memory_zeroed(distributions->rows.count, 1);

    for (size_t row = 0; row < distributions->rows.count; row++) {
        gone[row] = new_index[distributions->gene[row]] == NO_ROW;
        distributions->gene[row] = (uint8_t)new_index[distributions->gene[row]];
    }
    rows_filter(&distributions->rows, gone);
    free(gone);
}

static bool record_fits(const struct world *world, size_t count)
{
    for (size_t row = 0; row < world->distributions.rows.count; row++)
        if (world->distributions.gene[row] >= count)
            return false;
    return count <= MAX_TRAITS &&
           world->gene_trends.rows.count == world->trends.rows.count * count &&
           world->fossil_genes.rows.count == world->fossils.rows.count * count;
}

bool gene_names_match(struct world *world)
{
    struct gene_names *names = &world->gene_names;
    const size_t old_count = names->rows.count, new_count = world_gene_count(world);
    size_t new_index[MAX_TRAITS] = { 0 };
    bool same = old_count == new_count;

    if (!record_fits(world, old_count))
        return false;
    for (size_t old = 0; old < old_count; old++) {
        new_index[old] = NO_ROW;
        for (size_t gene = 0; gene < new_count; gene++)
            if (strcmp(names->name[old], world_gene_name(world, gene)) == 0)
                new_index[old] = gene;
        same &= new_index[old] == old;
    }
    if (same)
        return true;
    renumber_blocks(&world->gene_trends.rows, world->trends.rows.count, new_index, old_count,
                    new_count);
    renumber_blocks(&world->fossil_genes.rows, world->fossils.rows.count, new_index, old_count,
                    new_count);
    renumber_distributions(&world->distributions, new_index);
    distributions_add_missing_genes(world);
    if (!rows_resize(&names->rows, new_count))
        memory_exhausted();
    for (size_t gene = 0; gene < new_count; gene++)
        text_copy(names->name[gene], NAME_SIZE, world_gene_name(world, gene));
    return true;
}
