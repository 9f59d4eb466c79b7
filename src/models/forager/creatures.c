/*
 * A tick of the forager. Each loop over all creatures is kept free of branches: it lists the few
 * that need more work, and a second loop does that work.
 */
#include "models/forager/forager.h"

#include "base/processor.h"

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
    const struct forager_larder larder = forager->larder;
    const double *x = forager->creatures.x, *y = forager->creatures.y;
    uint32_t *near = forager->listed, count = 0;
    int32_t patch[FORAGER_BLOCK];

#pragma omp simd
    for (size_t i = 0; i < end - begin; i++)
        patch[i] = (int32_t)(y[begin + i] * larder.per_y) * larder.columns +
                   (int32_t)(x[begin + i] * larder.per_x);
    for (uint32_t i = 0; i < end - begin; i++) {
        near[count] = begin + i;
        count += larder.near[patch[i]] != 0;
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

/* Lists those that starve, from the last row down, and then those that split, by id. */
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

static uint8_t inherit(const struct forager_params *params, uint8_t size, struct random *stream)
{
    if (!params->heritable_size || !random_chance(stream, params->mutation_rate))
        return size;
    const int64_t change =
        random_chance(stream, 0.5) ? params->mutation_step : -params->mutation_step;
    return (uint8_t)maths_clamp((double)(size + change), FORAGER_MIN_SIZE, FORAGER_MAX_SIZE);
}

static void split(struct world *world, size_t parent)
{
    struct forager_creatures *creatures = &((struct forager *)world->state)->creatures;
    struct random stream =
        random_stream(world_key(world, FORAGER_DRAW_BIRTH), creatures->all.id[parent]);
    const uint8_t size = inherit(world->params, creatures->size[parent], &stream);
    const size_t child =
        forager_add_creature(world, organism_conceive(&creatures->all, parent, NO_ROW),
                             creatures->x[parent], creatures->y[parent], size, &stream);

    creatures->mutated[child] = size != creatures->size[parent];
    creatures->energy[child] =
        energy_take(&creatures->energy[parent], creatures->energy[parent] / 2);
}

static void split_and_starve(struct world *world)
{
    struct claims *fates = &((struct forager *)world->state)->claims;

    for (size_t i = 0; i < fates->count; i++)
        if (fates->list[i].target)
            split(world, fates->list[i].row);
    for (size_t i = 0; i < fates->count && !fates->list[i].target; i++)
        forager_remove_creature(world, fates->list[i].row, FORAGER_STARVED);
    fates->count = 0;
}

static void grow_food(struct world *world)
{
    const struct forager_params *params = world->params;
    struct random stream = { world_key(world, FORAGER_DRAW_FOOD) };
    const uint64_t count = random_round(&stream, params->food_rate);

    if (count > 0)
        ledger_book(&world->ledger, FORAGER_OUTSIDE, FORAGER_FOOD,
                    forager_scatter_food(world, count, &stream));
}

static void travel(struct world *world)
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

WITH_AVX2 static void travel_with_avx2(struct world *world)
{
    travel(world);
}

void forager_tick(struct world *world)
{
    grow_food(world);
    world_phase_done(world, "food");
    (processor_has_avx2() ? travel_with_avx2 : travel)(world);
    world_phase_done(world, "move");
    forager_serve_food(world);
    metabolise(world);
    split_and_starve(world);
    world_phase_done(world, "live");
}
