/* The legend of the map, and for a newcomer some keys to try. */
#include "ui/draw/widgets.h"
#include "ui/panes/map.h"
#include "ui/panes/panes.h"

static void draw_tips(struct pen *pen)
{
    static const char *const tips[][2] = {
        { "n", "picks an animal" },     { "f", "follows it" },  { "3", "opens its genome" },
        { "m", "shows another layer" }, { "+", "runs faster" }, { "<", "goes back in time" },
        { "p", "changes the rules" },
    };

    widget_heading(pen, "Try");
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        pen_printf(pen, FG_WARM, "%s ", tips[i][0]);
        pen_wrap(pen, FG_SOFT, tips[i][1]);
    }
}

static void draw(struct session *session, struct pane *pane)
{
    const struct legend legend = map_legend(session);

    pane_title(pane, "Key");
    legend_draw(&legend, &pane->pen);
}

static void draw_with_tips(struct session *session, struct pane *pane)
{
    draw(session, pane);
    if (session->selection.layer.kind != LAYER_GENE)
        draw_tips(&pane->pen);
}

const struct pane_type legend_pane = { .name = "legend", .draw = draw, .page = true };
const struct pane_type tips_pane = { .name = "legend", .draw = draw_with_tips, .page = true };
