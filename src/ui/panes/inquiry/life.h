/* The selected creature's biography, and its family. */
#ifndef UI_PANES_INQUIRY_LIFE_H
#define UI_PANES_INQUIRY_LIFE_H

#include "ui/session/session.h"

/* Selects a creature if none is selected, and takes up a replay that was cancelled. */
void life_on_open(struct session *session);
/* Goes to the tick of the line under the cursor. */
void life_go_to_tick(struct session *session, int unused);
/* Says, on whole lines, how the replay stands. Returns false if there is nothing to say. */
bool life_draw_progress(struct session *session, struct pen *pen);
/* Writes a creature's id and name, and a mark if it is dead. */
void life_draw_other(struct session *session, struct pen *pen, uint64_t id);

#endif
