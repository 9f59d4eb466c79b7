#include "engine/view/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static void append(struct lesson *lesson, const char *text, const char *origin)
{
    lesson->commands =
        memory_resize(lesson->commands, lesson->command_count + 1, sizeof *lesson->commands);
    lesson->commands[lesson->command_count++] =
        (struct lesson_command){ memory_copy_text(text), memory_copy_text(origin) };
}

bool lesson_add_command(struct lesson *lesson, const char *text, const char *origin,
                        struct error *error)
{
    char printable[LESSON_COMMAND_SIZE];

    if (lesson->command_count == LESSON_COMMANDS)
        return error_input(error, "screen has too many commands; the limit is %d", LESSON_COMMANDS);
    if (strlen(text) >= sizeof printable)
        return error_input(error, "a command of screen is too long; the limit is %zu bytes",
                           sizeof printable - 1);
    text_copy_printable(printable, sizeof printable, text);
    append(lesson, printable, origin);
    return true;
}

void lesson_clear_screen(struct lesson *lesson)
{
    for (size_t i = 0; i < lesson->command_count; i++) {
        free(lesson->commands[i].text);
        free(lesson->commands[i].origin);
    }
    free(lesson->commands);
    lesson->commands = NULL;
    lesson->command_count = 0;
}

struct lesson lesson_copy(const struct lesson *lesson)
{
    struct lesson copy = { .command_count = 0 };

    memcpy(copy.about, lesson->about, sizeof copy.about);
    for (size_t i = 0; i < lesson->command_count; i++)
        append(&copy, lesson->commands[i].text, lesson->commands[i].origin);
    return copy;
}
