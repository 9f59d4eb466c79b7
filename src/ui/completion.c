#include "ui/completion.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "io/config/builtin.h"
#include "io/export/export.h"
#include "ui/commands.h"
#include "ui/keys.h"
#include "ui/pace.h"

enum { MOST_OFFERS = 2000 };

/* Each offer ends with what should follow it: a space, '=' or '/'. */
struct offers {
    const char *stem;   /* The unfinished word. */
    struct buffer text; /* Each ends with a NUL. */
    size_t count;
    const char *arguments, *help; /* Of the command, once it has been named. */
};

static void offer(struct offers *offers, const char *word, char ending)
{
    if (offers->count == MOST_OFFERS || strncasecmp(word, offers->stem, strlen(offers->stem)) != 0)
        return;
    buffer_printf(&offers->text, "%s%c", word, ending);
    buffer_add_char(&offers->text, '\0');
    offers->count++;
}

static const char *offer_at(const struct offers *offers, size_t index)
{
    const char *word = buffer_text(&offers->text);

    while (index-- > 0)
        word += strlen(word) + 1;
    return word;
}

static void offer_files(struct offers *offers)
{
    const char *slash = strrchr(offers->stem, '/'), *start = slash ? slash + 1 : offers->stem;
    const int folder_length = (int)(start - offers->stem);
    struct buffer path = { 0 };
    struct dirent **entries = NULL;

    buffer_printf(&path, "%.*s.", folder_length, offers->stem);

    const int count = scandir(buffer_text(&path), &entries, NULL, alphasort);

    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;

        buffer_clear(&path);
        buffer_printf(&path, "%.*s%s", folder_length, offers->stem, name);
        if ((name[0] != '.' || start[0] == '.') && !strchr(name, ' ') &&
            offers->count < MOST_OFFERS && strncmp(name, start, strlen(start)) == 0)
            offer(offers, path.data,
                  stat(path.data, &status) == 0 && S_ISDIR(status.st_mode) ? '/' : ' ');
        free(entries[i]);
    }
    free(entries);
    buffer_free(&path);
}

static void offer_settings(struct offers *offers, const struct param_table *table,
                           const void *values, bool live_only)
{
    for (struct setting setting = { 0 }; params_next(table, values, &setting);)
        if (setting.param->live || !live_only)
            offer(offers, setting.key, '=');
}

static void offer_layers(struct offers *offers, const struct world *world)
{
    struct buffer name = { 0 };
    struct layer_choice choice;

    for (size_t i = 0; layers_at(world, i, &choice); i++) {
        buffer_clear(&name);
        layers_name(world, choice, &name);
        offer(offers, buffer_text(&name), ' ');
    }
    buffer_free(&name);
}

static void offer_names(struct offers *offers, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        offer(offers, names[i], ' ');
}

static void offer_vocabulary(struct offers *offers, const struct world *world,
                             enum vocabulary words)
{
    const struct model *model = world->model;

    if (words == WORDS_PAUSE_REASONS) {
        offer_names(offers, pause_reason_names, PAUSE_REASONS);
        offer(offers, "none", ' ');
    } else if (words == WORDS_GROUPS) {
        offer_names(offers, (const char *const[]){ "species", "diet" }, 2);
        if (offers->stem[0])
            offer_names(offers, diet_names, DIET_COUNT);
    } else if (words == WORDS_LAYERS) {
        offer_layers(offers, world);
    } else if (words == WORDS_PARAMETERS || words == WORDS_LIVE_PARAMETERS) {
        offer_settings(offers, &model->params, world->params, words == WORDS_LIVE_PARAMETERS);
    } else if (words == WORDS_GENES) {
        void *genome = params_create(&model->genome.table);

        offer_settings(offers, &model->genome.table, genome, false);
        free(genome);
    }
    for (size_t i = 0; words == WORDS_EXPORTS && export_name_at(model, i); i++)
        offer(offers, export_name_at(model, i), ' ');
    for (size_t i = 0; words == WORDS_SERIES && i < world->series.rows.count; i++)
        offer(offers, world->series.name[i], ' ');
    for (size_t i = 0; words == WORDS_WORLDS && builtin_scenarios[i].name; i++)
        offer(offers, builtin_scenarios[i].name, ' ');
    if (words == WORDS_FILES || (words == WORDS_WORLDS && offers->stem[0]))
        offer_files(offers);
}

