/* A meat-eater with nothing to eat nearby roams while it is hungry, and else keeps still. */
#include "models/planet/mind.h"

/* The standard deviation, on each axis, of what a turn adds to its heading. */
#define WAVERING 0.5

bool behaviour_wander(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    double dx, dy;

    if (!mind_lives_on_meat(mind))
        return false;
    mind->stage = STAGE_STILL;
    if (mind->fullness >= mind->build->hungry_below)
        return true;
    random_scatter(&mind->stream, &dx, &dy);
    walk_face(mind, animals->heading_x[mind->row] + WAVERING * dx,
              animals->heading_y[mind->row] + WAVERING * dy);
    walk_ahead(mind, ANIMAL_TURN * mind->speed / 2);
    mind->stage = STAGE_SEARCH;
    return true;
}
