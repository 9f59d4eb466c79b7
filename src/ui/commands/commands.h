/* The table of the commands that can be typed at the prompt. The help is made from it. */
#ifndef UI_COMMANDS_COMMANDS_H
#define UI_COMMANDS_COMMANDS_H

#include "ui/session/action.h"

extern const struct command command_table[];

#endif
