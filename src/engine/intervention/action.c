/* The grammar of interventions, and what can be checked before a run. */
#include "engine/intervention/action.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* clang-format off */
static const struct action_def common_actions[ACTION_OF_MODEL] = {
    [ACTION_SET] = { .name = "set", .arguments = "KEY=VALUE", .help = "Change a live parameter" },
    [ACTION_CULL] = { .name = "cull", .arguments = "FRACTION [species ID | diet NAME]",
                      .help = "Kill that share of the organisms, chosen by lot" },
    [ACTION_KILL] = { .name = "kill", .arguments = "ID", .help = "Kill one organism" },
    [ACTION_RELEASE] = { .name = "release", .arguments = "FILE COUNT X Y",
                         .help = "Add organisms with the genome in a file, around a place" },
    [ACTION_EDIT] = { .name = "edit", .arguments = "ID GENE=VALUE",
                      .help = "Change a gene of a living organism" },
    [ACTION_SEED] = { .name = "seed", .arguments = "N", .help = "Go on with other luck" },
};
/* clang-format on */

/* What is left of a line. Words are cut out of it in place. */
struct words {
    char *rest;
    const struct action_def *def;
    struct error *error;
};

const struct action_def *action_def_at(const struct model *model, size_t index)
{
    if (index < ACTION_OF_MODEL)
        return &common_actions[index];
    index -= ACTION_OF_MODEL;
    return index < model->action_count ? &model->actions[index] : NULL;
}

static char *cut_word(char **rest)
{
    char *word = *rest, *end = word[0] == '"' || word[0] == '\'' ? strchr(word + 1, word[0]) : NULL;

    if (end)
        word++;
    else
        end = word + strcspn(word, " ");
    *rest = *end ? end + 1 + strspn(end + 1, " ") : end;
    *end = '\0';
    return word;
}

static bool misused(const struct words *words, const char *fault)
{
    return error_input(words->error, "%s; write %s %s", fault, words->def->name,
                       words->def->arguments);
}

static bool take_word(struct words *words, char **word)
{
    *word = cut_word(&words->rest);
    return **word || misused(words, "something is missing");
}

static bool take_numbers(struct words *words, double *numbers, size_t count)
{
    char *word;

    for (size_t i = 0; i < count; i++)
        if (!take_word(words, &word) || !text_to_real(word, &numbers[i], words->error))
            return false;
    return true;
}

static bool take_whole(struct words *words, const char *what, int64_t min, int64_t max,
                       uint64_t *value)
{
    int64_t whole;
    char *word;

    if (!take_word(words, &word) || !text_to_whole(word + (word[0] == '#'), &whole, words->error))
        return false;
    if (whole < min || whole > max)
        return error_input(words->error, "%s is out of range; %s runs from %" PRId64 " to %" PRId64,
                           word, what, min, max);
    *value = (uint64_t)whole;
    return true;
}

static bool take_assignment(struct words *words, struct action *action)
{
    char *equals = strchr(words->rest, '=');

    if (!equals)
        return misused(words, "there is no '='");
    *equals = '\0';
    text_copy_plain(action->key, sizeof action->key, words->rest);
    text_copy_plain(action->value, sizeof action->value, equals + 1);
    text_unquote(action->value);
    words->rest = equals;
    return true;
}

static bool take_fraction(struct words *words, double *fraction)
{
    char *word;

    if (!take_word(words, &word))
        return false;
    char *last = word + strlen(word) - 1;
    const bool percent = *last == '%';
    if (percent)
        *last = '\0';
    if (!text_to_real(word, fraction, words->error))
        return false;
    *fraction /= percent ? 100 : 1;
    if (*fraction < 0 || *fraction > 1)
        return error_input(words->error, "%s%s is out of range; a fraction runs from 0 to 1", word,
                           percent ? "%" : "");
    return true;
}

static bool take_diet(struct words *words, enum diet *diet)
{
    char *word;

    if (!take_word(words, &word))
        return false;
    char *last = word + strlen(word) - 1;
    if (*last == 's' || *last == 'S')
        *last = '\0';
    return diet_find(word, diet, words->error);
}

static bool take_cull(struct words *words, struct action *action)
{
    if (!take_fraction(words, &action->numbers[0]))
        return false;

    const char *filter = cut_word(&words->rest);
    if (text_same_name(filter, "species"))
        return take_whole(words, "a species' id", 1, UINT32_MAX, &action->subject);
    if (text_same_name(filter, "diet"))
        return take_diet(words, &action->diet);
    return !filter[0] || misused(words, "only species or diet may follow the fraction");
}

