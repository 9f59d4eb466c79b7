/* Asking the memory early. A planet is larger than the processor's cache, and a tick waits for
 * memory far longer than it computes unless it says what it will read next. */
#ifndef MODELS_PLANET_FETCH_H
#define MODELS_PLANET_FETCH_H

#include <stddef.h>

enum { CACHE_LINE = 64 };

#define FETCH(address) __builtin_prefetch(address)
/* gcc drops a call to a function that only fetches, unless it is inlined first. */
#define FETCHER static inline __attribute__((always_inline)) void

FETCHER fetch_bytes(const void *start, size_t size)
{
#pragma GCC unroll 8
    for (size_t at = 0; at < size; at += CACHE_LINE)
        FETCH((const char *)start + at);
    FETCH((const char *)start + size - 1);
}

#endif
