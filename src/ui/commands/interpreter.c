#include "ui/commands/interpreter.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "ui/commands/completion.h"
#include "ui/commands/handlers.h"

/* Splits the text into words in place. A word in double quotes may contain spaces. */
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

/* With no session, it only checks the command. */
static bool run_command(struct session *session, const struct command *command,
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

    const bool done = session ? command->run(session, &line, error) : command->check(&line, error);

    for (size_t i = 0; i < line.count; i++)
        buffer_free(&expanded[i]);
    return done;
}

static bool run_intervention(struct session *session, const struct action_def *action,
                             const struct command_line *line, struct error *error)
{
    struct buffer text = { 0 };

    if (!line->forced && playback_ask_before_splice(&session->playback, action->name, line->rest))
        return true;
    buffer_printf(&text, "%s%s%s", action->name, line->rest[0] ? " " : "", line->rest);

    const bool done = playback_intervene(&session->playback, buffer_text(&text), error);

    buffer_free(&text);
    return done;
}

static struct command_line split_name(const struct command *table, const struct world *world,
                                      const char *text, char name[PROMPT_SIZE])
{
    const size_t length = strcspn(text, " !");
    const bool forced = text[length] == '!';
    const char *rest = text + length + forced;

    text_copy(name, length < PROMPT_SIZE ? length + 1 : PROMPT_SIZE, text);
    return (struct command_line){
        .table = table, .world = world, .forced = forced, .rest = rest + strspn(rest, " ")
    };
}

bool interpreter_check(const struct command *table, const struct world *world, const char *text,
                       struct error *error)
{
    char name[PROMPT_SIZE];
    const struct command_line line = split_name(table, world, text, name);
    struct suggestion suggestion = { .typed = name };
    struct buffer names = { 0 };
    bool known = false;

    for (const struct command *command = table; command->name; command++) {
        if (command->check && text_same_name(name, command->name))
            return run_command(NULL, command, line, error);
        known |= text_same_name(name, command->name);
    }
    for (size_t i = 0; action_def_at(world->model, i); i++)
        known |= text_same_name(name, action_def_at(world->model, i)->name);
    for (const struct command *command = table; command->name; command++) {
        if (command->check)
            buffer_printf(&names, "%s%s", names.size ? ", " : "those are ", command->name);
        if (command->check && !known)
            suggestion_offer(&suggestion, command->name);
    }
    error_report(error, EXIT_BAD_INPUT, "",
                 "'%.40s' is not one of the commands that change only the view; %s", name,
                 suggestion_phrase(&suggestion, buffer_text(&names)));
    buffer_free(&names);
    return false;
}

bool interpreter_run(struct session *session, const char *text, struct error *error)
{
    const struct model *model = session_world(session)->model;
    char name[PROMPT_SIZE];
    const struct command_line line =
        split_name(session->commands, session_world(session), text, name);
    struct suggestion suggestion = { .typed = name };

    if (strcmp(name, "q") == 0)
        text_copy(name, sizeof name, "quit");
    for (const struct command *command = session->commands; command->name; command++) {
        if (text_same_name(name, command->name))
            return run_command(session, command, line, error);
        suggestion_offer(&suggestion, command->name);
    }
    for (size_t i = 0; action_def_at(model, i); i++) {
        if (text_same_name(name, action_def_at(model, i)->name))
            return run_intervention(session, action_def_at(model, i), &line, error);
        suggestion_offer(&suggestion, action_def_at(model, i)->name);
    }
    for (const struct key_action *action = session->actions; action->name; action++) {
        if (text_same_name(text, action->name) &&
            pane_is_listed(session->layout.focus->type, action->panes)) {
            session_run_action(session, action, 1);
            return true;
        }
    }
    return error_input(error, "there is no command '%s'; %s", name,
                       suggestion_phrase(&suggestion, "? lists them"));
}

static void submit(struct session *session, char sign)
{
    void (*const on_success)(struct session *) = session->prompt.on_success;
    char text[PROMPT_SIZE];
    struct error error;

    if (session->prompt.overflowed) {
        messages_warn(&session->messages, "That line was not run: it is longer than %d bytes",
                      PROMPT_SIZE - 1);
        return;
    }
    if (!text_copy_plain(text, sizeof text, session->prompt.text) || !text[0])
        return;
    if (sign == ':')
        prompt_add_to_history(&session->prompt);
    if (sign == ':'
            ? !interpreter_run(session, text, &error)
            : !session->layout.focus->type->searchable && !commands_find(session, text, &error))
        messages_warn(&session->messages, "%s", error.text);
    else if (on_success)
        on_success(session);
}

void interpreter_handle_key(struct session *session, uint32_t key)
{
    struct prompt *prompt = &session->prompt;
    const char sign = prompt->sign;

    if (key == INPUT_TAB && sign == ':') {
        completion_next(session);
        return;
    }
    prompt->tabs = 0;
    if (key == INPUT_ESCAPE || key == CONTROL('G') ||
        (key == INPUT_BACKSPACE && !prompt->text[0])) {
        prompt_open(prompt, 0, "");
    } else if (key == INPUT_ENTER) {
        prompt->sign = 0;
        submit(session, sign);
    } else if (sign == '/' && (key == INPUT_UP || key == INPUT_DOWN)) {
        pane_move(session, session->layout.focus, key == INPUT_UP ? MOVE_UP : MOVE_DOWN);
    } else {
        prompt_edit(prompt, key);
    }
    if (sign == '/' && session->layout.focus->type->searchable)
        text_copy(session->layout.focus->list.filter, NAME_SIZE, prompt->text);
}
