/* The menu of interventions, which opens at the map's cursor. */
#ifndef UI_PANES_MENU_H
#define UI_PANES_MENU_H

#include "ui/session/aim.h"

void menu_open(struct session *session, int unused);
/* The intervention under the menu's cursor, or NULL if the menu is closed. */
const struct aim *menu_preview(struct session *session);

#endif
