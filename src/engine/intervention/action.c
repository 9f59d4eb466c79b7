/* The grammar of interventions. */
#include "engine/intervention/action.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

/* clang-format off */
static const struct action_def common_actions[ACTION_OF_MODEL] = {
    [ACTION_SET] = { .name = "set", .arguments = "KEY=VALUE [over TICKS]",
                     .help = "Change a live parameter, at once or little by little" },
    [ACTION_CULL] = { .name = "cull", .arguments = "FRACTION [where CONDITION]",
                      .help = "Kill that share of the organisms, chosen at random" },
    [ACTION_KILL] = { .name = "kill", .arguments = "ID", .help = "Kill one organism" },
    [ACTION_RELEASE] = { .name = "release", .arguments = "FILE COUNT X Y",
                         .help = "Add organisms with the genomes in a file, around a place" },
    [ACTION_MOVE] = { .name = "move", .arguments = "COUNT to X Y [where CONDITION]",
                      .help = "Carry that many organisms, chosen at random, to a place" },
    [ACTION_EDIT] = { .name = "edit", .arguments = "ID GENE=VALUE",
                      .help = "Change a gene of a living organism" },
    [ACTION_SEED] = { .name = "seed", .arguments = "N", .help = "Continue with a new random seed" },
    [ACTION_EVERY] = { .name = "every", .arguments = "TICKS [until TICK] ACTION",
                       .help = "Do an action now, and again at that interval" },
};
/* clang-format on */

