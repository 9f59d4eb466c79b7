/* Following the scent trails of other animals. */
#ifndef MODELS_PLANET_ANIMALS_TRAILS_H
#define MODELS_PLANET_ANIMALS_TRAILS_H

#include "models/planet/animals/agent.h"

/* A scent is kindred if it is within these many levels of an animal's own. */
enum { KINDRED_MEAT_LEVELS = 3, KINDRED_NOTE_LEVELS = 2 };

typedef bool trail_test(const struct agent *agent, struct scent scent, double strength);
/* Faces along the strongest trail nearby that it can smell and that passes the test. */
bool trail_face(struct agent *agent, trail_test *wanted);

/* Whether a scent is like the animal's own in diet, and in the main note of its signature. */
static inline bool trail_is_kindred(const struct animal_phenotype *phenotype, struct scent scent)
{
    const struct scent own = scent_unpack(phenotype->own_scent);

    /* The differences are unsigned, so one comparison tests both ends of each range. */
    return (scent.meat - own.meat + KINDRED_MEAT_LEVELS <= 2 * KINDRED_MEAT_LEVELS) &
           ((scent.signature >> 8) - (own.signature >> 8) + KINDRED_NOTE_LEVELS <=
            2 * KINDRED_NOTE_LEVELS);
}

#endif