static bool take_release(struct words *words, struct action *action)
{
    char *file;

    if (!take_word(words, &file))
        return false;
    text_copy(action->key, sizeof action->key, file);
    return take_whole(words, "the count", 1, ACTION_MAX_RELEASED, &action->subject) &&
           take_numbers(words, action->numbers, 2);
}

static bool take_arguments(struct words *words, struct action *action)
{
    switch (action->kind) {
    case ACTION_SET:
        return take_assignment(words, action);
    case ACTION_CULL:
        return take_cull(words, action);
    case ACTION_KILL:
        return take_whole(words, "an id", 1, INT64_MAX, &action->subject);
    case ACTION_RELEASE:
        return take_release(words, action);
    case ACTION_EDIT:
        return take_whole(words, "an id", 1, INT64_MAX, &action->subject) &&
               take_assignment(words, action);
    case ACTION_SEED:
        return take_whole(words, "a seed", 0, INT64_MAX, &action->subject);
    default:
        return take_numbers(words, action->numbers, action->def->number_count);
    }
}

static bool copy_line(char line[ACTION_SIZE], const char *text, struct error *error)
{
    if (!text_copy_plain(line, ACTION_SIZE, text))
        return error_input(error, "an intervention is too long; the limit is %d bytes",
                           ACTION_SIZE - 1);
    for (const char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            return error_input(error, "\"%.80s\" has a control character; write one plain line",
                               line);
    return true;
}

bool action_split_tick(const char *line, int64_t *tick, char action[ACTION_SIZE],
                       struct error *error)
{
    char *rest = action;

    if (!copy_line(action, line, error))
        return false;
    text_unquote(action);
    char *word = cut_word(&rest);
    word[strcspn(word, ":")] = '\0';
    if (!text_to_whole(word, tick, error) || !*rest)
        return error_input(error,
                           "\"%.80s\" is not a tick and an action; write, say, "
                           "\"1000 cull 0.5\"",
                           line);
    memmove(action, rest, strlen(rest) + 1);
    return true;
}

bool action_parse(const struct model *model, const char *text, struct action *action,
                  struct error *error)
{
    char line[ACTION_SIZE];
    struct words words = { .rest = line, .error = error };

    if (!copy_line(line, text, error))
        return false;

    struct suggestion nearest = { .typed = cut_word(&words.rest) };
    for (size_t i = 0; (words.def = action_def_at(model, i)) != NULL; i++) {
        if (text_same_name(words.def->name, nearest.typed)) {
            *action = (struct action){ .kind = i < ACTION_OF_MODEL ? i : ACTION_OF_MODEL,
                                       .def = words.def,
                                       .diet = DIET_COUNT };
            return take_arguments(&words, action) &&
                   (!*words.rest || misused(&words, "there is too much"));
        }
        suggestion_offer(&nearest, words.def->name);
    }
    return error_input(error, "%s has no action \"%s\"; %s", model->name, nearest.typed,
                       suggestion_phrase(&nearest, "try set, cull, kill, release or edit"));
}

static bool check_set(const struct model *model, void *params, const struct action *action,
                      struct error *error)
{
    struct setting setting;

    if (!params_find(&model->params, params, action->key, &setting, error))
        return false;
    if (!setting.param->live)
        return error_input(error, "%s cannot change during a run; set it when a world starts",
                           setting.key);
    return setting_parse(&setting, params, action->value, error);
}

static bool check_release(const struct scenario *scenario, const void *params,
                          const struct action *action, struct error *error)
{
    const struct model *model = scenario->model;
    const struct named_genome *genome = scenario_find_genome(scenario, action->key);
    const struct extent extent = model->extent(params);
    const double x = action->numbers[0], y = action->numbers[1];

    if (!genome)
        return error_input(error, "the genome \"%s\" has not been read", action->key);
    if (x < 0 || x >= extent.width || y < 0 || y >= extent.height)
        return error_input(error, "%g %g is outside the world, which is %g by %g", x, y,
                           extent.width, extent.height);
    return !model->genome.check || model->genome.check(params, genome->values, error);
}

static bool check_edit(const struct model *model, const struct action *action, struct error *error)
{
    void *genome = params_create(&model->genome.table);
    const bool valid = params_set(&model->genome.table, genome, action->key, action->value, error);

    free(genome);
    return valid;
}

bool action_check(const struct scenario *scenario, void *params, const struct action *action,
                  struct error *error)
{
    switch (action->kind) {
    case ACTION_SET:
        return check_set(scenario->model, params, action, error);
    case ACTION_RELEASE:
        return check_release(scenario, params, action, error);
    case ACTION_EDIT:
        return check_edit(scenario->model, action, error);
    case ACTION_OF_MODEL:
        return !action->def->check || action->def->check(params, action->numbers, error);
    default:
        return true;
    }
}
