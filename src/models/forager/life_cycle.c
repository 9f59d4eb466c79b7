/* Metabolism, splitting and starvation. */
#include "models/forager/forager.h"

/* Charges every creature, and leaves a list in `claims`: first those that starve, from the last row
 * down, and then those that split, in order of id. */
static void metabolise(struct world *world)
{
    const struct forager_params *params = world->params;
    struct forager *forager = world->state;
    const int64_t cost = energy_quanta(params->metabolism);
    const uint64_t most = (uint64_t)energy_quanta(params->split_energy);
    const size_t count = forager->creatures.all.rows.count;
    int64_t *energy = forager->creatures.energy, unpaid = 0;

    for (size_t row = 0; row < count; row++) {
        energy[row] -= cost;
        /* One unsigned comparison finds both those with nothing and those with too much. */
        if ((uint64_t)energy[row] - 1 < most)
            continue;
        const bool splits = energy[row] > 0;
        if (!splits) {
            unpaid -= energy[row];
            energy[row] = 0;
        }
        claims_add(&forager->claims,
                   (struct claim){ .target = splits,
                                   .draw = splits ? forager->creatures.all.id[row] : count - row,
                                   .row = (uint32_t)row });
    }
    ledger_book(&world->ledger, FORAGER_CREATURES, FORAGER_HEAT, (int64_t)count * cost - unpaid);
    claims_sort(&forager->claims);
}

static void split(struct world *world, size_t parent)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    struct random stream =
        random_stream(world_key(world, FORAGER_DRAW_BIRTH), creatures->all.id[parent]);
    const uint8_t size = forager_inherit(world->params, creatures->size[parent], &stream);
    const size_t child =
        forager_add_creature(world, organism_conceive(&creatures->all, parent, NO_ROW),
                             creatures->x[parent], creatures->y[parent], size, &stream);

    creatures->mutated[child] = size != creatures->size[parent];
    creatures->energy[child] =
        energy_take(&creatures->energy[parent], creatures->energy[parent] / 2);
    organism_delivered(world, &creatures->all, child);
}

void forager_metabolise_split_and_starve(struct world *world)
{
    struct claims *fates = &((struct forager *)world->state)->claims;

    metabolise(world);
    for (size_t i = 0; i < fates->count; i++)
        if (fates->list[i].target)
            split(world, fates->list[i].row);
    for (size_t i = 0; i < fates->count && !fates->list[i].target; i++)
        forager_remove_creature(world, fates->list[i].row, FORAGER_STARVED);
    fates->count = 0;
}
