/* The status line and the tabs at the top; hints, messages and the prompt at the foot. */
#ifndef UI_BARS_H
#define UI_BARS_H

#include "ui/inspector.h"

/* Returns the lines that it took. */
int bars_draw_top(struct inspector *ui);
void bars_draw_foot(struct inspector *ui);
void bars_draw_progress(struct canvas *canvas, int64_t tick, int64_t from, int64_t to);

#endif
