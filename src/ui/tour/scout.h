/* Runs a copy of the world ahead, to learn where a hunt or a birth is about to happen. The same
 * seed gives the same history, so the camera can be there first. */
#ifndef UI_TOUR_SCOUT_H
#define UI_TOUR_SCOUT_H

#include "ui/tour/story.h"

struct scout {
    struct world *world;
    enum story_kind wanted;
    uint64_t last_id; /* The story must be of an organism that is alive when the scout leaves. */
    int64_t first_tick, last_tick, patience;
    int candidates, bystanders;
    struct story found; /* The other kind, until one of the wanted kind is found. */
};

/* Looks among the ticks from `first_tick` to `last_tick`. Without the memory for a copy, it finds
 * nothing. */
void scout_start(struct scout *scout, const struct world *world, enum story_kind wanted,
                 int64_t first_tick, int64_t last_tick);
/* Makes one tick. Returns false when the search is over. */
bool scout_step(struct scout *scout);
/* Frees the copy, and keeps what was found. */
void scout_stop(struct scout *scout);

#endif
