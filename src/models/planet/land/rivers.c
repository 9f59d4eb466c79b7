/*
 * The sea, lakes and rivers. A flood rises from the sea, always at the lowest tile on its edge, and
 * each tile drains the way that the flood came (Barnes, Lehman and Mulla's Priority-Flood).
 */
#include <stdlib.h>

#include "base/heap.h"
#include "models/planet/land/stages.h"

#define UNREACHED UINT32_MAX
#define RIVER_FLOW 27000.0 /* Rain in mm, summed over the tiles upstream, that makes a river. */
/* Of the land, at most: real hollows mostly silt up or drain by a gorge. */
#define LAKE_SHARE 0.012

enum {
    SMALLEST_SEA = 20, /* In tiles. Less water than this is a lake. */
    LAKE_DEPTH_M = 25, /* A shallower hollow holds none. */
    DEEPEST_M = 2048,  /* Deeper hollows count as equal. */
};

struct drainage {
    struct land *land;
    uint64_t *heap;  /* Height, then a random draw that breaks ties, then the tile. */
    uint32_t *order; /* Each tile comes after the one that it drains to. */
    uint32_t *down;
    float *flow;
    int16_t *brim;    /* The level at which water standing here would run off. */
    uint8_t *surface; /* As if there were no barriers. */
    size_t heap_size, reached;
};

enum {
    SCRATCH_PER_TILE = sizeof(uint64_t) + 2 * sizeof(uint32_t) + sizeof(float) + sizeof(int16_t) + 1
};

bool land_reserve(struct land *land)
{
    if (!land->drainage_scratch)
        land->drainage_scratch = malloc(land_tile_count(land) * SCRATCH_PER_TILE);
    return land->drainage_scratch != NULL;
}

static struct drainage drainage_open(struct land *land)
{
    const size_t count = land_tile_count(land);
    struct drainage drainage = { .land = land, .heap = land->drainage_scratch };

    drainage.order = (void *)(drainage.heap + count);
    drainage.down = drainage.order + count;
    drainage.flow = (void *)(drainage.down + count);
    drainage.brim = (void *)(drainage.flow + count);
    drainage.surface = (void *)(drainage.brim + count);
    for (size_t tile = 0; tile < count; tile++) {
        drainage.down[tile] = UNREACHED;
        drainage.flow[tile] = 0;
        drainage.brim[tile] =
            (int16_t)maths_max(land->tiles.elevation[tile], land->climate.sea_level);
        drainage.surface[tile] = land_bedrock(land, tile) < 0 ? SURFACE_SEA : SURFACE_GROUND;
    }
    return drainage;
}

/* Whether water can leave the map here. */
static bool is_on_edge(const struct land *land, size_t tile)
{
    const int32_t x = (int32_t)tile % land->width, y = (int32_t)tile / land->width;

    return (!land->geography.wraps && (x == 0 || x == land->width - 1)) ||
           (y == 0 && land->geography.north < 90) ||
           (y == land->height - 1 && land->geography.south > -90);
}

/* Marks a body of water as tiles that drain to themselves, and makes it a lake if it is small. */
static void gather_water(struct drainage *drainage, uint32_t first)
{
    const struct land *land = drainage->land;
    bool goes_on = false;
    size_t count = 0;

    drainage->order[count++] = drainage->down[first] = first;
    for (size_t i = 0; i < count; i++) {
        size_t around[8];

        goes_on |= is_on_edge(land, drainage->order[i]);
        land_around(land, drainage->order[i], around);
        for (size_t step = 0; step < 8; step++) {
            const size_t next = around[step];

            if (next != NO_ROW && drainage->down[next] == UNREACHED && land_bedrock(land, next) < 0)
                drainage->order[count++] = drainage->down[next] = (uint32_t)next;
        }
    }
    for (size_t i = 0; count < SMALLEST_SEA && !goes_on && i < count; i++)
        drainage->surface[drainage->order[i]] = SURFACE_LAKE;
}

/* Ties go by a draw that depends on the tile alone, so that one relief has one set of rivers. */
static uint64_t rank_of(const struct land *land, size_t tile)
{
    const uint64_t height = (uint16_t)(land->tiles.elevation[tile] - INT16_MIN);

    return height << 48 | (random_bits(PURPOSE_LAND, tile) >> 48) << 32 | tile;
}

static void reach_tile(struct drainage *drainage, size_t tile, uint32_t down)
{
    drainage->down[tile] = down;
    drainage->brim[tile] = (int16_t)maths_max(drainage->brim[tile], drainage->brim[down]);
    drainage->order[drainage->reached++] = (uint32_t)tile;
    heap_push(drainage->heap, &drainage->heap_size, rank_of(drainage->land, tile));
}

