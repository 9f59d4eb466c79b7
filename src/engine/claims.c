#include "engine/claims.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum { SHORT_RUN = 12 };

bool claims_reserve(struct claims *claims, size_t count)
{
    return memory_reserve(&claims->list, &claims->capacity, count, sizeof *claims->list);
}

void claims_add(struct claims *claims, struct claim claim)
{
    if (claims->count == claims->capacity && !claims_reserve(claims, claims->count + 1))
        memory_exhausted();
    claims->list[claims->count++] = claim;
}

static bool before(const struct claim *a, const struct claim *b)
{
    if (a->target != b->target)
        return a->target < b->target;
    return a->draw != b->draw ? a->draw < b->draw : a->detail < b->detail;
}

static void insertion_sort(struct claim *list, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const struct claim claim = list[i];
        size_t at = i;

        for (; at > 0 && before(&claim, &list[at - 1]); at--)
            list[at] = list[at - 1];
        list[at] = claim;
    }
}

/* Hoare's scheme. Returns the size of the lower part, from 1 to count - 1. */
static size_t partition(struct claim *list, size_t count, size_t pivot_at)
{
    const struct claim pivot = list[pivot_at];

    for (size_t low = 0, high = count - 1;; low++, high--) {
        while (before(&list[low], &pivot))
            low++;
        while (before(&pivot, &list[high]))
            high--;
        if (low >= high)
            return high + 1;
        const struct claim held = list[low];
        list[low] = list[high];
        list[high] = held;
    }
}

/* This is a quicksort of its own, because qsort allocates and cannot inline the comparison. */
void claims_sort(struct claims *claims)
{
    struct span {
        struct claim *list;
        size_t count;
    } waiting[64], span = { claims->list, claims->count };
    struct random pivots = { 0 };
    size_t depth = 0;

    for (;;) {
        while (span.count > SHORT_RUN) {
            const size_t pivot = random_below(&pivots, (uint32_t)span.count - 1);
            const size_t split = partition(span.list, span.count, pivot);
            const struct span lower = { span.list, split };
            const struct span upper = { span.list + split, span.count - split };

            /* The larger part waits, so at most log2(count) ever do. */
            waiting[depth++] = lower.count > upper.count ? lower : upper;
            span = lower.count > upper.count ? upper : lower;
        }
        insertion_sort(span.list, span.count);
        if (depth == 0)
            return;
        span = waiting[--depth];
    }
}

const uint32_t *claims_take_rows(struct claims *claims)
{
    void *rows = claims->list;

    /* A row is smaller than a claim, so each lands on claims that have been read. */
    for (size_t i = 0; i < claims->count; i++) {
        const uint32_t row = claims->list[i].row;

        memcpy((char *)rows + i * sizeof row, &row, sizeof row);
    }
    claims->count = 0;
    return rows;
}

void claims_free(struct claims *claims)
{
    free(claims->list);
    *claims = (struct claims){ 0 };
}
