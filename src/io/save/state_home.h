/* The folder of the worlds that were watched: $XDG_STATE_HOME/biotope. It holds the saves of those
 * that had no --save, and a symbolic link to each of the others. No world is ever removed from it.
 */
#ifndef IO_SAVE_STATE_HOME_H
#define IO_SAVE_STATE_HOME_H

#include <time.h>

#include "base/buffer.h"
#include "io/save/lock.h"

struct kept_world {
    char *path;  /* Of the save itself. */
    char *entry; /* In the folder: the save, or the link to it. */
    struct timespec left;
    double bytes;
};

/* The most recently saved comes first. */
struct kept_worlds {
    struct kept_world *list;
    size_t count;
};

struct kept_worlds state_home_list(void);
void kept_worlds_free(struct kept_worlds *worlds);

/* Locks a new file, named after the scenario and the time. */
bool state_home_take(struct lock *lock, const char *scenario_name, struct error *error);
/* Whether a save is one of those that state_home_take names. */
bool state_home_holds(const char *path);
/* Records a save that has just been written as the one that `biotope resume` opens. `path` is
 * absolute. */
void state_home_remember(const char *path, const char *scenario_name);
/* Appends the path of the newest save that is idle or detached, or else of the newest. */
bool state_home_latest(struct buffer *path, struct error *error);
/* The total size in bytes of the saves in the folder itself. Appends the folder's path. */
double state_home_bytes(struct buffer *folder);
/* Clears away the locks and half-written files that crashes have left. */
void state_home_tidy(void);

/* A run with a save announces itself by a hidden link to it. Returns the link's path, or NULL. */
char *state_home_announce(const char *path);
/* The saves of the runs that are under way, which need not exist yet. */
struct kept_worlds state_home_running(void);

#endif
