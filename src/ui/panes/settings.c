/* A table of parameters: the world's own, or those that make up the editor's genome. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/draw/widgets.h"
#include "ui/panes/genome_editor.h"
#include "ui/panes/panes.h"

enum { VALUE_WIDTH = 13, BAR_WIDTH = 18, NUDGES = 20 };

enum { OF_WORLD, OF_EDITOR };

struct source {
    const struct param_table *table;
    const void *values;
    const void *before; /* A value that differs from these is marked. */
    bool genome;
};

struct columns {
    int key, value, unit, bar;
};

static struct source source_of(struct session *session, const struct pane *pane)
{
    const struct world *world = session_world(session);

    if (pane->type->variant == OF_EDITOR)
        return (struct source){ &world->model->genome.table, editor_of(session)->values,
                                editor_of(session)->original, true };
    return (struct source){ &world->model->params, world->params, world->scenario->params, false };
}

static bool next_listed(struct source source, const char *wanted, struct setting *setting)
{
    while (params_next(source.table, source.values, setting))
        if (filter_matches(setting->key, wanted))
            return true;
    return false;
}

static bool find_selected(struct session *session, const struct pane *pane, struct setting *setting)
{
    const struct list *list = &pane->list;

    *setting = (struct setting){ 0 };
    for (int line = 0; next_listed(source_of(session, pane), list->filter, setting); line++)
        if (line == list->at)
            return true;
    return false;
}

static bool is_real(const struct param *param)
{
    return param->type == PARAM_REAL || param->type == PARAM_PAIR;
}

static double number_of(const struct setting *setting, const void *values, size_t copy)
{
    const char *place = (const char *)values + setting->offset;
    int64_t whole;
    double real;

    if (is_real(setting->param)) {
        memcpy(&real, place + (setting->param->type == PARAM_PAIR ? copy * sizeof real : 0),
               sizeof real);
        return real;
    }
    memcpy(&whole, place, sizeof whole);
    return (double)whole;
}

static void draw_setting(struct pen *pen, struct source source, const struct setting *setting,
                         struct columns columns)
{
    const struct param *param = setting->param;
    const bool live = param->live || source.genome;
    struct buffer value = { 0 }, before = { 0 };

    setting_format(setting, source.values, &value);
    setting_format(setting, source.before, &before);

    const bool changed = strcmp(buffer_text(&value), buffer_text(&before)) != 0;

    if (param->type == PARAM_PAIR) {
        buffer_clear(&value);
        buffer_printf(&value, "%s/%s", format_gene(number_of(setting, source.values, 0)).text,
                      format_gene(number_of(setting, source.values, 1)).text);
    } else if (param->type == PARAM_REAL && value.size >= VALUE_WIDTH) {
        buffer_clear(&value);
        buffer_printf(&value, "%.6g", number_of(setting, source.values, 0));
    }
    pen_left(pen, columns.key, live ? FG_TEXT : FG_SOFT, setting->key);
    pen_right(pen, columns.value, changed ? FG_WARM | FG_BOLD : (live ? FG_BRIGHT : FG_SOFT),
              buffer_text(&value));
    pen_text(pen, FG_WARM, changed ? "* " : "  ");
    pen_left(pen, columns.unit, FG_SOFT, param->unit ? param->unit : "");
    if (columns.bar && (is_real(param) || param->type == PARAM_WHOLE)) {
        const double mean =
            (number_of(setting, source.values, 0) + number_of(setting, source.values, 1)) / 2;

        widget_bar(pen, columns.bar - 2, (mean - param->min) / (param->max - param->min),
                   FG_ACCENT);
        pen->x += 2;
    }
    if (pen_room(pen) > 24 && setting->help)
        pen_text(pen, FG_SOFT, setting->help);
    buffer_free(&value);
    buffer_free(&before);
}

