/* The folder where a world goes that was given no place: $XDG_STATE_HOME/biotope. */
#ifndef IO_SAVE_STATE_HOME_H
#define IO_SAVE_STATE_HOME_H

#include "base/buffer.h"
#include "io/save/lock.h"

enum { STATE_HOME_KEPT = 8 };

/* Locks a new file, named after the scenario and the time. */
bool state_home_take(struct lock *lock, const char *scenario_name, struct error *error);
/* Whether a save is one of those that state_home_take names. */
bool state_home_holds(const char *path);
/* Appends the path of the newest save that is not in use, or else of the newest. */
bool state_home_latest(struct buffer *path, struct error *error);
/* Removes all but the newest STATE_HOME_KEPT. Files that the user named are left alone. */
void state_home_prune(void);

#endif
