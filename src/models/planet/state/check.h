/* Checks a state that was read from a file. */
#ifndef MODELS_PLANET_STATE_CHECK_H
#define MODELS_PLANET_STATE_CHECK_H

#include "models/planet/state/state.h"

/* Refuses any state that would make a tick or a view misbehave. */
bool planet_check_state(const struct planet *planet, struct error *error);

#endif
