/* A sweep's command, quoted for a POSIX shell. */
#include <string.h>

#include "cli/sweep/sweep.h"

void shell_command(const struct options *options, const char *more, struct buffer *line)
{
    struct buffer words = { 0 };

    buffer_add_shell_word(&words, options->argv[0]);
    for (int i = 1; i < options->argc; i++) {
        if (strcmp(options->argv[i], "--") == 0) {
            buffer_add_text(&words, more);
            more = "";
        }
        if (options->for_each_run[i]) {
            buffer_add_char(&words, ' ');
            buffer_add_shell_word(&words, options->argv[i]);
        }
    }
    buffer_printf(line, "%s%s\n", words.data, more);
    buffer_free(&words);
}
