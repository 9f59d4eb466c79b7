/* Walk to fresh water that it remembers, and drink. */
#include "models/planet/animals/behaviours/behaviours.h"
#include "models/planet/animals/walk.h"

/* Ticks before it thinks of water again, when it has found no way there. */
enum { DRINK_RETRY = 32 };

static size_t nearest_water(struct agent *agent)
{
    const uint64_t draw = random_next(&agent->stream);
    size_t tile = agent->tile;

    for (size_t next; (next = land_toward_water(&agent->planet->land, tile, draw)) != tile;)
        tile = next;
    return tile;
}

bool behaviour_drink(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    const struct land *land = &agent->planet->land;
    const size_t row = agent->row;

    if (land_can_drink(land, agent->tile)) {
        animals->thirst[row] = 0;
        agent->stage = STAGE_DRINK;
        return true;
    }
    if ((float)land->water_distance[agent->tile] <= agent->phenotype->memory) {
        const bool under_way =
            animals->behaviour[row] == BEHAVIOUR_DRINK && animals->path_length[row] > 0;

        agent->stage = STAGE_TRAVEL;
        if (walk_to(agent, under_way ? animals->path_goal[row] : nearest_water(agent),
                    ANIMAL_TURN * agent->speed))
            return true;
    }
    animals->drink_tick[row] = agent->tick + DRINK_RETRY;
    return false;
}
