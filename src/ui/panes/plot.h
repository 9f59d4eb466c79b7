/* The plot pane: which series it shows, and how. */
#ifndef UI_PANES_PLOT_H
#define UI_PANES_PLOT_H

#include "ui/draw/chart.h"
#include "ui/session/session.h"

enum plot_switch { PLOT_LOG, PLOT_ALL, PLOT_PHASE };

/* Each switch has two styles, off and then on. */
enum { PLOT_STYLES = 8 };
extern const char *const plot_style_names[PLOT_STYLES];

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
/* Checks that a world of this model could come to have a series of this name. */
bool plot_check_name(const struct world *world, const char *name, struct error *error);
void plot_set_style(struct session *session, size_t style);
/* Appends the commands that would bring back the plot as it is. */
void plot_write_commands(struct session *session, struct buffer *lines);

void plot_reset(struct session *session, int unused);
void plot_toggle(struct session *session, int which);
void plot_track(struct session *session, int unused);

#endif
