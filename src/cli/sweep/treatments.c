#include "cli/sweep/treatments.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "io/config/scenario_file.h"

/* Returns the text after the name, or NULL. */
static const char *split_name(const char *text, char name[NAME_SIZE], struct error *error)
{
    char typed[PARAM_KEY_SIZE] = "";
    const char *line = assignment_split(text, typed, error);

    /* With a space, it is most likely the start of an action such as "500 set food.rate=1". */
    if (!line || !*typed || (strchr(typed, ' ') && strchr("0123456789", *typed))) {
        error_report(error, EXIT_BAD_INPUT, "", "it has no name; write NAME='TICK ACTION'");
        return NULL;
    }
    text_copy_printable(name, NAME_SIZE, typed);
    if (strcmp(name, typed) != 0) {
        error_report(error, EXIT_BAD_INPUT, "", "a name is at most %d bytes of printable text",
                     NAME_SIZE - 1);
        return NULL;
    }
    return line;
}

/* A name that is given again adds an intervention to the same treatment. */
static struct treatment *find_or_add(struct treatments *treatments, const char *name,
                                     const struct scenario *scenario)
{
    for (size_t i = 0; i < treatments->count; i++)
        if (text_same_name(name, treatments->list[i].name))
            return &treatments->list[i];
    if (treatments->count == MAX_TREATMENTS)
        return NULL;

    struct treatment *treatment = &treatments->list[treatments->count++];
    text_copy(treatment->name, sizeof treatment->name, name);
    treatment->additions = scenario_copy(scenario);
    while (treatment->additions->intervention_count > 0)
        scenario_remove_intervention(treatment->additions,
                                     treatment->additions->intervention_count - 1);
    return treatment;
}

static bool add_intervention(struct treatments *treatments, const char *text,
                             const struct scenario *scenario, int64_t first_tick, int64_t last_tick,
                             struct error *error)
{
    char name[NAME_SIZE], line[ACTION_SIZE], action[ACTION_SIZE];
    const char *typed = split_name(text, name, error);
    int64_t tick;

    if (!typed)
        return false;
    struct treatment *treatment = find_or_add(treatments, name, scenario);
    if (!treatment)
        return error_input(error, "there are too many treatments; the limit is %d",
                           MAX_TREATMENTS - 1);
    if (treatment == &treatments->list[CONTROL])
        return error_input(error, "the control is always there, and is untreated; choose another "
                                  "name, or use --at for what all runs share");
    if (!text_copy_plain(line, sizeof line, typed))
        return error_input(error, "it is too long; the limit is %d bytes", ACTION_SIZE - 1);
    text_unquote(line);
    if (!action_split_tick(line, &tick, action, error) ||
        !scenario_schedule(treatment->additions, tick, action, false, error))
        return false;
    if (tick < first_tick)
        return error_input(
            error, "the world is at tick %" PRId64 " already; name that tick or a later one",
            first_tick);
    return tick < last_tick ||
           error_input(error,
                       "it would never happen, since the runs end at tick %" PRId64
                       "; name an earlier tick, or give a larger --ticks",
                       last_tick);
}

bool treatments_read(struct treatments *treatments, const char *const *texts, size_t text_count,
                     const struct scenario *scenario, int64_t first_tick, int64_t last_tick,
                     struct error *error)
{
    *treatments = (struct treatments){ .list[CONTROL].name = "control", .count = 1 };
    for (size_t i = 0; i < text_count; i++)
        if (!add_intervention(treatments, texts[i], scenario, first_tick, last_tick, error))
            return error_prefix(error, "--treatment %.120s: ", texts[i]);
    return true;
}

bool treatments_check(const struct treatments *treatments, const struct scenario *scenario,
                      struct error *error)
{
    bool valid = true;

    for (size_t i = CONTROL + 1; valid && i < treatments->count; i++) {
        struct scenario *treated = scenario_copy(scenario);

        scenario_add_all(treated, treatments->list[i].additions);
        valid = scenario_check(treated, error) ||
                error_prefix(error, "--treatment %s: ", treatments->list[i].name);
        scenario_free(treated);
    }
    return valid;
}

void treatments_free(struct treatments *treatments)
{
    for (size_t i = 0; i < treatments->count; i++)
        scenario_free(treatments->list[i].additions);
}
