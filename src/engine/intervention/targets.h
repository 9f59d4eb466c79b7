/* Finding the organisms that an action is for. */
#ifndef ENGINE_INTERVENTION_TARGETS_H
#define ENGINE_INTERVENTION_TARGETS_H

#include "engine/intervention/action.h"

struct chosen {
    struct organism *list; /* In order of id. Free it, even on failure. */
    size_t count;
};

/* Draws the action's count or share at random from those that match. It fails, with the reason as
 * bad input, if that comes to nobody when somebody was wanted. */
bool targets_choose(const struct world *world, const struct action *action, struct chosen *chosen,
                    struct error *error);

#endif
