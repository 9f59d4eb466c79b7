/* The plot pane: which series it shows, and how. */
#ifndef UI_PANES_PLOT_H
#define UI_PANES_PLOT_H

#include "ui/draw/chart.h"
#include "ui/session/session.h"

enum plot_switch { PLOT_LOG, PLOT_ALL, PLOT_PHASE };

/* Returns the name that a row of the series store has on the screen. */
const char *plot_label(const struct world *world, size_t row);
/* Returns the colour of a series, or 0 if it is not plotted. */
uint32_t plot_colour(struct session *session, const char *name);
enum series_span plot_span(struct session *session);
/* Adds a series, or removes it if it is there. */
void plot_toggle_series(struct session *session, const char *name);
/* Plots these series and no others. */
bool plot_choose(struct session *session, const char *const *names, size_t count,
                 struct error *error);

void plot_reset(struct session *session, int unused);
void plot_toggle(struct session *session, int which);
void plot_track(struct session *session, int unused);

#endif
