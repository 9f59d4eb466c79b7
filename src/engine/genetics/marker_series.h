/* What is plotted of the neutral markers of each population: drift, and divergence in space. */
#ifndef ENGINE_GENETICS_MARKER_SERIES_H
#define ENGINE_GENETICS_MARKER_SERIES_H

#include "engine/organism.h"

/* Only the first markers are read, so the cost does not grow with their count. */
enum { PLOTTED_MARKERS = 8 };

enum {
    SERIES_FST_WEST_EAST,
    SERIES_FST_NORTH_SOUTH,
    SERIES_FIRST_MARKER,
    MARKER_SERIES_COUNT = SERIES_FIRST_MARKER + PLOTTED_MARKERS,
};

/* What follows the population's name and a dot. */
void marker_series_name(size_t index, char name[NAME_SIZE]);
/* What the series with this whole name shows. */
const char *marker_series_help(const char *name);
/* Of some members of one population, which it reorders. A value is NaN where it is not defined. */
void marker_series_values(const struct world *world, struct organism *members, size_t count,
                          double values[MARKER_SERIES_COUNT]);

#endif