static void spread_from(struct drainage *drainage, uint32_t tile)
{
    size_t around[8];

    land_around(drainage->land, tile, around);
    for (size_t step = 0; step < 8; step++)
        if (around[step] != NO_ROW && drainage->down[around[step]] == UNREACHED)
            reach_tile(drainage, around[step], tile);
}

/* Water leaves by the sea, and over the edge of a regional map. A planet with neither has one lake,
 * at its lowest tile. */
static void flood(struct drainage *drainage)
{
    const struct land *land = drainage->land;
    const uint32_t count = (uint32_t)land_tile_count(land);

    for (uint32_t tile = 0; tile < count; tile++)
        if (drainage->down[tile] == UNREACHED && land_bedrock(land, tile) < 0)
            gather_water(drainage, tile);
    for (uint32_t tile = 0; tile < count; tile++)
        if (land_bedrock(land, tile) < 0)
            spread_from(drainage, tile);
    for (uint32_t tile = 0; tile < count; tile++)
        if (drainage->down[tile] == UNREACHED && is_on_edge(land, tile))
            reach_tile(drainage, tile, tile);
    if (drainage->reached == 0 && land_bedrock(land, 0) >= 0) {
        uint64_t lowest = UINT64_MAX;

        for (uint32_t tile = 0; tile < count; tile++)
            lowest = rank_of(land, tile) < lowest ? rank_of(land, tile) : lowest;
        drainage->surface[(uint32_t)lowest] = SURFACE_LAKE;
        reach_tile(drainage, (uint32_t)lowest, (uint32_t)lowest);
    }
    while (drainage->heap_size > 0)
        spread_from(drainage, (uint32_t)heap_pop(drainage->heap, &drainage->heap_size));
}

static int hollow_depth(const struct drainage *drainage, uint32_t tile)
{
    const int depth = drainage->brim[tile] - drainage->land->tiles.elevation[tile];

    return depth < DEEPEST_M ? depth : DEEPEST_M - 1;
}

/* Lakes lie at the bottom of the deepest hollows: this far or further below the brim. */
static int least_lake_depth(const struct drainage *drainage)
{
    size_t tally[DEEPEST_M] = { 0 }, deeper = 0;
    int least = DEEPEST_M;

    for (size_t i = 0; i < drainage->reached; i++)
        tally[hollow_depth(drainage, drainage->order[i])]++;
    while (least > LAKE_DEPTH_M &&
           (double)(deeper + tally[least - 1]) <= LAKE_SHARE * (double)drainage->reached)
        deeper += tally[--least];
    return least;
}

/* From the springs down, water cuts through whatever rises in its way, and leaves only the lakes.
 */
void rivers_erode(struct land *land)
{
    struct drainage drainage = drainage_open(land);
    int16_t *elevation = land->tiles.elevation, *level = drainage.brim;

    flood(&drainage);
    const int least = least_lake_depth(&drainage);

    for (size_t i = 0; i < drainage.reached; i++) {
        const uint32_t tile = drainage.order[i];
        const bool is_lake = hollow_depth(&drainage, tile) >= least;

        drainage.surface[tile] = is_lake ? SURFACE_LAKE : SURFACE_GROUND;
        level[tile] = (int16_t)(is_lake ? level[tile] - least : elevation[tile]);
    }
    for (size_t i = drainage.reached; i-- > 0;) {
        const uint32_t tile = drainage.order[i], down = drainage.down[tile];
        const int bed = level[tile] - (drainage.surface[tile] == SURFACE_LAKE ? LAKE_DEPTH_M : 0);

        elevation[tile] = (int16_t)maths_clamp(bed, 1, elevation[tile]);
        if (level[down] > level[tile])
            level[down] = level[tile];
    }
}

/* The rain is that before any shift, so that a change of climate moves rivers only with the coast.
 */
void rivers_lay(struct land *land)
{
    struct drainage drainage = drainage_open(land);

    flood(&drainage);
    const int least = least_lake_depth(&drainage);

    for (size_t i = drainage.reached; i-- > 0;) {
        const uint32_t tile = drainage.order[i];
        const struct site_climate climate =
            habitat_climate(land, tile, land->normal_temperature[tile], land->normal_rain[tile]);
        const float flow = drainage.flow[tile] + land->normal_rain[tile];

        drainage.flow[drainage.down[tile]] += flow;
        if (hollow_depth(&drainage, tile) >= least &&
            (flow >= RIVER_FLOW || !biome_is_dry(&climate)))
            drainage.surface[tile] = SURFACE_LAKE;
        else if (flow >= RIVER_FLOW && drainage.surface[tile] == SURFACE_GROUND)
            drainage.surface[tile] = SURFACE_RIVER;
    }
    for (size_t tile = 0; tile < land_tile_count(land); tile++)
        if (!land_is_barrier(land, tile))
            land->tiles.surface[tile] = drainage.surface[tile];
}
