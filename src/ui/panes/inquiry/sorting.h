/* Sorts the list of the open view: by keys, from a menu, or by name. */
#ifndef UI_PANES_INQUIRY_SORTING_H
#define UI_PANES_INQUIRY_SORTING_H

#include "ui/session/session.h"

void sorting_next(struct session *session, int unused);
void sorting_reverse(struct session *session, int unused);
void sorting_open_menu(struct session *session, int unused);
bool sorting_choose(struct session *session, const char *name, bool reversed, struct error *error);
/* Appends the commands that would restore the filter and the order of the last numbered view. */
void sorting_write_commands(struct session *session, struct buffer *lines);

#endif
