/* Flow control for the link to the terminal. No local buffer shows how much output is still in
 * transit, so each piece ends with a request for the cursor's position, and the next piece waits
 * for the terminal's answer. */
#ifndef UI_TERM_FLOW_CONTROL_H
#define UI_TERM_FLOW_CONTROL_H

#include <stdbool.h>
#include <stddef.h>

/* A zeroed one stands for a link that has not been tried. Times are in seconds. */
struct flow_control {
    bool waiting, has_answered;
    int unanswered;
    double asked_at, shortest_trip;
    size_t piece, window; /* The bytes in the last piece, and those allowed in the next. */
};

/* Returns the time from which the next piece may be sent, if no answer comes first. */
double flow_free_at(const struct flow_control *flow);
size_t flow_window(const struct flow_control *flow);
/* Tells whether a piece should end with a request. A terminal that never answers is asked once. */
bool flow_should_ask(const struct flow_control *flow);
void flow_asked(struct flow_control *flow, size_t bytes, double now);
void flow_answered(struct flow_control *flow, double now);

#endif
