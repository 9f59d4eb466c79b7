/* Food: where it lies, who touches it, and who gets it. */
#include <stdlib.h>
#include <string.h>

#include "models/forager/forager.h"

enum { MOST_PATCHES_A_SIDE = 8192 };

/* In reaches. Small patches raise fewer false alarms; large ones stay in the processor's cache. */
static const double patch_side = 0.5, bucket_side = 6;

double forager_longest_reach(const struct forager_params *params)
{
    return params->food_radius + forager_radius(params, FORAGER_MAX_SIZE) +
           forager_speed(params, FORAGER_MIN_SIZE);
}

static int32_t wrapped(int32_t index, int32_t count)
{
    if (index < 0)
        return index + count;
    return index >= count ? index - count : index;
}

/* How far a place lies outside one row or column of patches. */
static double gap(double place, int32_t patch, double per)
{
    return maths_max(0, fabs(place - (patch + 0.5) / per) - 0.5 / per);
}

/* Counts an item in or out of the patches around it. A count that has overflowed stays full, which
 * costs time and loses no meal. The marks wrap even in a walled world, for the same price. */
static void mark_near(struct forager_larder *larder, double x, double y, int change)
{
    const double reach = larder->reach;
    const int32_t last_row = (int32_t)floor((y + reach) * larder->per_y);

    for (int32_t row = (int32_t)floor((y - reach) * larder->per_y); row <= last_row; row++) {
        const double up = gap(y, row, larder->per_y);
        const double across = sqrt(maths_max(0, reach * reach - up * up));
        const int32_t last = (int32_t)floor((x + across) * larder->per_x);
        uint8_t *line = larder->near + (size_t)wrapped(row, larder->rows) * (size_t)larder->columns;

        for (int32_t i = (int32_t)floor((x - across) * larder->per_x); i <= last; i++) {
            uint8_t *count = &line[wrapped(i, larder->columns)];

            *count = (uint8_t)(*count + (*count < UINT8_MAX ? change : 0));
        }
    }
}

static uint32_t *bucket_of(struct forager *forager, size_t item)
{
    const struct forager_larder *larder = &forager->larder;

    return &larder->first[grid_bucket(&larder->buckets, forager->food.x[item],
                                      forager->food.y[item])];
}

static void link_item(struct forager *forager, size_t item)
{
    uint32_t *first = bucket_of(forager, item);

    forager->food.next[item] = *first;
    *first = (uint32_t)item + 1;
    mark_near(&forager->larder, forager->food.x[item], forager->food.y[item], 1);
}

static uint32_t *link_to(struct forager *forager, size_t item)
{
    uint32_t *link = bucket_of(forager, item);

    while (*link != item + 1)
        link = &forager->food.next[*link - 1];
    return link;
}

static void remove_item(struct forager *forager, size_t item)
{
    struct forager_food *food = &forager->food;
    const size_t last = food->rows.count - 1;

    mark_near(&forager->larder, food->x[item], food->y[item], -1);
    *link_to(forager, item) = food->next[item];
    if (item != last)
        *link_to(forager, last) = (uint32_t)item + 1;
    rows_remove(&food->rows, item);
}

