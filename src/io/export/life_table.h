/* The table `life`: the events of the life that is being observed in a world. */
#ifndef IO_EXPORT_LIFE_TABLE_H
#define IO_EXPORT_LIFE_TABLE_H

#include "engine/record/life.h"

extern const struct table_def life_table;

#endif
