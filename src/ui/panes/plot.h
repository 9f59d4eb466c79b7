#ifndef UI_PANES_PLOT_H
#define UI_PANES_PLOT_H

#include "ui/inspector.h"

enum plot_switch { PLOT_LOG, PLOT_ALL, PLOT_PHASE };

/* What a row of the history is called on the screen. */
const char *plot_label(const struct world *world, size_t row);
/* The ink of a series that is plotted, or 0. */
uint32_t plot_ink(const struct inspector *ui, const char *name);
/* Adds a series, or takes it away if it is there. */
void plot_switch_series(struct inspector *ui, const char *name);
/* Plots just these. */
bool plot_choose(struct inspector *ui, const char *const *names, size_t count, struct error *error);

void plot_reset(struct inspector *ui, int unused);
void plot_toggle(struct inspector *ui, int which);
void plot_track(struct inspector *ui, int unused);

#endif
