/* The list of bookmarks, and naming a creature. */
#ifndef UI_PANES_INQUIRY_BOOKMARKS_H
#define UI_PANES_INQUIRY_BOOKMARKS_H

#include "ui/session/session.h"

void bookmarks_open_list(struct session *session, int unused);
/* Marks the selected creature or unmarks it. In the list, it removes the line under the cursor. */
void bookmarks_toggle(struct session *session, int unused);
void bookmarks_ask_name(struct session *session, int unused);

#endif
