/* A sweep's command, quoted for a POSIX shell. */
#include <string.h>

#include "cli/sweep/sweep.h"

static void add_word(struct buffer *line, const char *word)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:=@%";

    /* With "=", a first word would be an assignment, and in zsh a word that starts so is a path. */
    if (*word && !word[strspn(word, safe)] && *word != '=' &&
        (line->size > 0 || !strchr(word, '='))) {
        buffer_add_text(line, word);
        return;
    }
    buffer_add_char(line, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            buffer_add_text(line, "'\\''");
        else
            buffer_add_char(line, *word);
    }
    buffer_add_char(line, '\'');
}

void shell_command(const struct options *options, const char *more, struct buffer *line)
{
    struct buffer words = { 0 };

    add_word(&words, options->argv[0]);
    for (int i = 1; i < options->argc; i++) {
        if (strcmp(options->argv[i], "--") == 0) {
            buffer_add_text(&words, more);
            more = "";
        }
        if (options->for_each_run[i]) {
            buffer_add_char(&words, ' ');
            add_word(&words, options->argv[i]);
        }
    }
    buffer_printf(line, "%s%s\n", words.data, more);
    buffer_free(&words);
}
