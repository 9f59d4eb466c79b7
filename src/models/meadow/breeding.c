/* Seeds and births. */
#include "models/meadow/meadow.h"

static void have_child(struct world *world, size_t population, size_t parent, uint64_t key)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    struct spheres *it = meadow_spheres(world, population);
    const uint8_t kind = it->kind[parent];
    const int64_t volume = meadow->niches[kind].child_volume;
    struct random stream = random_stream(key, it->all.id[parent]);
    double heading_x, heading_y;

    maths_sincos(random_between(&stream, 0, MATHS_TAU), &heading_y, &heading_x);
    /* A child lands from 1 to e times as far as touching its parent, more often near than far. */
    const double distance = (it->radius[parent] + params->kinds[kind].child_radius) *
                            maths_exp(random_uniform(&stream));
    double x = it->x[parent] + distance * heading_x, y = it->y[parent] + distance * heading_y;

    spheres_resize(it, parent, it->volume[parent] - volume);
    if (population == MEADOW_ANIMALS) {
        meadow_bounce(&x, &heading_x, params->width);
        meadow_bounce(&y, &heading_y, params->height);
    } else if (x < 0 || x > params->width || y < 0 || y > params->height) {
        ledger_book(&world->ledger, MEADOW_PLANTS, MEADOW_LITTER, volume);
        return;
    }
    const size_t row = rows_add(&it->all.rows);
    organism_born(world, &it->all, row, organism_conceive(&it->all, parent, NO_ROW));
    it->kind[row] = kind;
    it->x[row] = x;
    it->y[row] = y;
    it->heading_x[row] = heading_x;
    it->heading_y[row] = heading_y;
    spheres_resize(it, row, volume);
    organism_delivered(world, &it->all, row);
}

void meadow_breed(struct world *world)
{
    struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const uint64_t key = world_key(world, MEADOW_DRAW_CHILD);
    struct claims *parents = &meadow->claims;

    if (!params->breeding)
        return;
    parents->count = 0;
    for (uint32_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);

        for (uint32_t row = 0; row < it->all.rows.count; row++)
            if (it->volume[row] >= meadow->niches[it->kind[row]].breeding_volume)
                claims_add(parents, (struct claim){ 0, it->all.id[row], row, population });
    }
    claims_sort(parents);
    for (size_t i = 0; i < parents->count; i++)
        have_child(world, parents->list[i].detail, parents->list[i].row, key);
}
