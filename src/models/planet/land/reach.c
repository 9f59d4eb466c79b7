/* What can be reached from where: regions, the way to fresh water, and walls. */
#include <string.h>

#include "models/planet/land/stages.h"

#define POOLS_MM 750.0 /* Rain that leaves water standing. */

const int32_t land_steps[8][2] = {
    { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { -1, -1 }, { -1, 1 }, { 1, -1 },
};

static void fill_region(struct land *land, uint32_t first, uint32_t region)
{
    size_t count = 0;

    land->queue[count++] = first;
    land->region[first] = region;
    for (size_t i = 0; i < count; i++) {
        size_t around[8];

        land_around(land, land->queue[i], around);
        for (size_t step = 0; step < 8; step++) {
            const size_t next = around[step];

            if (next != NO_ROW && land->region[next] == 0 && land_is_ground(land, next)) {
                land->region[next] = region;
                land->queue[count++] = (uint32_t)next;
            }
        }
    }
}

void reach_find_regions(struct land *land)
{
    uint32_t regions = 0;

    memset(land->region, 0, land_tile_count(land) * sizeof *land->region);
    land->has_barriers = false;
    for (uint32_t tile = 0; tile < land_tile_count(land); tile++) {
        land->has_barriers |= land_is_barrier(land, tile);
        if (land->region[tile] == 0 && land_is_ground(land, tile))
            fill_region(land, tile, ++regions);
    }
}

static bool is_fresh(const struct land *land, size_t tile)
{
    return tile != NO_ROW && (land->tiles.surface[tile] == SURFACE_RIVER ||
                              land->tiles.surface[tile] == SURFACE_LAKE);
}

static bool has_drink(const struct land *land, size_t tile)
{
    size_t around[8];

    if (is_fresh(land, tile))
        return true;
    if (!land_is_ground(land, tile))
        return false;
    land_around(land, tile, around);
    for (size_t step = 0; step < 8; step++)
        if (is_fresh(land, around[step]))
            return true;
    return land->rain[tile] >= POOLS_MM;
}

void reach_find_water(struct land *land)
{
    uint8_t *distance = land->water_distance;
    size_t count = 0;

    for (uint32_t tile = 0; tile < land_tile_count(land); tile++) {
        distance[tile] = has_drink(land, tile) ? 0 : LAND_FAR_FROM_WATER;
        if (distance[tile] == 0)
            land->queue[count++] = tile;
    }
    for (size_t i = 0; i < count; i++) {
        const int further = distance[land->queue[i]] + 1;
        size_t around[8];

        land_around(land, land->queue[i], around);
        for (size_t step = 0; step < 8; step++) {
            const size_t next = around[step];

            if (next != NO_ROW && distance[next] > further && land_is_ground(land, next)) {
                distance[next] = (uint8_t)further;
                land->queue[count++] = (uint32_t)next;
            }
        }
    }
}

size_t land_toward_water(const struct land *land, size_t tile, uint64_t draw)
{
    size_t around[8], count = 0;

    land_around(land, tile, around);
    for (size_t step = 0; step < 8; step++)
        if (around[step] != NO_ROW &&
            land->water_distance[around[step]] < land->water_distance[tile])
            around[count++] = around[step];
    return count > 0 ? around[random_bits(draw, tile) % count] : tile;
}

/* Visits the tiles under a line, each sharing a side with the last, so that none can slip by. */
struct trace {
    int32_t x, y, step_x, step_y;
    int32_t left_x, left_y;
    double next_x, next_y, per_x, per_y; /* Shares of the line: to the next edge, and a tile. */
};

static struct trace trace_start(double x, double y, double dx, double dy)
{
    const double column = floor(x), row = floor(y);
    const double per_x = 1 / maths_max(fabs(dx), 1e-12), per_y = 1 / maths_max(fabs(dy), 1e-12);

    return (struct trace){
        .x = (int32_t)column,
        .y = (int32_t)row,
        .step_x = dx < 0 ? -1 : 1,
        .step_y = dy < 0 ? -1 : 1,
        .left_x = (int32_t)fabs(floor(x + dx) - column),
        .left_y = (int32_t)fabs(floor(y + dy) - row),
        .next_x = (dx < 0 ? x - column : column + 1 - x) * per_x,
        .next_y = (dy < 0 ? y - row : row + 1 - y) * per_y,
        .per_x = per_x,
        .per_y = per_y,
    };
}

static bool trace_next(struct trace *trace)
{
    if (trace->left_x > 0 && (trace->left_y == 0 || trace->next_x < trace->next_y)) {
        trace->x += trace->step_x;
        trace->next_x += trace->per_x;
        trace->left_x--;
        return true;
    }
    trace->y += trace->step_y;
    trace->next_y += trace->per_y;
    return trace->left_y-- > 0;
}

bool land_barrier_between(const struct land *land, double x1, double y1, double x2, double y2)
{
    if (!land->has_barriers)
        return false;
    struct trace trace = trace_start(x1, y1, land_delta_x(land, x2 - x1), y2 - y1);
    do {
        const size_t tile = land_neighbour(land, trace.x, trace.y, 0, 0);

        if (tile != NO_ROW && land_is_barrier(land, tile))
            return true;
    } while (trace_next(&trace));
    return false;
}

static struct trace trace_within(const struct land *land, double x1, double y1, double x2,
                                 double y2)
{
    x1 = maths_clamp(x1, 0, land->width - 0.5);
    x2 = maths_clamp(x2, 0, land->width - 0.5);
    y1 = maths_clamp(y1, 0, land->height - 0.5);
    y2 = maths_clamp(y2, 0, land->height - 0.5);
    return trace_start(x1, y1, x2 - x1, y2 - y1);
}

void land_add_wall(struct land *land, double x1, double y1, double x2, double y2)
{
    struct trace trace = trace_within(land, x1, y1, x2, y2);

    do {
        const size_t tile = land_neighbour(land, trace.x, trace.y, 0, 0);

        if (tile != NO_ROW && !land_is_barrier(land, tile))
            land->tiles.surface[tile] = SURFACE_WALL;
    } while (trace_next(&trace));
}

/* land_lay_waters then gives the tile its true surface. */
static size_t take_down(struct land *land, size_t tile)
{
    if (tile == NO_ROW || !land_is_barrier(land, tile))
        return 0;
    land->tiles.surface[tile] = SURFACE_GROUND;
    return 1;
}

size_t land_remove_wall(struct land *land, double x1, double y1, double x2, double y2)
{
    struct trace trace = trace_within(land, x1, y1, x2, y2);
    size_t count = 0;

    do {
        for (int32_t dy = -1; dy <= 1; dy++)
            for (int32_t dx = -1; dx <= 1; dx++)
                count += take_down(land, land_neighbour(land, trace.x, trace.y, dx, dy));
    } while (trace_next(&trace));
    return count;
}

size_t land_remove_all_walls(struct land *land)
{
    size_t count = 0;

    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        count += take_down(land, tile);
    return count;
}
