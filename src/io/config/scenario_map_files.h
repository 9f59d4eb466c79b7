/* How a scenario comes by the maps that its parameters name, and how a scenario file holds them. */
#ifndef IO_CONFIG_SCENARIO_MAP_FILES_H
#define IO_CONFIG_SCENARIO_MAP_FILES_H

#include "engine/scenario.h"
#include "io/config/document.h"

/* Reads the map that a parameter has just been set to: a built-in one, or a file, as seen from the
 * folder of the file `neighbour`. With a NULL neighbour no file is opened. For a parameter that
 * names no map it does nothing. */
bool scenario_load_map(struct scenario *scenario, const struct param *param, const char *neighbour,
                       struct error *error);
/* The same for a parameter that a scenario file sets. The file's list `maps`, which may be NULL,
 * comes before any file. */
bool scenario_take_map(struct scenario *scenario, const struct param *param, struct node *maps,
                       const char *neighbour, struct error *error);
/* Appends that list, if the scenario holds any map. */
void scenario_write_maps(const struct scenario *scenario, struct buffer *text);

#endif
