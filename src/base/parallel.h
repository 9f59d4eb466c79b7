/* Sharing a loop between threads. Without OpenMP, the caller's thread does all of it. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>

enum { PARALLEL_MAX_THREADS = 64 };

/* Handles items begin to end - 1. `worker`, below the thread count, picks private scratch space. */
typedef void parallel_body(void *context, size_t begin, size_t end, int worker);

/* Hands out `grain` items at a time, in no fixed order. A loop of one grain starts no thread. */
void parallel_for(int threads, size_t count, size_t grain, parallel_body *body, void *context);

/* Raises a count that several threads add to, and returns its old value: a place of one's own. */
static inline size_t parallel_take(size_t *count)
{
    return __atomic_fetch_add(count, 1, __ATOMIC_RELAXED);
}

/* The processors that this process may use. */
int parallel_cores(void);

#endif
