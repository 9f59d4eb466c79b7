/* Lie still: fatigue eases, and a groomed wound closes. */
#include "models/planet/animals/behaviours/behaviours.h"

/* The fatigue that a turn's rest takes away, and the share of a wound that the most grooming
 * closes. */
#define FATIGUE_RESTED 0.15F
#define WOUND_GROOMED 0.05F

bool behaviour_rest(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    float *fatigue = &animals->fatigue[agent->row];

    *fatigue = *fatigue > FATIGUE_RESTED ? *fatigue - FATIGUE_RESTED : 0;
    animals->wound[agent->row] *= 1 - WOUND_GROOMED * agent->phenotype->grooming;
    agent->stage = STAGE_STILL;
    return true;
}
