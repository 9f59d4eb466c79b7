/* Laying out the piles and cells by place, for a tick's sensing and eating. */
#include "base/maths.h"
#include "models/zoo/lanes.h"
#include "models/zoo/zoo.h"

/* clang-format off */
static const struct column point_columns[] = {
    { COLUMN("first", struct points, first, ROLE_CACHE) },
    { COLUMN("owner", struct points, owner, ROLE_CACHE) },
    { COLUMN("x", struct points, x, ROLE_CACHE) },
    { COLUMN("y", struct points, y, ROLE_CACHE) },
    { COLUMN("food", struct points, food, ROLE_CACHE) },
    { COLUMN("teeth", struct points, teeth, ROLE_CACHE) },
    { COLUMN("gut", struct points, gut, ROLE_CACHE) },
    { COLUMN("store", struct points, store, ROLE_CACHE) },
    { COLUMN("claimed", struct points, claimed, ROLE_CACHE) },
};
/* clang-format on */

static const struct store_def point_store =
    STORE("cell_points", struct zoo, cell_points, STORE_ARRAY, point_columns);

static bool reserve_points(const struct world *world, struct points *points, size_t owners,
                           size_t count)
{
    const struct zoo_params *params = world->params;
    /* Buckets are half the range of the senses, or wider if they would far outnumber the owners. */
    const double side = maths_max(params->sense_range * params->diameter / 2,
                                  sqrt(params->width * params->height / (4 * (double)owners + 64)));

    if (!points->rows.def)
        rows_init(&points->rows, &point_store);
    return rows_resize(&points->rows, count + LANES) && grid_reserve(&points->grid, owners) &&
           grid_shape(&points->grid, world_extent(world), side);
}

bool zoo_reserve_points(struct world *world, size_t cells)
{
    struct zoo *zoo = world->state;

    return reserve_points(world, &zoo->pile_points, zoo->piles.rows.count, zoo->piles.rows.count) &&
           reserve_points(world, &zoo->cell_points, zoo->creatures.all.rows.count, cells);
}

static void free_points(struct points *points)
{
    if (points->rows.def)
        rows_free(&points->rows);
    grid_free(&points->grid);
}

void zoo_free_points(struct zoo *zoo)
{
    free_points(&zoo->pile_points);
    free_points(&zoo->cell_points);
}

static void set_store(struct points *points, size_t point, int64_t store, float food)
{
    points->store[point] = store;
    points->food[point] = food;
    atomic_store_explicit(&points->claimed[point], 0, memory_order_relaxed);
}

static void lay_out_piles(struct world *world)
{
    struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;
    const struct piles *piles = &zoo->piles;
    struct points *points = &zoo->pile_points;
    const uint32_t count = (uint32_t)piles->rows.count;
    const double per_length = 1 / params->diameter;
    const double per_quantum = 1 / (params->split_energy * ZOO_QUANTA);
    float richest = 0;

    grid_build(&points->grid, piles->x, piles->y, count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = points->grid.items[i];
        const float food = (float)((double)piles->energy[row] * per_quantum);

        points->first[i] = i;
        points->owner[i] = row;
        points->x[i] = (float)(piles->x[row] * per_length);
        points->y[i] = (float)(piles->y[row] * per_length);
        set_store(points, i, piles->energy[row], food);
        richest = food > richest ? food : richest;
    }
    points->first[count] = count;
    points->richest = richest;
}

static float food_of_cell(const struct world *world, size_t row)
{
    const struct zoo *zoo = world->state;
    const struct zoo_params *params = world->params;

    return (float)((double)zoo->creatures.energy[row] /
                   (params->split_energy * ZOO_QUANTA * (double)zoo_size(zoo, row)));
}

static void lay_out_bodies(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct zoo_params *params = world->params;
    struct zoo *zoo = world->state;
    const struct creatures *creatures = &zoo->creatures;
    struct points *points = &zoo->cell_points;

    (void)worker;
    for (size_t item = begin; item < end; item++) {
        const uint32_t row = points->grid.items[item];
        const int64_t size = (int64_t)zoo_size(zoo, row);
        const int64_t share = creatures->energy[row] / size, rest = creatures->energy[row] % size;
        const double x = creatures->x[row] / params->diameter;
        const double y = creatures->y[row] / params->diameter;
        const float food = food_of_cell(world, row);
        size_t point = points->first[item], cell = zoo_shape(zoo, row)->first;

        for (int64_t i = 0; i < size; i++, point++, cell++) {
            const struct offset arm = zoo_arm(zoo, row, cell);

            points->owner[point] = row;
            points->x[point] = (float)(x + arm.x);
            points->y[point] = (float)(y + arm.y);
            points->teeth[point] = zoo_ability(zoo, cell, PREY_CONSUMER);
            points->gut[point] = zoo_ability(zoo, cell, MANURE_CONSUMER);
            set_store(points, point, share + (i < rest), food);
        }
    }
}

static void lay_out_cells(struct world *world)
{
    struct zoo *zoo = world->state;
    struct creatures *creatures = &zoo->creatures;
    struct points *points = &zoo->cell_points;
    const size_t count = creatures->all.rows.count;
    uint32_t first = 0;
    double margin = 0, richest = 0;

    grid_build(&points->grid, creatures->x, creatures->y, count);
    for (size_t item = 0; item < count; item++) {
        const uint32_t row = points->grid.items[item];

        points->first[item] = creatures->first_point[row] = first;
        first += (uint32_t)zoo_size(zoo, row);
        margin = maths_max(margin, zoo_shape(zoo, row)->radius - CELL_RADIUS);
        richest = maths_max(richest, food_of_cell(world, row));
    }
    points->first[count] = first;
    points->margin = margin;
    points->richest = (float)richest;
    world_share(world, count, ZOO_GRAIN, lay_out_bodies, world);
}

void zoo_lay_out(struct world *world)
{
    lay_out_piles(world);
    lay_out_cells(world);
}
