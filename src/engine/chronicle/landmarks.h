/* Firsts, lasts and records. */
#ifndef ENGINE_CHRONICLE_LANDMARKS_H
#define ENGINE_CHRONICLE_LANDMARKS_H

#include "engine/chronicle/entries.h"

void landmarks_add_entries(struct chronicle *chronicle, const struct world *world);

#endif
