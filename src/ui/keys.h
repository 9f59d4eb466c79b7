/* Where a key becomes an action. The help and the hints are made from the same table. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/session/session.h"

extern const struct key_action key_table[];

/* Acts on a key or a click. The terminal is asked only for further presses of the same key. */
void keys_dispatch(struct session *session, struct terminal *terminal, struct input input);

#endif
