#include "ui/term/flow_control.h"

#include "base/maths.h"

enum { LEAST_WINDOW = 600, FIRST_WINDOW = 2000, MUTE_WINDOW = 4000, LARGEST_WINDOW = 48000 };

/* One piece of output should occupy the link for about this many seconds. */
#define PIECE_SECONDS 0.1
/* After these many seconds, the wait for the first report, or for a later one, is given up. */
#define FIRST_PATIENCE 0.4
#define PATIENCE 5.0

double flow_free_at(const struct flow_control *flow)
{
    if (!flow->waiting)
        return 0;
    return flow->asked_at + (flow->has_answered ? PATIENCE : FIRST_PATIENCE);
}

size_t flow_window(const struct flow_control *flow)
{
    if (!flow->has_answered)
        return MUTE_WINDOW;
    return flow->waiting ? LEAST_WINDOW : flow->window;
}

bool flow_should_ask(const struct flow_control *flow)
{
    return flow->has_answered || !flow->waiting;
}

void flow_asked(struct flow_control *flow, size_t bytes, double now)
{
    flow->waiting = true;
    flow->unanswered++;
    flow->asked_at = now;
    flow->piece = bytes;
}

void flow_answered(struct flow_control *flow, double now)
{
    const double trip = maths_max(now - flow->asked_at, 0);

    if (flow->unanswered > 0)
        flow->unanswered--;
    if (!flow->waiting)
        return;
    flow->waiting = false;
    if (!flow->has_answered) {
        flow->has_answered = true;
        flow->shortest_trip = trip;
        flow->window = FIRST_WINDOW;
        return;
    }
    flow->shortest_trip = maths_min(flow->shortest_trip, trip);

    /* A small piece that went through quickly says nothing about a large one. */
    const double delay = maths_max(trip - flow->shortest_trip, PIECE_SECONDS / 3);
    const double fitting = (double)flow->piece * PIECE_SECONDS / delay;

    if (delay > PIECE_SECONDS || fitting > (double)flow->window)
        flow->window = (size_t)maths_clamp(fitting, LEAST_WINDOW, LARGEST_WINDOW);
}
