/* The maps that a scenario's parameters name. It holds them, so each file is needed only once. */
#ifndef ENGINE_SCENARIO_MAPS_H
#define ENGINE_SCENARIO_MAPS_H

#include "engine/scenario.h"

/* The map of the parameter with this definition, or NULL. */
const struct raster_map *scenario_map(const struct scenario *scenario, const struct map_def *def);
/* Gives a parameter its map, in place of any other, and takes over the map's memory. A NULL map
 * leaves the parameter with none. */
void scenario_put_map(struct scenario *scenario, const struct param *param, struct raster_map *map);
/* The parameter with this key if it names a map, or NULL. */
const struct param *scenario_map_param(const struct scenario *scenario, const char *key);
/* The file that such a parameter names, or "". */
char *scenario_map_file(const struct scenario *scenario, const struct param *param);

/* Refuses a map that holds a value outside its parameter's range. */
bool map_check_range(const struct raster_map *map, const struct map_def *def, struct error *error);

/* Makes a copy of a held map as a world uses it: in the parameter's unit, rounded, and no finer
 * than the world's tiles. Fitting it again changes nothing, so this is what saves and exports
 * carry. */
void scenario_fit_map(const struct scenario *scenario, const struct held_map *held,
                      struct raster_map *fitted);
/* Replaces every held map with that copy. */
void scenario_fit_maps(struct scenario *scenario);

#endif
