#include "ui/link.h"

#include "base/maths.h"

enum { LEAST_WINDOW = 600, FIRST_WINDOW = 2000, MUTE_WINDOW = 4000, LARGEST_WINDOW = 48000 };

/* How long a piece may hold up what follows it. */
#define PIECE_SECONDS 0.1
/* After these, a first answer or a later one is given up. */
#define FIRST_PATIENCE 0.4
#define PATIENCE 5.0

double link_free_at(const struct link *link)
{
    if (!link->waiting)
        return 0;
    return link->asked_at + (link->has_answered ? PATIENCE : FIRST_PATIENCE);
}

size_t link_window(const struct link *link)
{
    if (!link->has_answered)
        return MUTE_WINDOW;
    return link->waiting ? LEAST_WINDOW : link->window;
}

bool link_should_ask(const struct link *link)
{
    return link->has_answered || !link->waiting;
}

void link_asked(struct link *link, size_t bytes, double now)
{
    link->waiting = true;
    link->unanswered++;
    link->asked_at = now;
    link->piece = bytes;
}

void link_answered(struct link *link, double now)
{
    const double trip = maths_max(now - link->asked_at, 0);

    if (link->unanswered > 0)
        link->unanswered--;
    if (!link->waiting)
        return;
    link->waiting = false;
    if (!link->has_answered) {
        link->has_answered = true;
        link->shortest_trip = trip;
        link->window = FIRST_WINDOW;
        return;
    }
    link->shortest_trip = maths_min(link->shortest_trip, trip);

    /* A small piece that went through quickly says nothing about a large one. */
    const double delay = maths_max(trip - link->shortest_trip, PIECE_SECONDS / 3);
    const double fitting = (double)link->piece * PIECE_SECONDS / delay;

    if (delay > PIECE_SECONDS || fitting > (double)link->window)
        link->window = (size_t)maths_clamp(fitting, LEAST_WINDOW, LARGEST_WINDOW);
}
