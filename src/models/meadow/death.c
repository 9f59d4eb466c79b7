/* Removing the dead. They starve in metabolism.c, and are killed in hunting.c. */
#include "models/meadow/meadow.h"

void meadow_remove(struct world *world, size_t population, size_t row)
{
    struct spheres *it = meadow_spheres(world, population);

    ledger_book(&world->ledger, (int)population, MEADOW_LITTER, it->volume[row]);
    ledger_book(&world->ledger, MEADOW_GULLETS, MEADOW_LITTER, it->gullet[row]);
    rows_remove(&it->all.rows, row);
}

void meadow_bury(struct world *world, size_t population, size_t row, unsigned cause)
{
    organism_died(world, &meadow_spheres(world, population)->all, row, cause);
    meadow_remove(world, population, row);
}

void meadow_cull(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = meadow_spheres(world, population)->all.rows.count; row-- > 0;)
        if (marked[row])
            meadow_bury(world, population, row, CAUSE_CULLED);
}