static void explain(struct pen pen, struct source source, const struct setting *setting)
{
    const char *unit = setting->param->unit;
    struct buffer text = { 0 };

    buffer_printf(&text, "%s. It takes ", setting->help ? setting->help : setting->key);
    setting_format_range(setting, &text);
    if (unit && unit[0])
        buffer_printf(&text, " (%s)", unit);
    if (!source.genome) {
        buffer_add_text(&text, "; the default is ");
        setting_format_initial(setting, &text);
    }
    buffer_add_text(&text, setting->param->live || source.genome
                               ? "."
                               : ". It is fixed for a run, so Enter offers a new one.");
    pen_wrap(&pen, FG_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void draw_settings(struct pane *pane, struct source source)
{
    const int width = pane->pen.area.width;
    const struct pen footer = pane_split_footer(pane, 2 + (width < 120) + (width < 50));
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    struct columns columns = { 0, VALUE_WIDTH, 0, 0 };
    struct setting setting = { 0 };
    int count = 0, room = pen->area.width - 3 - VALUE_WIDTH;

    for (; next_listed(source, list->filter, &setting); count++) {
        columns.key = int_max(columns.key, canvas_text_width(setting.key) + 1);
        if (setting.param->unit)
            columns.unit = int_max(columns.unit, canvas_text_width(setting.param->unit) + 2);
    }
    columns.key =
        list_take(&room, int_min(columns.key, int_min(room, int_max(pen->area.width / 4, 31))));
    columns.unit = room > 5 ? list_take(&room, int_min(columns.unit, int_min(room, 18))) : 0;
    columns.bar = source.genome && room > 6 ? int_min(room, BAR_WIDTH) : 0;
    list_place(list, pen, pen->area.height, count, -1);
    setting = (struct setting){ 0 };
    for (int line = 0; next_listed(source, list->filter, &setting); line++) {
        if (line >= list->top && list_begin_line(list, pen, line, pane->focused))
            draw_setting(pen, source, &setting, columns);
        if (line == list->at)
            explain(footer, source, &setting);
    }
}

static void draw_parameters(struct session *session, struct pane *pane)
{
    pane_title(pane, "Parameters");
    pane_remark(&pane->title, "the bright ones can change during a run");
    pane_remark(&pane->note, "Enter changes one");
    draw_settings(pane, source_of(session, pane));
}

static void draw_editor(struct session *session, struct pane *pane)
{
    pane_title(pane, "Editor: %s", editor_of(session)->name);
    if (editor_of(session)->source)
        pane_remark(&pane->title, "from #%" PRIu64, editor_of(session)->source);
    pane_remark(&pane->note, "←→ nudge, Enter types a value");
    draw_settings(pane, source_of(session, pane));
}

static void enter(struct session *session, struct pane *pane)
{
    const struct source source = source_of(session, pane);
    struct buffer value = { 0 };
    struct setting setting;

    if (!find_selected(session, pane, &setting))
        return;
    setting_format(&setting, source.values, &value);
    prompt_propose(&session->prompt, "%s %s=%s",
                   source.genome ? "gene" : (setting.param->live ? "set" : "restart"), setting.key,
                   buffer_text(&value));
    session->prompt.offered = value.size;
    buffer_free(&value);
}

static void nudge(struct session *session, const struct setting *setting, int direction)
{
    const struct param *param = setting->param;
    const double step = is_real(param) ? (param->max - param->min) / NUDGES : 1;
    struct buffer text = { 0 };
    struct error error;

    for (size_t copy = 0; copy < 1 + (size_t)(param->type == PARAM_PAIR); copy++) {
        const double value = number_of(setting, editor_of(session)->values, copy);
        const double fine = maths_min(step, maths_max(fabs(value) / 10, 0.05));

        buffer_printf(
            &text, "%s%.6g", copy ? "/" : "",
            maths_clamp(value + direction * (is_real(param) ? fine : 1), param->min, param->max));
    }
    if (!editor_set(session, setting->key, buffer_text(&text), &error))
        messages_warn(&session->messages, "%s", error.text);
    buffer_free(&text);
}

static void move_in_editor(struct session *session, struct pane *pane, int across, int down)
{
    struct setting setting;

    list_move(&pane->list, down);
    if (across && find_selected(session, pane, &setting) &&
        (is_real(setting.param) || setting.param->type == PARAM_WHOLE))
        nudge(session, &setting, int_clamp(across, -5, 5));
}

const struct pane_type parameters_pane = { .name = "parameters",
                                           .variant = OF_WORLD,
                                           .draw = draw_parameters,
                                           .searchable = true,
                                           .enter = enter };
const struct pane_type editor_pane = { .name = "editor",
                                       .variant = OF_EDITOR,
                                       .draw = draw_editor,
                                       .searchable = true,
                                       .move = move_in_editor,
                                       .enter = enter };
