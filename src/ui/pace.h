/* Time: running, pausing, stepping and jumping. */
#ifndef UI_PACE_H
#define UI_PACE_H

#include "ui/inspector.h"

extern const char *const pause_reason_names[PAUSE_REASONS];

/* Makes the ticks that are due, for a moment at most. True if there were any. */
bool pace_advance(struct inspector *ui);
/* When more will be due. */
double pace_next_due(const struct inspector *ui);
/* Whether the world cannot keep up with the speed that was asked for. */
bool pace_is_behind(const struct pace *pace);
void pace_set_speed(struct inspector *ui, double speed);
/* Pauses at a tick. A long jump shows its progress, and can be cancelled. */
void pace_go_to(struct inspector *ui, int64_t tick);
void pace_forget_future(struct inspector *ui);
/* Sends on the rows that wait, and acts on what comes of it. */
void pace_flush(struct inspector *ui);

void pace_toggle(struct inspector *ui, int unused);
void pace_step(struct inspector *ui, int ticks);
void pace_shift(struct inspector *ui, int direction);

#endif
