/*
 * How much the way to the terminal can carry. No buffer on this side shows how much is still on
 * its way, so each piece of output ends with a question that the terminal answers when it gets
 * there, and the next piece waits for that answer.
 */
#ifndef UI_LINK_H
#define UI_LINK_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed is a link that has not been tried. Times are in seconds. */
struct link {
    bool waiting, has_answered;
    int unanswered;
    double asked_at, shortest_trip;
    size_t piece, window; /* Bytes: in the last piece, and allowed in the next. */
};

/* The time from which the next piece may be sent, if no answer comes first. */
double link_free_at(const struct link *link);
size_t link_window(const struct link *link);
/* Whether a piece should end with a question. A terminal that never answers is asked once. */
bool link_should_ask(const struct link *link);
void link_asked(struct link *link, size_t bytes, double now);
void link_answered(struct link *link, double now);

#endif
