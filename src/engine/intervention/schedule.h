/*
 * When interventions act, and what is logged of them. Each starts at its place in the scenario's
 * list. A repeat or a ramp is then ongoing, and its later steps are the last things that happen
 * before a tick is made. So a tick and a count of started interventions name any instant at which
 * a world can be seen.
 */
#ifndef ENGINE_INTERVENTION_SCHEDULE_H
#define ENGINE_INTERVENTION_SCHEDULE_H

#include "base/buffer.h"
#include "engine/organism.h"

/* The repeats and ramps under way, oldest first. A repeated ramp has a row for each. */
struct ongoing {
    struct rows rows;
    uint32_t *intervention; /* Its index in the scenario, which is fixed once it has started. */
    uint8_t *is_ramp;
    int64_t *start_tick, *next_tick;
    double *from;            /* A ramp's parameter when it started. */
    int64_t *times, *misses; /* Steps taken, and those of them that fell short. */
    int64_t *affected;       /* Organisms killed, moved or edited. */
};

/* The first row whose step is due, or NO_ROW. */
size_t schedule_due(const struct world *world);
/* These start the next intervention, and take the step that is due. What cannot act is logged with
 * the reason. False for want of memory, since a history must not depend on the machine. */
bool schedule_start(struct world *world);
bool schedule_step(struct world *world);

/* Appends how far a row has got, if it has an end: "after 3 of its 41 times". */
bool schedule_describe_progress(const struct world *world, size_t row, struct buffer *text);
/* Whether a release has yet to happen, or to happen again. */
bool schedule_awaits_release(const struct world *world);

#endif
