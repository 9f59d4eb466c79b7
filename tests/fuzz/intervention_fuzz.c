/* The first byte picks the model, and each line is a TICK ACTION. Those accepted are carried out.
 */
#include <string.h>

#include "engine/intervention/action.h"
#include "fuzz/small_worlds.h"

/* Legal, but slow enough to starve the search. */
enum { MANY_RELEASED = 100 };

static void add_line(struct scenario *scenario, const char *line)
{
    char text[ACTION_SIZE];
    struct action action;
    struct error error;
    int64_t tick;

    if (action_split_tick(line, &tick, text, &error) &&
        action_parse(scenario->model, text, &action, &error) &&
        (action.kind != ACTION_RELEASE || action.count <= MANY_RELEASED))
        scenario_add_intervention(scenario, tick, text, false, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = { 0 };
    struct error error;

    if (size == 0)
        return 0;
    struct scenario *scenario = small_scenario(bytes[0]);
    const size_t scripted = scenario->intervention_count;
    void *genome = params_create(&scenario->model->genome.table);
    if (!scenario->model->genome.check ||
        scenario->model->genome.check(scenario->params, genome, &error))
        scenario_add_genome(scenario, "g", "Released", genome);
    buffer_add(&text, bytes + 1, size - 1);
    for (char *rest = text.data; rest;)
        add_line(scenario, strsep(&rest, "\n"));
    if (scenario->intervention_count > scripted && scenario_check(scenario, &error))
        run_briefly(scenario);
    free(genome);
    buffer_free(&text);
    scenario_free(scenario);
    return 0;
}
