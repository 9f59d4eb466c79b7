/* The picker of scenarios and kept worlds. */
#ifndef UI_PANES_WORLDS_H
#define UI_PANES_WORLDS_H

#include "ui/session/session.h"

/* Lists the worlds anew. */
void worlds_on_open(struct session *session);

#endif
