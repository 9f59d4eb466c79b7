/* What the runner's own files share. */
#ifndef RUNNER_INTERNAL_H
#define RUNNER_INTERNAL_H

#include "io/condition.h"
#include "io/save/lock.h"
#include "runner/streams.h"
#include "runner/timeline.h"

/* The plots of a world, apart from it. */
struct plots {
    struct plot *list;
    size_t count;
};

/* What --continue must know of the command that a save came from. */
struct invocation {
    int64_t first_tick;
    int64_t ticks, last_tick; /* As --ticks gave them; `ticks` is -1 without it, and once done. */
    struct buffer options;    /* Records of each --seed, --set and --at that has been taken. */
};

struct runner {
    struct run_plan plan;
    struct world *world;
    struct streams streams;
    struct condition *stop_when;
    int64_t last_tick;
    bool drew_seed;
    struct buffer notices; /* Texts, each with its NUL. */
    size_t notices_taken;

    /* The clock is read once in `stride` ticks, which is many when ticks are quick. */
    int stride, countdown;
    double looked_at, tended_at;

    struct timeline timeline;
    int64_t furthest; /* The latest tick of this future that has been seen. */
    struct plots furthest_plots, old_future;

    struct lock place; /* Where saves go. */
    bool in_state_home;
    struct save_identity *ours; /* The save that it came from, and those it wrote elsewhere. */
    size_t our_count;
    struct invocation invocation;
    bool unsaved, rescued; /* `rescued`: saved at this tick, for want of room to go on. */
    double saved_at;
    void *ballast; /* Memory that is held back between saves, for the next. */
};

void runner_notify(struct runner *runner, const char *format, ...) PRINTF_LIKE(2);
/* One tick and its rows. */
bool runner_advance(struct runner *runner, struct error *error);
/* Follows a tick or a jump. */
bool runner_arrive(struct runner *runner, struct error *error);
/* Carries out this tick's interventions at once, if one of them was typed. */
bool runner_catch_up(struct runner *runner, struct error *error);

/* Makes the plan's world, or loads it into `save`. `continued` says that it is the --save file. */
bool origin_find(struct runner *runner, struct save *save, bool *continued, struct error *error);
/* Schedules --at, --seed and --set in a world that was loaded. */
bool origin_amend(struct runner *runner, bool continued, struct error *error);

void invocation_write(const struct invocation *invocation, struct buffer *records);
void invocation_read(struct invocation *invocation, struct cursor records);
/* `kind` is "seed", "set" or "at". */
void invocation_add_option(struct invocation *invocation, const char *kind, const char *text);
bool invocation_has_option(const struct invocation *invocation, const char *kind, const char *text);

/* Call it before the world is made, so that any world that fits in memory can be saved. */
void saving_hold_back_memory(struct runner *runner);
/* Adds a save to those that this run may replace. */
void saving_own(struct runner *runner, struct save_identity identity);
/* Settles where saves go, once the world is known. */
bool saving_start(struct runner *runner, struct error *error);
/* Saves a world that has no room for another tick, and completes the error. */
void saving_rescue(struct runner *runner, struct error *error);

#endif
