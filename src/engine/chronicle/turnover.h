/* The coming and going of species: eras, mass extinctions and radiations. */
#ifndef ENGINE_CHRONICLE_TURNOVER_H
#define ENGINE_CHRONICLE_TURNOVER_H

#include "engine/chronicle/entries.h"

void turnover_add_entries(struct chronicle *chronicle, const struct world *world);

#endif
