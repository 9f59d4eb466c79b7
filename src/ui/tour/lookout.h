/* The news that no log holds: booms and crashes, genes on the move, and a new commonest species. */
#ifndef UI_TOUR_LOOKOUT_H
#define UI_TOUR_LOOKOUT_H

#include "ui/tour/story.h"

struct mark {
    double value;
    int64_t tick;
};

/* What a series has done since it was last in the news. */
struct swing {
    struct mark low, high;
};

/* Zeroed, it has seen nothing. */
struct lookout {
    struct swing *list; /* The columns of `stats`, and then each trait of each population. */
    uint32_t leader;
};

typedef void story_reader(void *context, const struct story *story);

/* Compares the world with what was seen before, and passes on what has changed much. */
void lookout_review(struct lookout *lookout, const struct world *world, story_reader *read,
                    void *context);
void lookout_forget(struct lookout *lookout);

#endif
