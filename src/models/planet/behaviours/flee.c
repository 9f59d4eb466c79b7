/* Run from a hunter that is chasing it and is in sight, or else from an alarm scent. */
#include "models/planet/mind.h"

static bool run_from_hunter(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t row = mind->row;
    double dx, dy;

    if (mind->tick > animals->threat_tick[row] ||
        mind_offset(mind, animals->threat_x[row], animals->threat_y[row], &dx, &dy) >
            maths_square(mind->build->sight))
        return false;
    walk_face(mind, -dx, -dy);
    walk_ahead(mind, ANIMAL_TURN * mind->speed);
    animal_note_deed(animals, row, DEED_ESCAPES);
    mind->turn->alarms = true;
    mind->stage = STAGE_RUN;
    return true;
}

/* It goes the way that the animal which left the alarm went. */
static bool avoid_alarm(struct mind *mind)
{
    const unsigned way = scent_unpack(mind->planet->ground.alarm[mind->tile]).direction;

    if (!mind->heeds_alarm)
        return false;
    walk_face(mind, direction_x[way], direction_y[way]);
    walk_ahead(mind, ANIMAL_TURN * mind->speed);
    mind->worker->counts[COUNTER_ALARMS]++;
    mind->stage = STAGE_AVOID;
    return true;
}

bool behaviour_flee(struct mind *mind)
{
    if (!run_from_hunter(mind) && !avoid_alarm(mind))
        return false;
    mind->planet->animals.alert_tick[mind->row] = mind->tick + mind->build->wary_ticks;
    return true;
}
