#include "engine/params/inert.h"

#include <stdlib.h>
#include <string.h>

#include "engine/intervention/action.h"

static void remark_on(const char *key, const char *reason, remark_sink *sink, void *context)
{
    struct buffer remark = { 0 };

    if (!reason)
        return;
    buffer_printf(&remark, "%s has no effect, because %s", key, reason);
    sink(context, buffer_text(&remark));
    buffer_free(&remark);
}

/* Whether a `release` or an `edit`, from intervention `first` on or by repeating, could make new
 * organisms. */
static bool introduces_organisms(const struct scenario *scenario, size_t first)
{
    struct action action;
    struct error error;

    for (size_t i = 0; i < scenario->intervention_count; i++)
        if (action_parse(scenario->model, scenario->interventions[i].action, &action, &error) &&
            (action.kind == ACTION_RELEASE || action.kind == ACTION_EDIT) &&
            (i >= first || action.every > 0))
            return true;
    return false;
}

static const char *why_inert_now(const struct model *model, const void *params,
                                 const struct setting *setting)
{
    return model->why_inert ? model->why_inert(params, setting) : NULL;
}

/* Whether a `set`, from intervention `first` on, lets a setting act that cannot under `params`. */
static bool acts_later(const struct scenario *scenario, const void *params, size_t first,
                       const struct setting *setting)
{
    const struct model *model = scenario->model;
    void *later = memory_copy(params, model->params.size);
    struct action action;
    struct error error;
    bool acts = false;

    for (size_t i = first; !acts && i < scenario->intervention_count; i++)
        acts = action_parse(model, scenario->interventions[i].action, &action, &error) &&
               action.kind == ACTION_SET && action_check(scenario, later, &action, &error) &&
               !why_inert_now(model, later, setting);
    free(later);
    return acts;
}

/* Why a setting can have no effect from intervention `first` on, or NULL. */
static const char *why_inert_from(const struct scenario *scenario, const void *params, size_t first,
                                  const struct setting *setting)
{
    const struct model *model = scenario->model;
    const char *reason = why_inert_now(model, params, setting);

    if (reason && !acts_later(scenario, params, first, setting))
        return reason;
    reason =
        model->why_inert_unless_released ? model->why_inert_unless_released(params, setting) : NULL;
    return reason && !introduces_organisms(scenario, 0) ? reason : NULL;
}

/* The drawing of a body may be spaced in many ways. */
static bool same_but_for_spaces(const char *one, const char *other)
{
    for (;; one++, other++) {
        one += strspn(one, " ");
        other += strspn(other, " ");
        if (*one != *other || !*one)
            return *one == *other;
    }
}

/* A group that its list holds by default, such as one species, has defaults of its own. */
static bool is_default(const struct param_table *table, const void *defaults, const void *values,
                       const struct setting *setting)
{
    struct buffer value = { 0 }, initial = { 0 };
    struct setting in_defaults;
    struct error absent;

    setting_format(setting, values, &value);
    if (setting->list && params_find(table, defaults, setting->key, &in_defaults, &absent))
        setting_format(&in_defaults, defaults, &initial);
    else
        setting_format_initial(setting, &initial);
    const bool same = same_but_for_spaces(buffer_text(&value), buffer_text(&initial));
    buffer_free(&value);
    buffer_free(&initial);
    return same;
}

static bool may_be_inert(const struct model *model, const void *params,
                         const struct setting *setting)
{
    return why_inert_now(model, params, setting) ||
           (model->why_inert_unless_released && model->why_inert_unless_released(params, setting));
}

static void report_genome(const struct scenario *scenario, const struct named_genome *genome,
                          remark_sink *sink, void *context)
{
    const struct genome_def *def = &scenario->model->genome;
    struct buffer key = { 0 };

    for (struct setting gene = { 0 }; params_next(&def->table, genome->values, &gene);) {
        if (is_default(&def->table, genome->values, genome->values, &gene))
            continue;
        buffer_clear(&key);
        buffer_printf(&key, "%s in %s", gene.key, genome->file);
        remark_on(buffer_text(&key), def->why_inert(scenario->params, genome->values, &gene), sink,
                  context);
    }
    buffer_free(&key);
}

void inert_report_scenario(const struct scenario *scenario, remark_sink *sink, void *context)
{
    const struct model *model = scenario->model;
    const void *params = scenario->params;
    void *defaults = params_create(&model->params);

    for (struct setting setting = { 0 }; params_next(&model->params, params, &setting);)
        if (may_be_inert(model, params, &setting) &&
            !is_default(&model->params, defaults, params, &setting))
            remark_on(setting.key, why_inert_from(scenario, params, 0, &setting), sink, context);
    for (size_t i = 0; model->genome.why_inert && i < scenario->genome_count; i++)
        report_genome(scenario, &scenario->genomes[i], sink, context);
    free(defaults);
}

void inert_report_set(const struct scenario *scenario, const void *params, size_t next,
                      const char *key, remark_sink *sink, void *context)
{
    struct setting setting;
    struct error unknown;

    if (!params_find(&scenario->model->params, params, key, &setting, &unknown))
        return;
    const char *reason = why_inert_from(scenario, params, next, &setting);
    if (!reason && setting.param->founders_only && !introduces_organisms(scenario, next))
        reason = "it applies only to organisms that are released, and no release is to come";
    remark_on(setting.key, reason, sink, context);
}

void inert_report_edit(const struct model *model, const void *params, const void *genome,
                       const char *key, remark_sink *sink, void *context)
{
    const struct genome_def *def = &model->genome;
    struct setting gene;
    struct error unknown;

    if (def->why_inert && params_find(&def->table, genome, key, &gene, &unknown))
        remark_on(gene.key, def->why_inert(params, genome, &gene), sink, context);
}
