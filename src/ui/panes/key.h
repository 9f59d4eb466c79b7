#ifndef UI_PANES_KEY_H
#define UI_PANES_KEY_H

#include "ui/inspector.h"

/* As much of the map's key as fits on the pen's line. */
void key_draw_strip(const struct inspector *ui, struct pen *pen);

#endif
