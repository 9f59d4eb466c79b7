/*
 * The sole right to write a save. A save is replaced by renaming, so the lock is on a file beside
 * it. The system releases it when its process ends, however that happens.
 */
#ifndef IO_SAVE_LOCK_H
#define IO_SAVE_LOCK_H

#include "base/error.h"

/* Only the holder of a lock writes the file of this name, so a crash leaves at most one. */
#define LOCK_PART_SUFFIX ".part"

struct lock {
    char *path; /* Of the save, with links resolved. NULL while nothing is held. */
    int descriptor;
};

/* Refuses a path that cannot be written or is in use. */
bool lock_take(struct lock *lock, const char *path, struct error *error);
void lock_release(struct lock *lock);
/* Whether `path` names the locked save, which need not exist yet. */
bool lock_covers(const struct lock *lock, const char *path);
/* Whether somebody holds a save's lock. `process` gets their id, or 0 if that is not known. */
bool lock_is_held(const char *path, long *process);

#endif
