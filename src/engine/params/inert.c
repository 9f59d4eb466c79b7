#include "engine/params/inert.h"

#include <string.h>

static void report(const struct model *model, const void *params, const struct setting *setting,
                   remark_sink *sink, void *context)
{
    const char *reason = model->why_inert ? model->why_inert(params, setting) : NULL;
    struct buffer remark = { 0 };

    if (!reason)
        return;
    buffer_printf(&remark, "%s has no effect, because %s", setting->key, reason);
    sink(context, buffer_text(&remark));
    buffer_free(&remark);
}

static bool is_default(const struct setting *setting, const void *params)
{
    struct buffer value = { 0 }, initial = { 0 };

    setting_format(setting, params, &value);
    setting_format_initial(setting, &initial);
    const bool same = strcmp(buffer_text(&value), buffer_text(&initial)) == 0;
    buffer_free(&value);
    buffer_free(&initial);
    return same;
}

void inert_report_scenario(const struct scenario *scenario, remark_sink *sink, void *context)
{
    const struct model *model = scenario->model;

    for (struct setting setting = { 0 }; params_next(&model->params, scenario->params, &setting);)
        if (!is_default(&setting, scenario->params))
            report(model, scenario->params, &setting, sink, context);
}

void inert_report_key(const struct model *model, const void *params, const char *key,
                      remark_sink *sink, void *context)
{
    struct setting setting;
    struct error unknown;

    if (params_find(&model->params, params, key, &setting, &unknown))
        report(model, params, &setting, sink, context);
}
