#ifndef UI_PANES_MAP_H
#define UI_PANES_MAP_H

#include "ui/inspector.h"

/* Also brings a map into view. */
void map_show_layer(struct inspector *ui, struct layer_choice layer);
void map_layer(struct inspector *ui, int direction);
void map_zoom(struct inspector *ui, int direction);

#endif