bool forager_index_food(struct world *world)
{
    struct forager *forager = world->state;
    struct forager_larder *larder = &forager->larder;
    const struct extent extent = world_extent(world);
    /* The margin covers rounding; the floor keeps the patches few when all sizes are tiny. */
    const double reach = forager_longest_reach(world->params) * 1.001 + 0.001;
    const double scale = maths_max(reach, 2);

    larder->reach = reach;
    larder->columns =
        (int32_t)maths_clamp(extent.width / (patch_side * scale), 1, MOST_PATCHES_A_SIDE);
    larder->rows =
        (int32_t)maths_clamp(extent.height / (patch_side * scale), 1, MOST_PATCHES_A_SIDE);
    /* A little under, so that no place inside the world rounds up to a patch beyond it. */
    larder->per_x = larder->columns / extent.width * (1 - 0x1p-40);
    larder->per_y = larder->rows / extent.height * (1 - 0x1p-40);
    if (!grid_shape(&larder->buckets, extent, bucket_side * scale))
        return false;

    const size_t patches = (size_t)larder->columns * (size_t)larder->rows;
    const size_t buckets = (size_t)larder->buckets.columns * (size_t)larder->buckets.rows;
    if (!memory_reserve(&larder->near, &larder->near_capacity, patches, 1) ||
        !memory_reserve(&larder->first, &larder->first_capacity, buckets, sizeof *larder->first))
        return false;
    memset(larder->near, 0, patches);
    memset(larder->first, 0, buckets * sizeof *larder->first);
    for (size_t item = 0; item < forager->food.rows.count; item++) {
        forager->food.claimant[item] = 0;
        link_item(forager, item);
    }
    return true;
}

void forager_free_larder(struct forager_larder *larder)
{
    grid_free(&larder->buckets);
    free(larder->first);
    free(larder->near);
}

void forager_add_food(struct forager *forager, double x, double y, int64_t energy)
{
    const size_t item = rows_add(&forager->food.rows);

    forager->food.x[item] = x;
    forager->food.y[item] = y;
    forager->food.energy[item] = energy;
    link_item(forager, item);
}

int64_t forager_scatter_food(struct world *world, uint64_t count, struct random *stream)
{
    const struct forager_params *params = world->params;
    const int64_t energy = energy_quanta(params->food_energy);

    for (uint64_t i = 0; i < count; i++) {
        const double x = maths_wrap(random_uniform(stream) * params->width, params->width);
        const double y = maths_wrap(random_uniform(stream) * params->height, params->height);

        forager_add_food(world->state, x, y, energy);
    }
    return (int64_t)count * energy;
}

/* What one creature sweeps in a tick: all within `radius` of a line from (x, y). */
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

/* The lowest lot wins, whoever claims first. */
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
        if (dx * dx + dy * dy <= maths_square(forager->larder.reach) &&
            sweep_touches(sweep, dx, dy))
            claim(world, link - 1, row);
    }
}

void forager_claim_food(struct world *world, uint32_t row, double to_x, double to_y)
{
    const struct forager_params *params = world->params;
    const struct forager *forager = world->state;
    const struct grid *buckets = &forager->larder.buckets;
    const double x = forager->creatures.x[row], y = forager->creatures.y[row];
    const struct sweep sweep = {
        .x = x,
        .y = y,
        .step_x = to_x - x,
        .step_y = to_y - y,
        .radius = forager_radius(params, forager->creatures.size[row]) + params->food_radius,
    };
    const struct grid_search span = grid_search(buckets, x, y, forager->larder.reach);

    for (int32_t i = 0; i < span.rows_left; i++) {
        const uint32_t *line =
            forager->larder.first +
            (size_t)wrapped(span.row + i, buckets->rows) * (size_t)buckets->columns;

        for (int32_t j = 0; j < span.column_count; j++)
            claim_in_bucket(world, &sweep, row,
                            line[wrapped(span.first_column + j, buckets->columns)]);
    }
}

void forager_serve_food(struct world *world)
{
    struct forager *forager = world->state;
    struct claims *claimed = &forager->claims;

    /* From the last row down, so that a removal moves no item that is still to be served. */
    claims_sort(claimed);
    for (; claimed->count > 0; claimed->count--) {
        const size_t item = claimed->list[claimed->count - 1].target;
        const uint32_t eater = forager->food.claimant[item] - 1;
        const int64_t energy = forager->food.energy[item];

        forager->creatures.energy[eater] += energy;
        forager->creatures.all.intake[eater] += energy;
        ledger_book(&world->ledger, FORAGER_FOOD, FORAGER_CREATURES, energy);
        remove_item(forager, item);
    }
}
