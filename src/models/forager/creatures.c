/* Adding, aiming and removing one creature. */
#include "models/forager/forager.h"

void forager_aim(struct world *world, size_t row, double heading)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const double speed = forager_speed(world->params, creatures->size[row]);
    double sine, cosine;

    creatures->heading[row] = maths_wrap(heading, MATHS_TAU);
    maths_sincos(creatures->heading[row], &sine, &cosine);
    creatures->step_x[row] = speed * cosine;
    creatures->step_y[row] = speed * sine;
}

size_t forager_add_creature(struct world *world, struct birth birth, double x, double y,
                            uint8_t size, struct random *stream)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const size_t row = rows_add(&creatures->all.rows);

    organism_born(world, &creatures->all, row, birth);
    creatures->x[row] = x;
    creatures->y[row] = y;
    creatures->size[row] = size;
    forager_aim(world, row, random_uniform(stream) * MATHS_TAU);
    return row;
}

void forager_remove_creature(struct world *world, size_t row, unsigned cause)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;

    ledger_book(&world->ledger, FORAGER_CREATURES, FORAGER_HEAT, creatures->energy[row]);
    organism_died(world, &creatures->all, row, cause);
    rows_remove(&creatures->all.rows, row);
}

void forager_cull(struct world *world, size_t population, const uint8_t *marked)
{
    for (size_t row = world_population(world, population)->rows.count; row-- > 0;)
        if (marked[row])
            forager_remove_creature(world, row, CAUSE_CULLED);
}
