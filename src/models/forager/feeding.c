/* Which items a creature touches, and which creature gets each. */
#include "models/forager/forager.h"

/* The ground that a creature sweeps in a tick: everything within `radius` of its step. */
struct sweep {
    double x, y, step_x, step_y, radius;
};

static bool sweep_touches(const struct sweep *sweep, double to_item_x, double to_item_y)
{
    const double length = maths_square(sweep->step_x) + maths_square(sweep->step_y);
    const double ahead = to_item_x * sweep->step_x + to_item_y * sweep->step_y;
    const double along = length > 0 ? maths_clamp(ahead / length, 0, 1) : 0;

    return maths_square(to_item_x - along * sweep->step_x) +
               maths_square(to_item_y - along * sweep->step_y) <=
           maths_square(sweep->radius);
}

/* Of two claimants, the one with the lower random draw wins, so the order of rows does not matter.
 */
static void claim(struct world *world, uint32_t item, uint32_t row)
{
    struct forager *forager = world->state;
    const uint64_t *id = forager->creatures.all.id;
    uint32_t *claimant = &forager->food.claimant[item];

    if (*claimant == 0) {
        claims_add(&forager->claims, (struct claim){ .target = item });
    } else {
        const uint64_t key = world_key(world, FORAGER_DRAW_MEAL);

        if (random_bits(key, id[*claimant - 1]) < random_bits(key, id[row]))
            return;
    }
    *claimant = row + 1;
}

static void claim_in_bucket(struct world *world, const struct sweep *sweep, uint32_t row,
                            uint32_t link)
{
    const struct forager_params *params = world->params;
    const struct forager *forager = world->state;

    for (; link != 0; link = forager->food.next[link - 1]) {
        double dx = forager->food.x[link - 1] - sweep->x, dy = forager->food.y[link - 1] - sweep->y;

        if (params->wrap) {
            dx = maths_wrap_delta(dx, params->width);
            dy = maths_wrap_delta(dy, params->height);
        }
        if (dx * dx + dy * dy <= maths_square(forager->food_index.reach) &&
            sweep_touches(sweep, dx, dy))
            claim(world, link - 1, row);
    }
}

void forager_claim_food(struct world *world, uint32_t row, double to_x, double to_y)
{
    const struct forager_params *params = world->params;
    const struct forager *forager = world->state;
    const struct grid *buckets = &forager->food_index.buckets;
    const double x = forager->creatures.x[row], y = forager->creatures.y[row];
    const struct sweep sweep = {
        .x = x,
        .y = y,
        .step_x = to_x - x,
        .step_y = to_y - y,
        .radius = forager_radius(params, forager->creatures.size[row]) + params->food_radius,
    };
    const struct grid_search span = grid_search(buckets, x, y, forager->food_index.reach);

    for (int32_t i = 0; i < span.rows_left; i++) {
        const uint32_t *line =
            forager->food_index.first +
            (size_t)forager_wrap_index(span.row + i, buckets->rows) * (size_t)buckets->columns;

        for (int32_t j = 0; j < span.column_count; j++)
            claim_in_bucket(world, &sweep, row,
                            line[forager_wrap_index(span.first_column + j, buckets->columns)]);
    }
}

void forager_eat(struct world *world)
{
    struct forager *forager = world->state;
    struct claims *claimed = &forager->claims;

    /* Items are eaten from the last row down, so that removing one moves none that is yet to go. */
    claims_sort(claimed);
    for (; claimed->count > 0; claimed->count--) {
        const size_t item = claimed->list[claimed->count - 1].target;
        const uint32_t eater = forager->food.claimant[item] - 1;
        const int64_t energy = forager->food.energy[item];

        forager->creatures.energy[eater] += energy;
        forager->creatures.all.intake[eater] += energy;
        ledger_book(&world->ledger, FORAGER_FOOD, FORAGER_CREATURES, energy);
        food_web_note_meal(world, 0, forager->creatures.all.species[eater], 0, FEEDING_NONLIVING,
                           energy);
        forager_remove_food(forager, item);
    }
}
