/*
 * Turning and moving. For speed, each loop over all creatures has no branches: it lists the few
 * that need more work, and a second loop does that work.
 */
#include "base/processor.h"
#include "models/forager/forager.h"

static void turn(struct world *world, uint64_t key, uint32_t begin, uint32_t end)
{
    const struct forager_params *params = world->params;
    const struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const uint64_t threshold = (uint64_t)(params->turn_chance * 0x1p63), *id = creatures->all.id;
    uint32_t *turning = ((struct forager *)world->state)->listed, count = 0;

    for (uint32_t row = begin; row < end; row++) {
        turning[count] = row;
        count += random_bits(key, id[row]) >> 1 < threshold;
    }
    for (uint32_t i = 0; i < count; i++) {
        struct random stream = random_stream(key, id[turning[i]]);
        const double angle = random_between(&stream, -params->turn_angle, params->turn_angle);

        forager_aim(world, turning[i], creatures->heading[turning[i]] + angle);
    }
}

/* Where a step along one axis ends. A wall stops it. */
static double step_end(const struct forager_params *params, double place, double side)
{
    return params->wrap ? place : maths_clamp(place, 0, side);
}

static void claim_food(struct world *world, uint32_t begin, uint32_t end)
{
    const struct forager_params *params = world->params;
    struct forager *forager = world->state;
    const struct forager_food_index index = forager->food_index;
    const double *x = forager->creatures.x, *y = forager->creatures.y;
    uint32_t *near = forager->listed, count = 0;
    int32_t patch[FORAGER_BLOCK];

#pragma omp simd
    for (size_t i = 0; i < end - begin; i++)
        patch[i] = (int32_t)(y[begin + i] * index.per_y) * index.columns +
                   (int32_t)(x[begin + i] * index.per_x);
    for (uint32_t i = 0; i < end - begin; i++) {
        near[count] = begin + i;
        count += index.near[patch[i]] != 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = near[i];

        forager_claim_food(
            world, row, step_end(params, x[row] + forager->creatures.step_x[row], params->width),
            step_end(params, y[row] + forager->creatures.step_y[row], params->height));
    }
}

static void cross_edge(struct world *world, uint32_t row)
{
    const struct forager_params *params = world->params;
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const double x = creatures->x[row], y = creatures->y[row];

    if (params->wrap) {
        creatures->x[row] = maths_wrap(x, params->width);
        creatures->y[row] = maths_wrap(y, params->height);
        return;
    }
    creatures->x[row] = step_end(params, x, params->width);
    creatures->y[row] = step_end(params, y, params->height);
    if (creatures->x[row] != x)
        forager_aim(world, row, MATHS_PI - creatures->heading[row]);
    if (creatures->y[row] != y)
        forager_aim(world, row, -creatures->heading[row]);
}

static void move(struct world *world, uint32_t begin, uint32_t end)
{
    const struct forager_params *params = world->params;
    const struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    const double width = params->width, height = params->height;
    const double *step_x = creatures->step_x, *step_y = creatures->step_y;
    double *x = creatures->x, *y = creatures->y, margin = 1;

#pragma omp simd reduction(min : margin)
    for (size_t row = begin; row < end; row++) {
        x[row] += step_x[row];
        y[row] += step_y[row];
        margin = maths_min(margin, maths_min(maths_min(x[row], width - x[row]),
                                             maths_min(y[row], height - y[row])));
    }
    for (uint32_t row = begin; margin <= 0 && row < end; row++)
        if (x[row] < 0 || x[row] >= width || y[row] < 0 || y[row] >= height)
            cross_edge(world, row);
}

static void move_all(struct world *world)
{
    const uint32_t count = (uint32_t)((struct forager *)world->state)->creatures.all.rows.count;
    const uint64_t turn_key = world_key(world, FORAGER_DRAW_TURN);

    for (uint32_t begin = 0; begin < count; begin += FORAGER_BLOCK) {
        const uint32_t end = count - begin > FORAGER_BLOCK ? begin + FORAGER_BLOCK : count;

        turn(world, turn_key, begin, end);
        claim_food(world, begin, end);
        move(world, begin, end);
    }
}

WITH_AVX2 static void move_all_with_avx2(struct world *world)
{
    move_all(world);
}

void forager_move(struct world *world)
{
    (processor_has_avx2() ? move_all_with_avx2 : move_all)(world);
}
