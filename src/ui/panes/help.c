/* The keys and the commands, from their tables. */
#include "engine/intervention/action.h"
#include "ui/commands.h"
#include "ui/keys.h"
#include "ui/panes/pane.h"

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

    if (!phrase_matches(name, flow->wanted) && !phrase_matches(help, flow->wanted))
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
    pen_wrap(&flow->pen, INK_TEXT, help);
    flow->tallest = int_max(flow->tallest, flow->pen.y - flow->top);
}

static void add_command(struct flow *flow, const char *name, const char *arguments,
                        const char *help)
{
    if (!begin_entry(flow, name, help))
        return;
    pen_printf(&flow->pen, INK_WARM, ":%s ", name);
    pen_text(&flow->pen, INK_SOFT, arguments);
    end_entry(flow, 3, help);
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct model *model = inspector_world(ui)->model;
    const int columns = int_clamp((frame->pen.area.width + GAP) / COLUMN_WIDTH, 1, 3);
    struct flow flow = { .pen = frame->pen,
                         .width = (frame->pen.area.width + GAP) / columns - GAP,
                         .wanted = frame->list->filter,
                         .top = frame->pen.y };

    frame_title(frame, "Help");
    frame_remark(&frame->title, "↑↓ scroll, / searches; the manual is `man biotope-screen`");
    flow.pen.area.width = flow.width;
    for (size_t i = 0; keys_at(i); i++) {
        const struct binding *binding = keys_at(i);

        if (binding->section) {
            flow.heading = binding->section;
            flow.wanted_column = columns > 2 && flow.tallest > KEYS_IN_FIRST_COLUMN;
        }
        if (begin_entry(&flow, keys_labels(binding).text, binding->help)) {
            pen_text(&flow.pen, INK_WARM, keys_labels(binding).text);
            end_entry(&flow, KEYS_WIDTH, binding->help);
        }
    }
    flow.heading = "Commands";
    flow.wanted_column = columns - 1;
    for (size_t i = 0; commands_at(i); i++)
        add_command(&flow, commands_at(i)->name, commands_at(i)->arguments, commands_at(i)->help);
    flow.heading = "Interventions";
    for (size_t i = 0; action_def_at(model, i); i++)
        add_command(&flow, action_def_at(model, i)->name, action_def_at(model, i)->arguments,
                    action_def_at(model, i)->help);
    frame->pen.y += flow.tallest;
}

const struct pane help_pane = { .draw = draw, .page = true, .searchable = true };