/* What is left of a line. Words are cut out of it in place. */
struct words {
    char *line, *rest;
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

static char *closing_quote(const char *word)
{
    return word[0] == '"' || word[0] == '\'' ? strchr(word + 1, word[0]) : NULL;
}

static char *cut_word(char **rest)
{
    char *word = *rest, *end = closing_quote(word);

    if (end)
        word++;
    else
        end = word + strcspn(word, " ");
    *rest = *end ? end + 1 + strspn(end + 1, " ") : end;
    *end = '\0';
    return word;
}

static bool starts_with_word(const char *text, const char *word)
{
    const size_t length = strlen(word);

    return strncasecmp(text, word, length) == 0 && (text[length] == ' ' || text[length] == '\0');
}

static bool skip_word(char **rest, const char *word)
{
    return starts_with_word(*rest, word) && cut_word(rest);
}

/* Ends the text before a keyword that is not in quotes, and returns what followed that; or NULL. */
static char *cut_clause(char *text, const char *keyword)
{
    for (char *word = text; *word; word += strspn(word, " =")) {
        char *quote = closing_quote(word), *end = word;

        if ((word == text || word[-1] == ' ') && skip_word(&word, keyword)) {
            while (end > text && end[-1] == ' ')
                end--;
            *end = '\0';
            return word;
        }
        word = quote ? quote + 1 : word + strcspn(word, " =");
    }
    return NULL;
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

static bool take_ticks(struct words *words, const char *what, int64_t min, int64_t *ticks)
{
    uint64_t whole;

    if (!take_whole(words, what, min, MAX_TICK, &whole))
        return false;
    *ticks = (int64_t)whole;
    if (!skip_word(&words->rest, "ticks"))
        skip_word(&words->rest, "tick");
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

static bool take_condition(struct words *words, struct targets *targets)
{
    const char *condition = cut_clause(words->rest, "where");

    if (condition)
        text_copy(targets->condition, sizeof targets->condition, condition);
    return !condition || *condition ||
           error_input(words->error, "a condition must follow \"where\", such as age > 100");
}

/* "species ID" and "diet NAME" are short forms of a condition. */
static bool take_short_condition(struct words *words, struct targets *targets)
{
    const bool compares = strpbrk(words->rest, "=<>") != NULL;
    uint64_t species;

    if (!compares && skip_word(&words->rest, "diet"))
        return take_diet(words, &targets->diet);
    if (compares || !skip_word(&words->rest, "species"))
        return !*words->rest || misused(words, "a condition starts with \"where\"");
    if (!take_whole(words, "a species' id", 1, UINT32_MAX, &species))
        return false;
    targets->species = (uint32_t)species;
    return true;
}

static bool take_set(struct words *words, struct action *action)
{
    if (cut_clause(words->rest, "where"))
        return misused(words, "a parameter holds for the whole world, and takes no condition");

    char *duration = cut_clause(words->rest, "over");
    if (!take_assignment(words, action))
        return false;
    if (duration)
        words->rest = duration;
    return !duration || take_ticks(words, "a ramp's length", 0, &action->over);
}

static bool take_cull(struct words *words, struct targets *targets)
{
    return take_condition(words, targets) && take_fraction(words, &targets->fraction) &&
           take_short_condition(words, targets);
}

/* An id, or a condition in its place. */
static bool take_individuals(struct words *words, struct targets *targets)
{
    if (!take_condition(words, targets))
        return false;
    if (targets->condition[0] && (!*words->rest || !strchr("#0123456789", *words->rest)))
        return true;
    return take_whole(words, "an id", 1, INT64_MAX, &targets->id);
}

static bool take_release(struct words *words, struct action *action)
{
    const char *quote = closing_quote(words->rest);
    char *file;

    action->key_start = (size_t)(words->rest - words->line);
    if (!take_word(words, &file))
        return false;
    action->key_end = action->key_start + strlen(file) + (quote ? 2 : 0);
    text_copy(action->key, sizeof action->key, file);
    return take_whole(words, "the count", 1, ACTION_MAX_RELEASED, &action->count) &&
           take_numbers(words, action->numbers, 2);
}

/* A count, a percentage, or "all". */
static bool take_amount(struct words *words, struct action *action)
{
    const size_t length = strcspn(words->rest, " ");

    if (skip_word(&words->rest, "all"))
        return true;
    if (length > 0 && words->rest[length - 1] == '%')
        return take_fraction(words, &action->targets.fraction);
    return take_whole(words, "the count", 1, INT64_MAX, &action->count) ||
           error_prefix(words->error, "move takes a count, a percentage or \"all\": ");
}

static bool take_move(struct words *words, struct action *action)
{
    if (!take_condition(words, &action->targets))
        return false;
    if (words->rest[0] == '#')
        return error_input(words->error, "to move one organism, write move 1 to X Y where id == N");
    return take_amount(words, action) &&
           (skip_word(&words->rest, "to") || misused(words, "\"to\" must follow the count")) &&
           take_numbers(words, action->numbers, 2) && take_short_condition(words, &action->targets);
}

static bool take_arguments(struct words *words, struct action *action)
{
    switch (action->kind) {
    case ACTION_SET:
        return take_set(words, action);
    case ACTION_CULL:
        return take_cull(words, &action->targets);
    case ACTION_KILL:
        return take_individuals(words, &action->targets);
    case ACTION_RELEASE:
        return take_release(words, action);
    case ACTION_MOVE:
        return take_move(words, action);
    case ACTION_EDIT:
        return take_individuals(words, &action->targets) && take_assignment(words, action);
    case ACTION_SEED:
        return take_whole(words, "a seed", 0, INT64_MAX, &action->seed);
    case ACTION_EVERY:
        return misused(words, "a repeat cannot be repeated");
    default:
        if (*words->rest || !action->def->numbers_optional)
            return take_numbers(words, action->numbers, action->def->number_count);
        for (size_t i = 0; i < action->def->number_count; i++)
            action->numbers[i] = NAN;
        return true;
    }
}

static bool take_name(struct words *words, const struct model *model, struct action *action)
{
    struct suggestion nearest = { .typed = cut_word(&words->rest) };

    for (size_t i = 0; (words->def = action_def_at(model, i)) != NULL; i++) {
        if (text_same_name(words->def->name, nearest.typed)) {
            action->kind = i < ACTION_OF_MODEL ? i : ACTION_OF_MODEL;
            action->def = words->def;
            return true;
        }
        suggestion_offer(&nearest, words->def->name);
    }
    if (action->every > 0)
        suggestion_offer(&nearest, "until");
    return error_input(words->error, "%s has no action \"%s\"; %s", model->name, nearest.typed,
                       suggestion_phrase(&nearest, "try set, cull, kill, release, move or edit"));
}

static bool take_repeat(struct words *words, struct action *action)
{
    if (!take_ticks(words, "the interval", 1, &action->every))
        return false;
    if (skip_word(&words->rest, "until")) {
        skip_word(&words->rest, "tick");
        if (!take_ticks(words, "a tick", 0, &action->until))
            return false;
    }
    return *words->rest || misused(words, "the action is missing");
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
    struct words words = { .line = line, .rest = line, .error = error };

    *action = (struct action){ .until = ACTION_ENDLESS,
                               .targets = { .diet = DIET_COUNT, .fraction = 1 } };
    if (!copy_line(line, text, error) || !take_name(&words, model, action))
        return false;
    if (action->kind == ACTION_EVERY &&
        (!take_repeat(&words, action) || !take_name(&words, model, action)))
        return false;
    if (!take_arguments(&words, action))
        return false;
    if (starts_with_word(words.rest, "where"))
        return misused(&words, "only cull, kill, move and edit take a condition");
    return !*words.rest || misused(&words, "there is too much");
}
