#include "io/save/ancestry.h"

#include <string.h>

#include "io/config/scenario_file.h"
#include "io/save/settings.h"

static bool start_alike(const struct scenario *old, const struct scenario *scenario)
{
    struct setting setting = { 0 };

    if (old->model != scenario->model || old->seed != scenario->seed ||
        settings_next_change(&old->model->params, old->params, scenario->params, &setting))
        return false;
    setting = (struct setting){ 0 };
    if (settings_next_change(&old->model->params, scenario->params, old->params, &setting))
        return false;
    for (size_t i = 0; i < old->genome_count; i++) {
        const struct named_genome *genome = scenario_find_genome(scenario, old->genomes[i].file);

        if (!genome || !genome_is_same(old->model, genome, &old->genomes[i]))
            return false;
    }
    return true;
}

/* A typed intervention acted at once, so one at the furthest tick has shaped the old world too. */
static bool intervene_alike(const struct scenario *old, const struct scenario *scenario,
                            int64_t furthest)
{
    size_t count = scenario_first_from(old, furthest);

    if (count != scenario_first_from(scenario, furthest))
        return false;
    for (size_t i = count; i < old->intervention_count; i++)
        if (old->interventions[i].typed)
            count = i + 1;
    for (size_t i = 0; i < count; i++)
        if (i >= scenario->intervention_count ||
            old->interventions[i].tick != scenario->interventions[i].tick ||
            strcmp(old->interventions[i].action, scenario->interventions[i].action) != 0)
            return false;
    return true;
}

bool save_is_past_of(const struct save *save, const struct scenario *scenario, int64_t furthest,
                     int64_t replays_from)
{
    const struct scenario *old = save->world->scenario;
    const bool same_rules = save->rules_version == old->model->rules_version
                                ? save->replays_from == replays_from
                                : save->replays_from <= replays_from;

    return same_rules && save_furthest(save) <= furthest && start_alike(old, scenario) &&
           intervene_alike(old, scenario, save_furthest(save));
}
