#include "ui/views.h"

#include "ui/choice.h"
#include "ui/draft.h"
#include "ui/layout.h"

const char *const view_names[VIEW_COUNT] = { "Map", "Species",    "Genome", "Plots", "Tree",
                                             "Log", "Parameters", "Editor", "Help" };

struct round views_panes(const struct inspector *ui, enum view view)
{
    switch (view) {
    case VIEW_MAP:
        return (struct round){
            4, { PANE_MAP, PANE_SPECIES, ui->chosen.id ? PANE_CREATURE : PANE_KEY, PANE_PLOT }
        };
    case VIEW_SPECIES:
        return (struct round){ 3, { PANE_SPECIES, PANE_PROFILE, PANE_MAP } };
    case VIEW_GENOME:
        return (struct round){ 3, { PANE_GENOME, PANE_CREATURE, PANE_MAP } };
    case VIEW_PLOTS:
        if (layout_is_small(ui))
            return (struct round){ 2, { PANE_PLOT, PANE_SERIES } };
        return (struct round){ 2, { PANE_SERIES, PANE_PLOT } };
    case VIEW_TREE:
        return (struct round){ 2, { PANE_TREE, PANE_PROFILE } };
    case VIEW_LOG:
        return (struct round){ 2, { PANE_LOG, PANE_PLOT } };
    case VIEW_PARAMETERS:
        return (struct round){ 2, { PANE_PARAMETERS, PANE_PLOT } };
    case VIEW_EDITOR:
        if (draft_has_body(ui))
            return (struct round){ 3, { PANE_BODY, PANE_DRAFT, PANE_MAP } };
        return (struct round){ 2, { PANE_DRAFT, PANE_MAP } };
    default:
        return (struct round){ 2, { PANE_HELP, PANE_KEY } };
    }
}

static void open_view(struct inspector *ui, enum view view)
{
    if (view == VIEW_GENOME)
        choice_ensure(ui);
    if (view == VIEW_EDITOR)
        draft_open(ui);
    if (view < VIEW_NUMBERED)
        ui->last_numbered = view;
    ui->view = view;
    ui->focus = views_panes(ui, view).panes[0];
}

void views_show(struct inspector *ui, int view)
{
    if (ui->view == (enum view)view && view < VIEW_NUMBERED) {
        views_next_pane(ui, 1);
        return;
    }
    if (view < VIEW_NUMBERED)
        ui->back_to = VIEW_MAP;
    open_view(ui, ui->view == (enum view)view ? ui->last_numbered : (enum view)view);
}

void views_descend(struct inspector *ui, enum view view)
{
    if (ui->last_numbered != view)
        ui->back_to = ui->last_numbered;
    open_view(ui, view);
}

void views_next_pane(struct inspector *ui, int direction)
{
    const struct round round = views_panes(ui, ui->view);
    int at = 0;

    while (at < round.count - 1 && round.panes[at] != ui->focus)
        at++;
    ui->focus = round.panes[(at + direction + round.count) % round.count];
}

void views_back(struct inspector *ui, int unused)
{
    const enum view back_to = ui->back_to;

    (void)unused;
    if (ui->lists[ui->focus].filter[0]) {
        ui->lists[ui->focus].filter[0] = '\0';
    } else if (ui->focus == PANE_PLOT && ui->plot.chart.cursor >= 0) {
        ui->plot.chart.cursor = -1;
    } else if (ui->view >= VIEW_NUMBERED) {
        open_view(ui, ui->last_numbered);
    } else if (ui->view != VIEW_MAP) {
        ui->back_to = VIEW_MAP;
        open_view(ui, back_to == ui->view ? VIEW_MAP : back_to);
    } else if (ui->species.lit || ui->focus != PANE_MAP) {
        ui->species.lit = false;
        ui->focus = PANE_MAP;
    } else if (ui->map.following) {
        ui->map.following = false;
    } else {
        ui->chosen.id = 0;
    }
}
