/* Lie still: fatigue eases, and a groomed wound closes. */
#include "models/planet/mind.h"

/* In one turn. */
#define FATIGUE_RESTED 0.15F
#define WOUND_GROOMED 0.05F

bool behaviour_rest(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    float *fatigue = &animals->fatigue[mind->row];

    *fatigue = *fatigue > FATIGUE_RESTED ? *fatigue - FATIGUE_RESTED : 0;
    animals->wound[mind->row] *= 1 - WOUND_GROOMED * mind->build->grooming;
    mind->stage = STAGE_STILL;
    return true;
}
