/* A plan: chosen combinations in CSV, a column a key, as a spreadsheet saves it. */
#ifndef CLI_SWEEP_PLAN_FILE_H
#define CLI_SWEEP_PLAN_FILE_H

#include "cli/sweep/design.h"

/* Adds the plan as one factor. `path` is for messages. */
bool plan_read(struct design *design, const char *path, const void *bytes, size_t size,
               struct error *error);

#endif
