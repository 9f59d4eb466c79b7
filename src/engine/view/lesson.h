/* How a scenario asks to be shown. It is only text here: no rule reads it, and the screen runs it.
 */
#ifndef ENGINE_VIEW_LESSON_H
#define ENGINE_VIEW_LESSON_H

#include <stddef.h>

#include "base/error.h"

enum { LESSON_ABOUT_SIZE = 1001, LESSON_COMMAND_SIZE = 1001, LESSON_COMMANDS = 200 };

struct lesson_command {
    char *text;   /* "layer species" */
    char *origin; /* "pond.cfg:7", for a message. */
};

struct lesson {
    char about[LESSON_ABOUT_SIZE];
    struct lesson_command *commands;
    size_t command_count;
};

bool lesson_add_command(struct lesson *lesson, const char *text, const char *origin,
                        struct error *error);
/* Frees the commands. */
void lesson_clear_screen(struct lesson *lesson);
struct lesson lesson_copy(const struct lesson *lesson);

#endif