static enum vocabulary vocabulary_of_action(const char *name, size_t argument)
{
    if (argument == 0 && strcmp(name, "set") == 0)
        return WORDS_LIVE_PARAMETERS;
    if (argument == 0 && strcmp(name, "release") == 0)
        return WORDS_FILES;
    if (argument == 1 && strcmp(name, "edit") == 0)
        return WORDS_GENES;
    return argument > 0 && strcmp(name, "cull") == 0 ? WORDS_GROUPS : WORDS_NONE;
}

static struct offers gather(const struct inspector *ui, const char *line)
{
    const struct world *world = inspector_world(ui);
    const char *space = strrchr(line, ' ');
    struct offers offers = { .stem = space ? space + 1 : line };
    char name[PROMPT_SIZE];
    size_t argument = 0;

    text_copy(name, strcspn(line, " !") + 1, line);
    for (const char *c = line; space && c < space; c++)
        argument += c[0] == ' ' && c[1] != ' ';
    for (size_t i = 0; commands_at(i); i++) {
        const struct command *command = commands_at(i);

        if (!space)
            offer(&offers, command->name, ' ');
        if (space && text_same_name(name, command->name)) {
            offers.arguments = command->arguments;
            offers.help = command->help;
            offer_vocabulary(&offers, world, argument ? command->later : command->first);
        }
    }
    for (size_t i = 0; action_def_at(world->model, i); i++) {
        const struct action_def *action = action_def_at(world->model, i);

        if (!space)
            offer(&offers, action->name, ' ');
        if (space && text_same_name(name, action->name)) {
            offers.arguments = action->arguments;
            offers.help = action->help;
            offer_vocabulary(&offers, world, vocabulary_of_action(action->name, argument));
        }
    }
    if (!space && !offers.count)
        for (size_t i = 0; keys_at(i); i++)
            offer(&offers, keys_at(i)->name, ' ');
    return offers;
}

static size_t shared_length(const struct offers *offers)
{
    const char *first = offer_at(offers, 0), *word = first;
    size_t length = strlen(first);

    for (size_t i = 1; i < offers->count; i++) {
        size_t same = 0;

        word += strlen(word) + 1;
        while (same < length && word[same] == first[same])
            same++;
        length = same;
    }
    return length;
}

void completion_next(struct inspector *ui)
{
    struct prompt *prompt = &ui->prompt;
    struct buffer line = { 0 };

    if (!prompt->tabs)
        text_copy(prompt->stem, sizeof prompt->stem, prompt->text);

    struct offers offers = gather(ui, prompt->stem);

    if (offers.count) {
        const size_t shared = shared_length(&offers);

        buffer_add(&line, prompt->stem, (size_t)(offers.stem - prompt->stem));
        if (shared > strlen(offers.stem))
            buffer_add(&line, offer_at(&offers, 0), shared);
        else
            buffer_add_text(&line, offer_at(&offers, prompt->tabs++ % offers.count));
        prompt_set(prompt, buffer_text(&line));
    }
    buffer_free(&line);
    buffer_free(&offers.text);
}

void completion_draw_advice(const struct inspector *ui, struct pen *pen)
{
    const struct prompt *prompt = &ui->prompt;
    struct offers offers = gather(ui, prompt->tabs ? prompt->stem : prompt->text);
    const size_t picked = prompt->tabs && offers.count ? (prompt->tabs - 1) % offers.count : NO_ROW;
    const size_t first = picked != NO_ROW && picked > 1 ? picked - 1 : 0;

    if (offers.arguments && offers.arguments[0] && picked == NO_ROW)
        pen_printf(pen, INK_ACCENT, " %s ", offers.arguments);
    if (offers.help && !offers.count)
        pen_printf(pen, INK_SOFT, " %s", offers.help);
    for (size_t i = first; i < offers.count && pen_room(pen) > 0; i++) {
        const char *word = offer_at(&offers, i);

        pen_glyph(pen, INK_TEXT, ' ');
        pen->paper = i == picked ? PAPER_ACCENT : PAPER_RESTING;
        pen_printf(pen, i == picked ? INK_DARK : INK_TEXT, "%.*s", (int)strlen(word) - 1, word);
        pen->paper = PAPER_RESTING;
        pen_glyph(pen, INK_TEXT, word[strlen(word) - 1] == '/' ? '/' : ' ');
    }
    buffer_free(&offers.text);
}
