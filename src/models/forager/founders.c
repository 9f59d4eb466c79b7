/* The creatures and food of tick 0, and the creatures that are released or moved later. */
#include "models/forager/forager.h"

bool forager_populate(struct world *world, struct error *error)
{
    const struct forager_params *params = world->params;
    struct forager *forager = world->state;
    struct random stream = { world_key(world, FORAGER_DRAW_FOUNDER) };
    struct birth founder = { 0 };

    if (!rows_reserve(&forager->creatures.all.rows, (size_t)params->start_creatures) ||
        !rows_reserve(&forager->food.rows, (size_t)params->start_food) ||
        !forager_index_food(world))
        return error_failure(error, "out of memory for the founders and their food");
    if (params->start_creatures > 0)
        founder.species =
            lineage_add(world, (struct new_species){ .name = "Forager", .diet = DIET_HERBIVORE });
    for (int64_t i = 0; i < params->start_creatures; i++) {
        const double x = random_uniform(&stream) * params->width;
        const double y = random_uniform(&stream) * params->height;
        const uint8_t any_size =
            (uint8_t)(FORAGER_MIN_SIZE + random_below(&stream, FORAGER_MAX_SIZE));
        const size_t row =
            forager_add_creature(world, founder, x, y,
                                 params->heritable_size ? any_size : FORAGER_DEFAULT_SIZE, &stream);

        forager->creatures.energy[row] = energy_quanta(params->start_energy);
    }
    forager_scatter_food(world, (uint64_t)params->start_food, &stream);
    return true;
}

bool forager_release(struct world *world, const struct release *release, struct error *error)
{
    const struct forager_params *params = world->params;
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    struct random stream = { world_action_key(world, FORAGER_DRAW_FOUNDER) };

    if (!rows_reserve(&creatures->all.rows, creatures->all.rows.count + release->count))
        return error_failure(error, "out of memory");

    const struct new_species species = { .diet = DIET_HERBIVORE, .detail = "released" };
    const struct birth founder = { .species = release_species(world, release, 0, species) };
    for (size_t i = 0; i < release->count; i++) {
        const struct forager_genome *genome = release_genome(release, i);
        const size_t row = forager_add_creature(world, founder, release->x, release->y,
                                                (uint8_t)genome->size, &stream);

        creatures->energy[row] = energy_quanta(params->start_energy);
        ledger_book(&world->ledger, FORAGER_OUTSIDE, FORAGER_CREATURES, creatures->energy[row]);
    }
    return true;
}

bool forager_carry(struct world *world, const struct organism *organisms, size_t count, double x,
                   double y, struct error *error)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;

    (void)error;
    for (size_t i = 0; i < count; i++) {
        creatures->x[organisms[i].row] = x;
        creatures->y[organisms[i].row] = y;
    }
    return true;
}
