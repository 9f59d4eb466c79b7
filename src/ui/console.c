#include "ui/console.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "ui/commands.h"
#include "ui/completion.h"
#include "ui/keys.h"
#include "ui/panes/pane.h"

/* Ends each word in place. Double quotes keep spaces in one. */
static void split_words(char *text, struct command_line *line)
{
    while (line->count < COMMAND_WORDS && *(text += strspn(text, " "))) {
        const bool quoted = *text == '"';

        text += quoted;
        line->words[line->count++] = text;
        text += strcspn(text, quoted ? "\"" : " ");
        if (*text)
            *text++ = '\0';
    }
}

static bool run_command(struct inspector *ui, const struct command *command,
                        struct command_line line, struct error *error)
{
    const char *home = getenv("HOME");
    struct buffer expanded[COMMAND_WORDS] = { { 0 } };
    char words[PROMPT_SIZE];

    text_copy(words, sizeof words, line.rest);
    split_words(words, &line);
    if (line.count < command->least || line.count > command->most)
        return error_input(error, "the form is: %s %s", command->name, command->arguments);
    for (size_t i = 0; i < line.count; i++) {
        if (home && strncmp(line.words[i], "~/", 2) == 0) {
            buffer_printf(&expanded[i], "%s%s", home, line.words[i] + 1);
            line.words[i] = expanded[i].data;
        }
    }

    const bool done = command->run(ui, &line, error);

    for (size_t i = 0; i < line.count; i++)
        buffer_free(&expanded[i]);
    return done;
}

static bool run_line(struct inspector *ui, const char *text, struct error *error)
{
    const struct model *model = inspector_world(ui)->model;
    const size_t length = strcspn(text, " !");
    struct command_line line = { .forced = text[length] == '!' };
    char name[PROMPT_SIZE];
    struct suggestion suggestion = { .typed = name };

    text_copy(name, length + 1, text);
    line.rest = text + length + line.forced + strspn(text + length + line.forced, " ");
    if (strcmp(name, "q") == 0)
        text_copy(name, sizeof name, "quit");
    for (size_t i = 0; commands_at(i); i++) {
        if (text_same_name(name, commands_at(i)->name))
            return run_command(ui, commands_at(i), line, error);
        suggestion_offer(&suggestion, commands_at(i)->name);
    }
    for (size_t i = 0; action_def_at(model, i); i++) {
        if (text_same_name(name, action_def_at(model, i)->name))
            return commands_intervene(ui, text, error);
        suggestion_offer(&suggestion, action_def_at(model, i)->name);
    }
    for (size_t i = 0; keys_at(i); i++) {
        const struct binding *binding = keys_at(i);

        if (text_same_name(text, binding->name) &&
            (!binding->panes || binding->panes & IN(ui->focus))) {
            binding->handler(ui, binding->argument);
            return true;
        }
    }
    return error_input(error, "there is no command '%s'; %s", name,
                       suggestion_phrase(&suggestion, "? lists them"));
}

static void submit(struct inspector *ui, char sign)
{
    char text[PROMPT_SIZE];
    struct error error;

    if (!text_copy_plain(text, sizeof text, ui->prompt.text) || !text[0])
        return;
    if (sign == ':')
        prompt_remember(&ui->prompt);
    if (sign == ':' ? run_line(ui, text, &error)
                    : pane_is_searchable(ui->focus) || commands_find(ui, text, &error))
        return;
    inspector_warn(ui, "%s", error.text);
}

void console_type(struct inspector *ui, uint32_t key)
{
    struct prompt *prompt = &ui->prompt;
    const char sign = prompt->sign;

    if (key == INPUT_TAB && sign == ':') {
        completion_next(ui);
        return;
    }
    prompt->tabs = 0;
    if (key == INPUT_ESCAPE || key == CONTROL('G') ||
        (key == INPUT_BACKSPACE && !prompt->text[0])) {
        prompt_open(prompt, 0, "");
        ui->draft.releasing = false;
    } else if (key == INPUT_ENTER) {
        prompt->sign = 0;
        submit(ui, sign);
    } else if (sign == '/' && (key == INPUT_UP || key == INPUT_DOWN)) {
        pane_move(ui, key == INPUT_UP ? MOVE_UP : MOVE_DOWN);
    } else {
        prompt_edit(prompt, key);
    }
    if (sign == '/' && pane_is_searchable(ui->focus))
        text_copy(ui->lists[ui->focus].filter, NAME_SIZE, prompt->text);
}

void console_propose(struct inspector *ui, const char *format, ...)
{
    char text[PROMPT_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    prompt_open(&ui->prompt, ':', text);
}

void console_open(struct inspector *ui, int sign)
{
    prompt_open(&ui->prompt, (char)sign, "");
}
