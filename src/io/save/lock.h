/*
 * The lock that lets only one process write a save. A save is replaced by renaming, so the lock is
 * on a file beside it. The system releases it when its process ends, however that happens.
 */
#ifndef IO_SAVE_LOCK_H
#define IO_SAVE_LOCK_H

#include <stdint.h>

#include "base/error.h"

struct lock {
    char *path; /* Of the save, with links resolved. NULL while nothing is held. */
    int descriptor;
};

/* Refuses a path that cannot be written or is in use. */
bool lock_take(struct lock *lock, const char *path, struct error *error);
void lock_release(struct lock *lock);
/* Whether `path` names the locked save, which need not exist yet. */
bool lock_covers(const struct lock *lock, const char *path);

enum holder_kind { HOLDER_RUN, HOLDER_WATCHER, HOLDER_DETACHED, HOLDER_KINDS };

extern const char *const holder_kind_names[HOLDER_KINDS];

/* The process that holds a lock, as it is described in the lock's file. */
struct holder {
    long process; /* 0 if it is not known. */
    enum holder_kind kind;
    int64_t tick, last_tick; /* Each is -1 if it is not known, or there is none. */
};

/* Whether somebody holds a save's lock. `holder` may be NULL. */
bool lock_is_held(const char *path, struct holder *holder);
void lock_describe_holder(const struct lock *lock, enum holder_kind kind, int64_t tick,
                          int64_t last_tick);

/* Whether a run will replace the file at `path`: it is a locked save, or that save's temporary. */
bool lock_reserves(const char *path);

/* A request is a byte at the end of the lock's file. Unlike a signal, it reaches a holder on
 * another machine that shares the folder, and can never reach the wrong process. */
enum lock_request { REQUEST_NONE = 0, REQUEST_SAVE = 's', REQUEST_HAND_BACK = 'h' };

bool lock_send_request(const char *path, enum lock_request request);
enum lock_request lock_take_request(const struct lock *lock);

#endif
