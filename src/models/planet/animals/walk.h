/* Moving over the ground. An agent moves only the place in its turn, and move.c later moves the
 * animal there. The caller keeps each distance within what one turn allows. */
#ifndef MODELS_PLANET_ANIMALS_WALK_H
#define MODELS_PLANET_ANIMALS_WALK_H

#include "models/planet/animals/agent.h"

/* Turns to face along an offset, unless that has no length. */
void walk_face(struct agent *agent, double dx, double dy);
/* Walks straight ahead. A tile that it cannot enter stops it, and turns it by a right angle. */
void walk_ahead(struct agent *agent, double distance);
/* Walks toward a tile, by a route that it remembers from turn to turn. False if it finds none. */
bool walk_to(struct agent *agent, size_t goal, double distance);
/* Pays for the walk, and notes in its turn the tile that it has reached and the trail to leave. */
void walk_finish(struct agent *agent);

#endif
