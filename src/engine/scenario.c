#include "engine/scenario.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/intervention/action.h"

struct scenario *scenario_create(const struct model *model)
{
    struct scenario *scenario = memory_zeroed(1, sizeof *scenario);

    scenario->model = model;
    scenario->ticks = SCENARIO_DEFAULT_TICKS;
    scenario->params = params_create(&model->params);
    text_copy(scenario->name, sizeof scenario->name, model->name);
    return scenario;
}

struct scenario *scenario_copy(const struct scenario *scenario)
{
    struct scenario *copy = memory_copy(scenario, sizeof *scenario);

    copy->params = memory_copy(scenario->params, scenario->model->params.size);
    copy->interventions = memory_zeroed(scenario->intervention_count, sizeof *copy->interventions);
    for (size_t i = 0; i < scenario->intervention_count; i++) {
        copy->interventions[i] = scenario->interventions[i];
        copy->interventions[i].action = memory_copy_text(scenario->interventions[i].action);
    }
    copy->lesson = lesson_copy(&scenario->lesson);
    copy->maps = memory_zeroed(scenario->map_count, sizeof *copy->maps);
    for (size_t i = 0; i < scenario->map_count; i++) {
        copy->maps[i].param = scenario->maps[i].param;
        raster_copy(&copy->maps[i].raster, &scenario->maps[i].raster);
    }
    copy->genomes = NULL;
    copy->genome_count = 0;
    for (size_t i = 0; i < scenario->genome_count; i++)
        scenario_add_genomes(copy, scenario->genomes[i].file, &scenario->genomes[i]);
    return copy;
}

void scenario_free(struct scenario *scenario)
{
    if (!scenario)
        return;
    for (size_t i = 0; i < scenario->intervention_count; i++)
        free(scenario->interventions[i].action);
    lesson_clear_screen(&scenario->lesson);
    for (size_t i = 0; i < scenario->genome_count; i++)
        named_genome_free(&scenario->genomes[i]);
    for (size_t i = 0; i < scenario->map_count; i++)
        raster_free(&scenario->maps[i].raster);
    free(scenario->maps);
    free(scenario->interventions);
    free(scenario->genomes);
    free(scenario->params);
    free(scenario);
}

static bool check_intervention(const struct scenario *scenario, void *params,
                               const struct intervention *intervention, struct error *error)
{
    const struct model *model = scenario->model;
    struct action action;

    if (action_parse(model, intervention->action, &action, error) &&
        action_check(scenario, params, &action, error) &&
        (action.kind != ACTION_SET || !model->check || model->check(params, error)))
        return true;
    text_copy(error->key, sizeof error->key, "events");
    return error_prefix(error, "\"%" PRId64 " %.80s\": ", intervention->tick, intervention->action);
}

bool scenario_check(const struct scenario *scenario, struct error *error)
{
    const struct model *model = scenario->model;
    void *params = memory_copy(scenario->params, model->params.size);
    bool valid = !model->check || model->check(params, error);

    for (size_t i = 0; valid && i < scenario->intervention_count; i++)
        valid = check_intervention(scenario, params, &scenario->interventions[i], error);
    free(params);
    return valid;
}

bool scenario_add_intervention(struct scenario *scenario, int64_t tick, const char *action,
                               bool typed, struct error *error)
{
    struct action parsed;
    char plain[ACTION_SIZE];

    if (tick < 0 || tick > MAX_TICK)
        return error_input(error, "tick %" PRId64 " is out of range; ticks run from 0 to %" PRId64,
                           tick, MAX_TICK);
    if (scenario->intervention_count >= MAX_INTERVENTIONS)
        return error_input(error, "too many interventions; the limit is %d", MAX_INTERVENTIONS);
    if (!action_parse(scenario->model, action, &parsed, error))
        return false;
    if (parsed.until != ACTION_ENDLESS && parsed.until < tick)
        return error_input(error,
                           "until %" PRId64 " is before its start, at tick %" PRId64
                           "; name the tick of the last repeat",
                           parsed.until, tick);

    /* Where a ramp starts depends on what comes before it, which scenario_check knows. */
    void *params = memory_copy(scenario->params, scenario->model->params.size);
    parsed.over = 0;
    const bool valid = action_check(scenario, params, &parsed, error);
    free(params);
    if (!valid)
        return false;

    text_copy_plain(plain, sizeof plain, action);
    scenario_insert_intervention(
        scenario, &(struct intervention){ .tick = tick, .typed = typed, .action = plain },
        SIZE_MAX);
    return true;
}

size_t scenario_first_from(const struct scenario *scenario, int64_t tick)
{
    size_t low = 0, high = scenario->intervention_count;

    while (low < high) {
        const size_t middle = low + (high - low) / 2;

        if (scenario->interventions[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void scenario_insert_intervention(struct scenario *scenario,
                                  const struct intervention *intervention, size_t place)
{
    const size_t first = scenario_first_from(scenario, intervention->tick);
    const size_t end = scenario_first_from(scenario, intervention->tick + 1);
    const size_t at = place < end - first ? first + place : end;
    const size_t count = scenario->intervention_count++;
    struct intervention *list = memory_resize(scenario->interventions, count + 1, sizeof *list);

    memmove(&list[at + 1], &list[at], (count - at) * sizeof *list);
    list[at] = *intervention;
    list[at].action = memory_copy_text(intervention->action);
    scenario->interventions = list;
}

void scenario_remove_intervention(struct scenario *scenario, size_t index)
{
    struct intervention *list = scenario->interventions;

    free(list[index].action);
    scenario->intervention_count--;
    memmove(&list[index], &list[index + 1], (scenario->intervention_count - index) * sizeof *list);
}

void scenario_add_all(struct scenario *scenario, const struct scenario *additions)
{
    for (size_t i = 0; i < additions->genome_count; i++)
        scenario_add_genomes(scenario, additions->genomes[i].file, &additions->genomes[i]);
    for (size_t i = 0; i < additions->intervention_count; i++)
        scenario_insert_intervention(scenario, &additions->interventions[i], SIZE_MAX);
}

void scenario_drop_typed(struct scenario *scenario, size_t first)
{
    size_t kept = 0;

    for (size_t i = 0; i < scenario->intervention_count; i++) {
        if (i >= first && scenario->interventions[i].typed)
            free(scenario->interventions[i].action);
        else
            scenario->interventions[kept++] = scenario->interventions[i];
    }
    scenario->intervention_count = kept;
}
