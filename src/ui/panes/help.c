/* The keys and the commands, from their tables. */
#include "engine/intervention/action.h"
#include "engine/view/traits.h"
#include "ui/draw/widgets.h"
#include "ui/panes/panes.h"

enum { KEYS_WIDTH = 12, COLUMN_WIDTH = 52, GAP = 2, KEYS_IN_FIRST_COLUMN = 32 };

/* Text that runs down one column and on into the next, breaking between sections. */
struct flow {
    struct pen pen;
    int width, tallest;
    const char *wanted, *heading; /* A heading waits for the first line that is shown under it. */
    int top, column, wanted_column;
};

static bool begin_entry(struct flow *flow, const char *name, const char *help)
{
    struct pen *pen = &flow->pen;

    if (!filter_matches_word(name, flow->wanted) && !filter_matches_word(help, flow->wanted))
        return false;
    if (!flow->heading)
        return true;
    if (flow->column < flow->wanted_column && pen->y > flow->top) {
        flow->column++;
        pen->area.x += flow->width + GAP;
        pen->y = flow->top;
    }
    if (pen->y > flow->top)
        pen_newline(pen);
    widget_heading(pen, flow->heading);
    flow->heading = NULL;
    return true;
}

static void end_entry(struct flow *flow, int indent, const char *help)
{
    if (flow->pen.x >= indent)
        pen_newline(&flow->pen);
    flow->pen.x = indent;
    pen_wrap(&flow->pen, FG_TEXT, help);
    flow->tallest = int_max(flow->tallest, flow->pen.y - flow->top);
}

static void add_command(struct flow *flow, const char *name, const char *arguments,
                        const char *help)
{
    if (!begin_entry(flow, name, help))
        return;
    pen_printf(&flow->pen, FG_WARM, ":%s ", name);
    pen_text(&flow->pen, FG_SOFT, arguments);
    end_entry(flow, 3, help);
}

static void add_term(struct flow *flow, const char *name, const char *help)
{
    if (!help || !begin_entry(flow, name, help))
        return;
    pen_text(&flow->pen, FG_WARM, name);
    end_entry(flow, 3, help);
}

/* These are too many to list, so only a search shows them. */
static void add_model_terms(struct flow *flow, const struct world *world)
{
    const struct model *model = world->model;

    flow->heading = "Parameters";
    for (struct setting each = { 0 }; params_next(&model->params, world->params, &each);)
        add_term(flow, each.key, each.help);
    flow->heading = "Layers";
    for (size_t i = 0; i < model->layer_count; i++)
        add_term(flow, model->layers[i].name, model->layers[i].help);
    flow->heading = "Genes";
    for (size_t i = 0; i < traits_count(world); i++)
        add_term(flow, traits_column(world, i)->name, traits_column(world, i)->help);
}

static void draw(struct session *session, struct pane *pane)
{
    const struct model *model = session_world(session)->model;
    const int columns = int_clamp((pane->pen.area.width + GAP) / COLUMN_WIDTH, 1, 3);
    struct flow flow = { .pen = pane->pen,
                         .width = (pane->pen.area.width + GAP) / columns - GAP,
                         .wanted = pane->list.filter,
                         .top = pane->pen.y };

    pane_title(pane, "Help");
    pane_remark(&pane->title, "↑↓ scroll, / searches; the manual is `man biotope-screen`");
    flow.pen.area.width = flow.width;
    for (const struct key_action *action = session->actions; action->name; action++) {
        if (action->section) {
            flow.heading = action->section;
            flow.wanted_column = columns > 2 && flow.tallest > KEYS_IN_FIRST_COLUMN;
        }
        if (begin_entry(&flow, key_action_labels(action).text, action->help)) {
            pen_text(&flow.pen, FG_WARM, key_action_labels(action).text);
            end_entry(&flow, KEYS_WIDTH, action->help);
        }
    }
    flow.heading = "Commands";
    flow.wanted_column = columns - 1;
    for (const struct command *command = session->commands; command->name; command++)
        add_command(&flow, command->name, command->arguments, command->help);
    flow.heading = "Interventions";
    for (size_t i = 0; action_def_at(model, i); i++)
        add_command(&flow, action_def_at(model, i)->name, action_def_at(model, i)->arguments,
                    action_def_at(model, i)->help);
    if (flow.wanted[0])
        add_model_terms(&flow, session_world(session));
    pane->pen.y += flow.tallest;
    if (flow.tallest == 0)
        pen_wrap(&pane->pen, FG_SOFT,
                 "Nothing here mentions that. Esc shows all the help, and `man -K` searches the "
                 "manual.");
}

const struct pane_type help_pane = {
    .name = "help", .draw = draw, .page = true, .searchable = true
};
