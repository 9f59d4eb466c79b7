/* Two creatures or two species side by side. The one on the left is the selected one. */
#ifndef UI_PANES_INQUIRY_VERSUS_H
#define UI_PANES_INQUIRY_VERSUS_H

#include "ui/session/session.h"

/* Chooses what to compare from the view that is being left. */
void versus_on_open(struct session *session);
/* Changes from two creatures to their species, or back. */
void versus_toggle_kind(struct session *session, int unused);
/* These two put another on the right, once the view is open. */
void versus_set_species(struct session *session, uint32_t species);
void versus_set_creature(struct session *session, const struct specimen *other);

#endif
