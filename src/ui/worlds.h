/* Leaving one world for another, without leaving the screen. */
#ifndef UI_WORLDS_H
#define UI_WORLDS_H

#include "ui/commands.h"

bool worlds_open(struct inspector *ui, const struct command_line *line, struct error *error);
bool worlds_restart(struct inspector *ui, const struct command_line *line, struct error *error);
void worlds_free_plan(struct owned_plan *plan);

#endif
