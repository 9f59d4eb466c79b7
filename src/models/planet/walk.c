/* Moving over the ground. The place that an animal has reached is kept in its turn. */
#include <stdlib.h>
#include <string.h>

#include "models/planet/mind.h"

/* A kept route still serves while its end is within this many tiles of the goal. */
enum { GOAL_SLACK = 2 };

void walk_face(struct mind *mind, double dx, double dy)
{
    const float squared = (float)(dx * dx + dy * dy);

    if (squared > 1e-12F) {
        const float per_length = 1 / sqrtf(squared);

        mind->planet->animals.heading_x[mind->row] = (float)dx * per_length;
        mind->planet->animals.heading_y[mind->row] = (float)dy * per_length;
    }
}

/* At most a tile along its heading. An animal that is already in water may swim out of it. */
static bool step(struct mind *mind, double length)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    struct turn *turn = mind->turn;
    const double x = maths_wrap(turn->x + length * animals->heading_x[mind->row], land->width);
    const double y = turn->y + length * animals->heading_y[mind->row];

    if (y < 0 || y >= land->height)
        return false;
    const size_t tile = land_tile(land, x, y);

    if (!walker_can_enter(&mind->walker, land, tile) &&
        (land_is_barrier(land, tile) || walker_can_enter(&mind->walker, land, mind->tile)))
        return false;
    turn->x = x;
    turn->y = y;
    mind->walked += length;
    mind->excess += length * walker_excess(&mind->walker, land, tile);
    return true;
}

void walk_ahead(struct mind *mind, double distance)
{
    const struct animals *animals = &mind->planet->animals;

    while (distance > 0) {
        if (!step(mind, maths_min(distance, 1))) {
            walk_face(mind, -animals->heading_y[mind->row], animals->heading_x[mind->row]);
            return;
        }
        distance -= 1;
    }
}

static bool is_near(const struct land *land, uint32_t a, uint32_t b)
{
    const uint32_t width = (uint32_t)land->width;
    const int32_t dx = abs((int32_t)(a % width) - (int32_t)(b % width));

    return (dx <= GOAL_SLACK || land->width - dx <= GOAL_SLACK) &&
           abs((int32_t)(a / width) - (int32_t)(b / width)) <= GOAL_SLACK;
}

static bool plan(struct mind *mind, size_t goal)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    struct path_search *search = &mind->worker->search;

    /* A swimmer may be anywhere; for the rest, the regions say at once what cannot be reached. */
    if (!walker_can_enter(&mind->walker, land, goal) ||
        (mind->walker.swimming < SWIMS_FROM && land->region[goal] != land->region[mind->tile]))
        return false;
    mind->worker->counts[COUNTER_PATH_SEARCHES]++;
    if (!path_find(search, land, &mind->walker, mind->tile, goal, mind->params->search_limit))
        return false;

    const size_t kept = search->length < PATH_STEPS ? search->length : PATH_STEPS;

    memcpy(animals->path[mind->row], search->route + search->length - kept, kept);
    animals->path_length[mind->row] = (uint8_t)kept;
    animals->path_tile[mind->row] = (uint32_t)mind->tile;
    animals->path_goal[mind->row] = (uint32_t)goal;
    return true;
}

/* From the middle of one tile to that of the next. Returns the distance that is left to it. */
static double follow(struct mind *mind, double distance)
{
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const size_t row = mind->row;
    const uint32_t from = animals->path_tile[row], from_row = from / (uint32_t)land->width;
    const uint8_t way = animals->path[row][animals->path_length[row] - 1];
    const double x = maths_wrap(from % (uint32_t)land->width + 0.5 + direction_x[way], land->width);
    const double y = from_row + 0.5 + direction_y[way];
    struct turn *turn = mind->turn;

    if (y < 0 || y >= land->height ||
        !walker_can_enter(&mind->walker, land, land_tile(land, x, y))) {
        animals->path_length[row] = 0;
        return 0;
    }
    const double dx = maths_wrap_delta(x - turn->x, land->width), dy = y - turn->y;
    const double length = sqrt(dx * dx + dy * dy), gone = maths_min(length, distance);

    walk_face(mind, dx, dy);
    mind->walked += gone;
    mind->excess += gone * walker_excess(&mind->walker, land, land_tile(land, x, y));
    if (length > distance) {
        turn->x = maths_wrap(turn->x + dx * gone / length, land->width);
        turn->y += dy * gone / length;
        return 0;
    }
    turn->x = x;
    turn->y = y;
    animals->path_tile[row] = (uint32_t)land_tile(land, x, y);
    animals->path_length[row]--;
    return distance - gone;
}

bool walk_to(struct mind *mind, size_t goal, double distance)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t row = mind->row;
    const bool kept = animals->path_length[row] > 0 &&
                      is_near(&mind->planet->land, animals->path_goal[row], (uint32_t)goal);

    if (goal == mind->tile)
        return true;
    if (!kept && !plan(mind, goal))
        return false;
    while (distance > 0 && animals->path_length[row] > 0)
        distance = follow(mind, distance);
    mind->on_path = true;
    return true;
}
