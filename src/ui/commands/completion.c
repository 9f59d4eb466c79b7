#include "ui/commands/completion.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "ui/commands/candidates.h"

/* Interventions belong to the engine, which knows nothing of completion. */
static completer *intervention_completer(const char *name, const char *line, size_t argument)
{
    if (strstr(line, " where "))
        return complete_condition;
    if (argument == 0 && strcmp(name, "set") == 0)
        return complete_live_parameters;
    if (argument == 0 && strcmp(name, "release") == 0)
        return complete_files;
    if (argument == 1 && strcmp(name, "edit") == 0)
        return complete_genes;
    if ((argument > 0 && strcmp(name, "cull") == 0) || (argument > 3 && strcmp(name, "move") == 0))
        return complete_groups;
    return strcmp(name, "every") == 0 && argument > 0 ? complete_repeated : NULL;
}

/* The action of a repeat is completed as it would be alone, once its name is whole. */
static const char *skip_repeat(const char *line)
{
    int start = 0;

    sscanf(line, "every %*s until %*s %n", &start);
    if (start == 0 && !strstr(line, " until "))
        sscanf(line, "every %*s %n", &start);
    return strchr(line + start, ' ') ? line + start : line;
}

static struct candidates gather(const struct session *session, const char *typed)
{
    const char *line = skip_repeat(typed);
    const struct world *world = session_world(session);
    const char *space = strrchr(line, ' ');
    struct candidates candidates = { .stem = space ? space + 1 : line };
    char name[PROMPT_SIZE];
    size_t argument = 0;
    completer *complete = NULL;

    text_copy(name, strcspn(line, " !") + 1, line);
    for (const char *c = line; space && c < space; c++)
        argument += c[0] == ' ' && c[1] != ' ';
    for (const struct command *command = session->commands; command->name; command++) {
        if (!space)
            candidates_add(&candidates, command->name, ' ');
        if (space && text_same_name(name, command->name)) {
            candidates.arguments = command->arguments;
            candidates.help = command->help;
            complete = argument ? command->later : command->first;
        }
    }
    for (size_t i = 0; action_def_at(world->model, i); i++) {
        const struct action_def *action = action_def_at(world->model, i);

        if (!space)
            candidates_add(&candidates, action->name, ' ');
        if (space && text_same_name(name, action->name)) {
            candidates.arguments = action->arguments;
            candidates.help = action->help;
            complete = intervention_completer(action->name, line, argument);
        }
    }
    if (complete)
        complete(&candidates, world);
    if (!space && !candidates.count)
        for (const struct key_action *action = session->actions; action->name; action++)
            candidates_add(&candidates, action->name, ' ');
    return candidates;
}

static size_t shared_length(const struct candidates *candidates)
{
    const char *first = candidates_at(candidates, 0), *word = first;
    size_t length = strlen(first);

    for (size_t i = 1; i < candidates->count; i++) {
        size_t same = 0;

        word += strlen(word) + 1;
        while (same < length && word[same] == first[same])
            same++;
        length = same;
    }
    return length;
}

void completion_next(struct session *session)
{
    struct prompt *prompt = &session->prompt;
    struct buffer line = { 0 };

    if (!prompt->tabs)
        text_copy(prompt->stem, sizeof prompt->stem, prompt->text);

    struct candidates candidates = gather(session, prompt->stem);

    if (candidates.count) {
        const size_t shared = shared_length(&candidates);

        buffer_add(&line, prompt->stem, (size_t)(candidates.stem - prompt->stem));
        if (shared > strlen(candidates.stem))
            buffer_add(&line, candidates_at(&candidates, 0), shared);
        else
            buffer_add_text(&line, candidates_at(&candidates, prompt->tabs++ % candidates.count));
        prompt_set(prompt, buffer_text(&line));
    }
    buffer_free(&line);
    buffer_free(&candidates.text);
}

void completion_draw_hint(const struct session *session, struct pen *pen)
{
    const struct prompt *prompt = &session->prompt;
    struct candidates candidates = gather(session, prompt->tabs ? prompt->stem : prompt->text);
    const size_t picked =
        prompt->tabs && candidates.count ? (prompt->tabs - 1) % candidates.count : NO_ROW;
    const size_t first = picked != NO_ROW && picked > 1 ? picked - 1 : 0;

    if (candidates.arguments && candidates.arguments[0] && picked == NO_ROW)
        pen_printf(pen, FG_ACCENT, " %s ", candidates.arguments);
    if (candidates.help && !candidates.count)
        pen_printf(pen, FG_SOFT, " %s", candidates.help);
    for (size_t i = first; i < candidates.count && pen_room(pen) > 0; i++) {
        const char *word = candidates_at(&candidates, i);

        pen_glyph(pen, FG_TEXT, ' ');
        pen->bg = i == picked ? BG_ACCENT : BG_RESTING;
        pen_printf(pen, i == picked ? FG_DARK : FG_TEXT, "%.*s", (int)strlen(word) - 1, word);
        pen->bg = BG_RESTING;
        pen_glyph(pen, FG_TEXT, word[strlen(word) - 1] == '/' ? '/' : ' ');
    }
    buffer_free(&candidates.text);
}
