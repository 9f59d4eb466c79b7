/* A binary heap of whole numbers, lowest first, in an array that the caller owns. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stddef.h>
#include <stdint.h>

static inline void heap_push(uint64_t *heap, size_t *count, uint64_t entry)
{
    size_t at = (*count)++;

    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static inline uint64_t heap_pop(uint64_t *heap, size_t *count)
{
    const size_t left = --*count;
    const uint64_t top = heap[0], last = heap[left];
    size_t at = 0;

    /* If the second child lies past the end, that slot still holds `last`, so choosing it ends the
     * loop. */
    for (size_t child = 1; child < left; child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return top;
}

#endif
