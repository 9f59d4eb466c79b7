/*
 * Rivers and lakes. A flood rises from the sea, always at the lowest tile on its edge, and each
 * tile drains the way that the flood came (Barnes, Lehman and Mulla's Priority-Flood).
 */
#include <stdlib.h>

#include "base/heap.h"
#include "models/planet/land/stages.h"

#define UNREACHED UINT32_MAX
#define RIVER_FLOW 48000.0 /* Rain in mm, summed over the tiles upstream. */
#define LAKE_SHARE 0.012   /* Of the land, at most. */

enum { SMALLEST_SEA = 40, LAKE_DEPTH_M = 25, DEEPEST_M = 2048 };

struct drainage {
    struct land *land;
    uint64_t key;
    uint64_t *heap; /* Height, then a lot that breaks ties, then the tile. */
    size_t heap_size;
    uint32_t *order; /* Each tile comes after the one that it drains to. */
    size_t reached;
    uint32_t *down;
    int16_t *brim; /* The level at which water standing here would run off. */
    float *flow;
};

static void add_to_edge(struct drainage *drainage, size_t tile)
{
    const uint64_t height = (uint16_t)(drainage->land->tiles.elevation[tile] + 32768);

    heap_push(drainage->heap, &drainage->heap_size,
              height << 48 | (random_bits(drainage->key, tile) >> 48) << 32 | tile);
}

/* Lists a body of water in `order`, as tiles that drain to themselves. Returns its size. */
static size_t gather_water(struct drainage *drainage, uint32_t first)
{
    const struct land *land = drainage->land;
    size_t count = 0;

    drainage->order[count++] = drainage->down[first] = first;
    for (size_t i = 0; i < count; i++) {
        size_t around[8];

        land_around(land, drainage->order[i], around);
        for (size_t step = 0; step < 8; step++) {
            const size_t next = around[step];

            if (next != NO_ROW && drainage->down[next] == UNREACHED && land_is_water(land, next))
                drainage->order[count++] = drainage->down[next] = (uint32_t)next;
        }
    }
    return count;
}

/* Small seas are lakes. A world with no water at all gets one, at its lowest tile. */
static void find_outlets(struct drainage *drainage)
{
    struct land *land = drainage->land;
    size_t lowest = 0;

    for (size_t tile = 0; tile < land_tile_count(land); tile++) {
        drainage->down[tile] = UNREACHED;
        if (land->tiles.elevation[tile] < land->tiles.elevation[lowest])
            lowest = tile;
    }
    land->tiles.surface[lowest] = SURFACE_SEA;
    for (uint32_t tile = 0; tile < land_tile_count(land); tile++) {
        if (drainage->down[tile] != UNREACHED || !land_is_water(land, tile))
            continue;
        const size_t size = gather_water(drainage, tile);
        for (size_t i = 0; size < SMALLEST_SEA && i < size; i++) {
            land->tiles.surface[drainage->order[i]] = SURFACE_LAKE;
            land->tiles.elevation[drainage->order[i]] = 0;
        }
    }
}

static void spread_from(struct drainage *drainage, uint32_t tile)
{
    const struct land *land = drainage->land;
    size_t around[8];

    land_around(land, tile, around);
    for (size_t step = 0; step < 8; step++) {
        const size_t next = around[step];

        if (next == NO_ROW || drainage->down[next] != UNREACHED)
            continue;
        drainage->down[next] = tile;
        drainage->brim[next] =
            (int16_t)maths_max(land->tiles.elevation[next], drainage->brim[tile]);
        drainage->order[drainage->reached++] = (uint32_t)next;
        add_to_edge(drainage, next);
    }
}

static void flood(struct drainage *drainage)
{
    for (uint32_t tile = 0; tile < land_tile_count(drainage->land); tile++)
        if (land_is_water(drainage->land, tile))
            spread_from(drainage, tile);
    while (drainage->heap_size > 0)
        spread_from(drainage, (uint32_t)heap_pop(drainage->heap, &drainage->heap_size));
}

static int hollow_depth(const struct drainage *drainage, uint32_t tile)
{
    if (drainage->land->temperature[tile] < 0)
        return 0;
    const int depth = drainage->brim[tile] - drainage->land->tiles.elevation[tile];

    return depth < DEEPEST_M ? depth : DEEPEST_M - 1;
}

/* Lakes lie at the bottom of the deepest hollows that do not freeze. */
static void fill_lakes(struct drainage *drainage)
{
    size_t tally[DEEPEST_M] = { 0 }, deeper = 0;
    int least = DEEPEST_M;

    for (size_t i = 0; i < drainage->reached; i++)
        tally[hollow_depth(drainage, drainage->order[i])]++;
    while (least > LAKE_DEPTH_M &&
           (double)(deeper + tally[least - 1]) <= LAKE_SHARE * (double)drainage->reached)
        deeper += tally[--least];
    for (size_t i = 0; i < drainage->reached; i++)
        if (hollow_depth(drainage, drainage->order[i]) >= least)
            drainage->land->tiles.surface[drainage->order[i]] = SURFACE_LAKE;
}

/* From the springs down. A river cuts through whatever rises in its way. */
static void run_rivers(struct drainage *drainage)
{
    struct land *land = drainage->land;
    int16_t *elevation = land->tiles.elevation;

    for (size_t i = drainage->reached; i-- > 0;) {
        const uint32_t tile = drainage->order[i], down = drainage->down[tile];

        drainage->flow[tile] += land->rain[tile];
        drainage->flow[down] += drainage->flow[tile];
        if (drainage->flow[tile] < RIVER_FLOW)
            continue;
        if (land->tiles.surface[tile] == SURFACE_GROUND)
            land->tiles.surface[tile] = SURFACE_RIVER;
        if (elevation[down] > elevation[tile])
            elevation[down] = elevation[tile];
    }
}

bool rivers_make(struct land *land, uint64_t key)
{
    const size_t count = land_tile_count(land);
    struct drainage drainage = {
        .land = land,
        .key = key,
        .heap = calloc(count, sizeof *drainage.heap),
        .order = calloc(count, sizeof *drainage.order),
        .down = calloc(count, sizeof *drainage.down),
        .brim = calloc(count, sizeof *drainage.brim),
        .flow = calloc(count, sizeof *drainage.flow),
    };
    const bool room =
        drainage.heap && drainage.order && drainage.down && drainage.brim && drainage.flow;

    if (room) {
        find_outlets(&drainage);
        flood(&drainage);
        fill_lakes(&drainage);
        run_rivers(&drainage);
    }
    free(drainage.heap);
    free(drainage.order);
    free(drainage.down);
    free(drainage.brim);
    free(drainage.flow);
    return room;
}
