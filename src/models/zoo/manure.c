/* Piles of manure, and the return to them of the energy that creatures have spent. */
#include "base/maths.h"
#include "models/zoo/zoo.h"

void zoo_add_pile(struct world *world, double x, double y, int64_t energy)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    if (energy == 0)
        return;
    const size_t row = rows_add(&zoo->piles.rows);
    zoo->piles.x[row] = maths_clamp(x, 0, params->width);
    zoo->piles.y[row] = maths_clamp(y, 0, params->height);
    zoo->piles.energy[row] = energy;
}

void zoo_scatter_pile(struct world *world, int64_t energy, struct random *stream)
{
    const struct zoo_params *params = world->params;
    const double x = random_between(stream, 0, params->width);

    zoo_add_pile(world, x, random_between(stream, 0, params->height), energy);
}

void zoo_return(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const int64_t count = (int64_t)zoo->piles.rows.count;
    struct random stream = random_stream(world_key(world, ZOO_DRAW_PILE), 0);
    int64_t returned = zoo->totals.spent;

    if (count == 0 || (count < params->piles && random_below(&stream, (uint32_t)count) == 0)) {
        zoo_scatter_pile(world, returned, &stream);
    } else {
        const int64_t each = returned / count;

        for (int64_t row = 0; row < count; row++)
            zoo->piles.energy[row] += each;
        returned = each * count;
    }
    zoo->totals.spent -= returned;
    ledger_book(&world->ledger, ZOO_SPENT, ZOO_MANURE, returned);
}
