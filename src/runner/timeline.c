#include "runner/timeline.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/maths.h"

enum { MOST_FRAMES = 256, SAVE_BUDGET = 64 << 20 };

static double work_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void timeline_for_rewind(struct timeline *timeline, size_t budget)
{
    *timeline =
        (struct timeline){ .most = MOST_FRAMES, .budget = budget, .thrift = 25, .least_gap = 0.02 };
    timeline_restart_clock(timeline);
}

void timeline_for_saves(struct timeline *timeline)
{
    *timeline = (struct timeline){
        .most = SAVE_FRAMES, .budget = SAVE_BUDGET, .thrift = 200, .least_gap = 1
    };
    timeline_restart_clock(timeline);
}

void timeline_restart_clock(struct timeline *timeline)
{
    timeline->taken_at = work_seconds();
}

static void remove_frame(struct frame *frames, size_t *count, size_t index)
{
    --*count;
    memmove(&frames[index], &frames[index + 1], (*count - index) * sizeof *frames);
}

void timeline_drop(struct timeline *timeline, const struct frame *frame)
{
    timeline->bytes -= frame->size;
    free(frame->bytes);
    remove_frame(timeline->frames, &timeline->count, (size_t)(frame - timeline->frames));
}

void timeline_drop_after(struct timeline *timeline, int64_t tick)
{
    while (timeline->count > 0 && timeline->frames[timeline->count - 1].tick > tick)
        timeline_drop(timeline, &timeline->frames[timeline->count - 1]);
}

bool timeline_clear(struct timeline *timeline)
{
    const bool had_frames = timeline->count > 0;

    timeline_drop_after(timeline, -1);
    free(timeline->frames);
    timeline->frames = NULL;
    return had_frames;
}

/* The frame whose loss leaves the smallest gap for its distance from the focus. */
static size_t least_useful(const struct frame *frames, size_t count, int64_t focus, bool keep_first)
{
    double least = INFINITY;
    size_t found = 0;

    for (size_t i = keep_first; i < count; i++) {
        const int64_t tick = frames[i].tick, before = i > 0 ? frames[i - 1].tick : 0;
        const int64_t after = i + 1 < count ? frames[i + 1].tick : tick > focus ? tick : focus;
        const double worth = (double)(after - before) / (double)(llabs(focus - tick) + 1);

        if (worth < least) {
            least = worth;
            found = i;
        }
    }
    return found;
}

static size_t count_up_to(const struct timeline *timeline, int64_t tick)
{
    size_t count = timeline->count;

    while (count > 0 && timeline->frames[count - 1].tick > tick)
        count--;
    return count;
}

const struct frame *timeline_before(const struct timeline *timeline, int64_t tick)
{
    const size_t count = count_up_to(timeline, tick);

    return count > 0 ? &timeline->frames[count - 1] : NULL;
}

static void insert(struct timeline *timeline, struct frame frame, int64_t focus)
{
    const size_t at = count_up_to(timeline, frame.tick);
    struct frame *frames = memory_resize(timeline->frames, timeline->count + 1, sizeof *frames);

    memmove(&frames[at + 1], &frames[at], (timeline->count - at) * sizeof *frames);
    frames[at] = frame;
    timeline->frames = frames;
    timeline->count++;
    timeline->bytes += frame.size;
    while (timeline->count > timeline->most || timeline->bytes > timeline->budget)
        timeline_drop(
            timeline,
            &frames[least_useful(frames, timeline->count, focus, timeline->replays_from > 0)]);
}

void timeline_adopt(struct timeline *timeline, struct save *save)
{
    timeline->replays_from = save->replays_from;
    for (size_t i = 0; i < save->frame_count; i++)
        insert(timeline, save->frames[i], save->world->now.tick);
    save->frame_count = 0;
}

void timeline_lend(const struct timeline *timeline, int64_t tick, struct save *save)
{
    struct frame frames[MOST_FRAMES];
    size_t count = count_up_to(timeline, tick - 1);

    for (size_t i = 0; i < count; i++)
        frames[i] = timeline->frames[i];
    if (count > 0 && frames[0].tick == 0)
        remove_frame(frames, &count, 0);
    while (count > SAVE_FRAMES)
        remove_frame(frames, &count, least_useful(frames, count, tick, timeline->replays_from > 0));
    memcpy(save->frames, frames, count * sizeof *frames);
    save->frame_count = count;
    save->replays_from = timeline->replays_from;
}

static void take(struct timeline *timeline, const struct world *world, int64_t focus)
{
    const struct frame *nearest = timeline_before(timeline, world->now.tick);
    const double start = work_seconds();
    struct frame frame;

    if (!nearest || nearest->tick < world->now.tick) {
        if (frame_take(&frame, world))
            insert(timeline, frame, focus);
        timeline->cost = work_seconds() - start;
    }
    timeline_restart_clock(timeline);
}

void timeline_take(struct timeline *timeline, const struct world *world)
{
    if (timeline->budget > 0)
        take(timeline, world, world->now.tick);
}

void timeline_take_if_due(struct timeline *timeline, const struct world *world)
{
    const double gap = maths_max(timeline->least_gap, timeline->thrift * timeline->cost);

    if (timeline->budget > 0 && work_seconds() - timeline->taken_at >= gap)
        take(timeline, world, world->now.tick);
}

void timeline_take_if_worthwhile(struct timeline *timeline, const struct world *world,
                                 int64_t focus)
{
    if (timeline->budget > 0 && work_seconds() - timeline->taken_at >= timeline->cost)
        take(timeline, world, focus);
}
