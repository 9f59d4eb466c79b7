/* The chronicle's pane: how it is opened. */
#ifndef UI_PANES_CHRONICLE_H
#define UI_PANES_CHRONICLE_H

#include "ui/session/session.h"

/* Makes the page anew, of the whole history. */
void chronicle_on_open(struct session *session);
/* Opens the view on what has happened since a tick. */
void chronicle_open_since(struct session *session, int64_t tick);

#endif
