/* Walk to fresh water that it remembers, and drink. */
#include "models/planet/mind.h"

/* Ticks before it thinks of water again, when it has found no way there. */
enum { DRINK_RETRY = 32 };

static size_t nearest_water(const struct land *land, size_t tile)
{
    for (size_t next; (next = land_toward_water(land, tile)) != tile;)
        tile = next;
    return tile;
}

bool behaviour_drink(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const size_t row = mind->row;

    if (land_can_drink(land, mind->tile)) {
        animals->thirst[row] = 0;
        mind->stage = STAGE_DRINK;
        return true;
    }
    if ((float)land->water_distance[mind->tile] <= mind->build->memory) {
        const bool under_way =
            animals->behaviour[row] == BEHAVIOUR_DRINK && animals->path_length[row] > 0;

        mind->stage = STAGE_TRAVEL;
        if (walk_to(mind, under_way ? animals->path_goal[row] : nearest_water(land, mind->tile),
                    ANIMAL_TURN * mind->speed))
            return true;
    }
    animals->drink_tick[row] = mind->tick + DRINK_RETRY;
    return false;
}
