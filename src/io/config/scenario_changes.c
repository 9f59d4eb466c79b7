/* What --set, --at and the prompt do to a scenario. */
#include "io/config/scenario_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "engine/scenario_maps.h"
#include "io/config/genome_file.h"
#include "io/config/scenario_map_files.h"

const char *assignment_split(const char *assignment, char key[PARAM_KEY_SIZE], struct error *error)
{
    const char *equals = strchr(assignment, '=');
    struct buffer typed = { 0 };

    if (!equals) {
        error_report(error, EXIT_BAD_INPUT, "", "\"%s\" has no value; write KEY=VALUE", assignment);
        return NULL;
    }
    buffer_add(&typed, assignment, (size_t)(equals - assignment));
    text_copy_plain(key, PARAM_KEY_SIZE, buffer_text(&typed));
    buffer_free(&typed);
    return equals + 1;
}

static bool assign(struct scenario *scenario, const char *assignment, struct error *error)
{
    char key[PARAM_KEY_SIZE];
    const char *value = assignment_split(assignment, key, error);

    if (!value)
        return false;
    if (text_same_name(key, "seed") || text_same_name(key, "ticks"))
        return error_input(error, "%s is not a parameter; write --%s %s", key, key, value);
    const struct param *map_param = scenario_map_param(scenario, key);
    return params_set(&scenario->model->params, scenario->params, key, value, error) &&
           (!map_param || scenario_load_map(scenario, map_param, "", error));
}

bool scenario_assign(struct scenario *scenario, const char *assignment, struct error *error)
{
    return assign(scenario, assignment, error) || error_prefix(error, "--set %.80s: ", assignment);
}

bool genome_is_same(const struct model *model, const struct named_genome *a,
                    const struct named_genome *b)
{
    struct buffer first = { 0 }, second = { 0 };
    struct named_genome other = *b;

    /* A save keeps the rule of species that it was made under, and is still of the same file. */
    other.species_each_release = a->species_each_release;
    genome_write_population(model, a, &first);
    genome_write_population(model, &other, &second);
    const bool same = strcmp(buffer_text(&first), buffer_text(&second)) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

/* A file that has changed since it was last released gets a word of its own, since the earlier
 * release must replay as it happened. */
static bool schedule_release(struct scenario *scenario, int64_t tick, const char *text,
                             const struct action *action, const struct named_genome *genome,
                             bool typed, struct error *error)
{
    char word[ACTION_SIZE + TEXT_NUMBER_SIZE], plain[ACTION_SIZE];
    const struct named_genome *held;
    struct buffer reworded = { 0 };

    text_copy_plain(plain, sizeof plain, text);
    text_copy(word, sizeof word, action->key);
    for (unsigned version = 2; (held = scenario_find_genome(scenario, word)) &&
                               !genome_is_same(scenario->model, held, genome);
         version++)
        snprintf(word, sizeof word, "%s (%u)", action->key, version);
    if (strcmp(word, action->key) == 0)
        buffer_add_text(&reworded, text);
    else
        buffer_printf(&reworded, "%.*s\"%s\"%s", (int)action->key_start, plain, word,
                      plain + action->key_end);
    if (!held)
        scenario_add_genomes(scenario, word, genome);
    const bool done = scenario_add_intervention(scenario, tick, reworded.data, typed, error);
    buffer_free(&reworded);
    return done;
}

bool scenario_schedule(struct scenario *scenario, int64_t tick, const char *action, bool typed,
                       struct error *error)
{
    struct action parsed;
    struct named_genome genome = { 0 };

    if (!action_parse(scenario->model, action, &parsed, error))
        return false;
    if (parsed.kind != ACTION_RELEASE ||
        (access(parsed.key, F_OK) != 0 && scenario_find_genome(scenario, parsed.key)))
        return scenario_add_intervention(scenario, tick, action, typed, error);
    const bool done = genome_load(scenario, parsed.key, &genome, error) &&
                      schedule_release(scenario, tick, action, &parsed, &genome, typed, error);
    named_genome_free(&genome);
    return done;
}

static bool check_not_past(int64_t tick, int64_t now, struct error *error)
{
    return tick >= now ||
           error_input(error,
                       "the world is at tick %" PRId64 " already; name that tick or a later one",
                       now);
}

bool scenario_schedule_at(struct scenario *scenario, const char *line, int64_t now,
                          struct error *error)
{
    char action[ACTION_SIZE];
    int64_t tick;

    return (action_split_tick(line, &tick, action, error) && check_not_past(tick, now, error) &&
            scenario_schedule(scenario, tick, action, false, error)) ||
           error_prefix(error, "--at '%.80s': ", line);
}
