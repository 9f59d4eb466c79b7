/*
 * The checkpoints of a world's past, in a budget. They are spaced by the clock, so that they cost
 * the same small share of any world, and they thin with distance from the tick being looked at.
 * Which checkpoints exist changes how long a seek takes, and never what it finds.
 */
#ifndef RUNNER_TIMELINE_H
#define RUNNER_TIMELINE_H

#include "io/save/save_file.h"

/* Seconds by the wall clock, and by the processor's, which stands still during a pause. */
struct moment {
    double wall, work;
};

struct timeline {
    struct checkpoint *checkpoints; /* By tick. */
    struct checkpoint furthest;     /* Of the furthest tick, from when it was last left. */
    size_t count, most;
    size_t bytes, budget;
    int64_t replays_from; /* Above 0, the first checkpoint cannot be made again, and is kept. */
    double thrift;        /* Seconds between checkpoints, for each second that one takes. */
    double least_work;    /* Seconds of processor time between checkpoints. */
    struct moment cost, taken_at;
    struct compressor compressor; /* Saves use it too. */
};

void timeline_for_rewind(struct timeline *timeline, size_t budget);
void timeline_for_saves(struct timeline *timeline);
/* It keeps the checkpoints of a save, and takes none by the clock. */
void timeline_for_reading(struct timeline *timeline);
/* From now on it takes checkpoints only as often as saves need them. */
void timeline_slow_down(struct timeline *timeline);
/* Frees all that it holds, and returns whether there was a checkpoint. */
bool timeline_clear(struct timeline *timeline);

/* Takes over a save's checkpoints, or lends it a few. */
void timeline_adopt(struct timeline *timeline, struct save *save);
void timeline_lend(const struct timeline *timeline, int64_t tick, int64_t furthest,
                   struct save *save);

/* Takes a checkpoint now; when one is due; or when replaying to here has cost more than one does.
 */
void timeline_take(struct timeline *timeline, const struct world *world);
void timeline_take_if_due(struct timeline *timeline, const struct world *world);
void timeline_take_if_worthwhile(struct timeline *timeline, const struct world *world,
                                 int64_t focus);
/* This one is outside the budget: under new rules, no replay would lead there again. */
void timeline_take_furthest(struct timeline *timeline, const struct world *world);
/* Says that the world has just been set to a checkpoint. */
void timeline_restart_clock(struct timeline *timeline);

/* The latest checkpoint at or before a tick, or NULL. */
const struct checkpoint *timeline_before(const struct timeline *timeline, int64_t tick);
void timeline_drop(struct timeline *timeline, const struct checkpoint *checkpoint);
void timeline_drop_after(struct timeline *timeline, int64_t tick);

#endif
