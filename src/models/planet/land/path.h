/* What ground costs to cross, and bounded A* searches over it. */
#ifndef MODELS_PLANET_LAND_PATH_H
#define MODELS_PLANET_LAND_PATH_H

#include "models/planet/land/land.h"

/* The skill in swimming from which an animal can cross lakes and coastal water. */
#define SWIMS_FROM 0.5
/* The share of the excess cost of water, or of high ground, that the greatest skill saves. */
#define SKILL_SAVES 0.6F

enum {
    PATH_WINDOW = 64, /* A search stays in a square of this side around its start. */
    PATH_CELLS = PATH_WINDOW * PATH_WINDOW,
    HIGH_GROUND_M = 800, /* Above this, skill in climbing makes ground cheaper. */
};

/* The step of each of the eight directions, clockwise from east. */
extern const int8_t direction_x[8], direction_y[8];

/* What decides the cost of ground to one animal. */
struct walker {
    float sensitivity, swimming, climbing;
    float unfamiliar; /* The excess cost of any biome but `home`. */
    uint8_t home;
};

/* Scratch space, and the last route found. Zeroed is a valid start. */
struct path_search {
    uint32_t stamp; /* A cell belongs to this search if it has this stamp, plus 1 once closed. */
    uint32_t stamps[PATH_CELLS];
    float costs[PATH_CELLS];
    uint8_t arrivals[PATH_CELLS];
    uint64_t heap[8 * PATH_CELLS];
    size_t heap_count;

    uint8_t route[PATH_CELLS]; /* Directions, with the first step last. */
    size_t length;
    double cost;
};

static inline bool walker_can_enter(const struct walker *walker, const struct land *land,
                                    size_t tile)
{
    return land_is_ground(land, tile) ||
           (walker->swimming >= SWIMS_FROM && land_is_water(land, tile) &&
            land->biome[tile] >= BIOME_COAST);
}

/* The excess cost of a tile: what crossing it costs the walker beyond the cost of open grass. */
static inline float walker_excess(const struct walker *walker, const struct land *land, size_t tile)
{
    const float dry_skill = land_bedrock(land, tile) >= HIGH_GROUND_M ? walker->climbing : 0;
    const float skill = land->tiles.surface[tile] == SURFACE_GROUND ? dry_skill : walker->swimming;

    return (land->cost[tile] - 1) * (1 - SKILL_SAVES * skill) +
           walker->unfamiliar * (float)(land->biome[tile] != walker->home);
}

/* Finds the cheapest route, where a step costs its length x (1 + sensitivity x the excess of the
 * tile that it enters) and cuts no corner. False if `limit` tiles are expanded without one. The
 * random `draw` chooses among equal routes, so that no direction is preferred. */
bool path_find(struct path_search *search, const struct land *land, const struct walker *walker,
               size_t from, size_t to, int64_t limit, uint64_t draw);

#endif
