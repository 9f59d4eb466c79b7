/* What can be checked of an intervention before a run. */
#include <math.h>
#include <stdlib.h>

#include "engine/intervention/action.h"
#include "engine/table/individual.h"

static bool check_ramp(const struct setting *setting, double from, double to, struct error *error)
{
    if (setting->param->type != PARAM_REAL && setting->param->type != PARAM_WHOLE)
        return error_input(error, "%s is not a number, and so can only change at once",
                           setting->key);
    return (!isnan(from) && !isnan(to)) ||
           error_input(error, "a ramp cannot %s at none; set %s to a number %s",
                       isnan(from) ? "start" : "end", setting->key,
                       isnan(from) ? "first" : "instead");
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

    const double from = setting_number(&setting, params);
    return setting_parse(&setting, params, action->value, error) &&
           (action->over == 0 ||
            check_ramp(&setting, from, setting_number(&setting, params), error));
}

static bool check_place(const struct model *model, const void *params, const struct action *action,
                        struct error *error)
{
    const struct extent extent = model->extent(params);
    const double x = action->numbers[0], y = action->numbers[1];

    return (x >= 0 && x < extent.width && y >= 0 && y < extent.height) ||
           error_input(error, "%g %g is outside the world, which is %g by %g", x, y, extent.width,
                       extent.height);
}

static bool check_condition(const struct model *model, const void *params, const char *condition,
                            struct error *error)
{
    struct organism_filter *filter = organism_filter_parse(model, params, condition, error);
    const bool valid = filter != NULL;

    organism_filter_free(filter);
    return valid;
}

static bool check_release(const struct scenario *scenario, const void *params,
                          const struct action *action, struct error *error)
{
    const struct model *model = scenario->model;
    const struct named_genome *genome = scenario_find_genome(scenario, action->key);

    if (!genome)
        return error_input(error, "the genome \"%s\" has not been read", action->key);
    for (size_t i = 0; model->genome.check && i < genome->count; i++)
        if (!model->genome.check(params, named_genome_member(model, genome, i), error))
            return false;
    return check_place(model, params, action, error);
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
    if (action->targets.condition[0] &&
        !check_condition(scenario->model, params, action->targets.condition, error))
        return false;
    switch (action->kind) {
    case ACTION_MOVE:
        return check_place(scenario->model, params, action, error);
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
