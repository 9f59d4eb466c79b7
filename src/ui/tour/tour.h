/* The tour chooses the pace and the camera, so as to show what is worth seeing. It changes nothing
 * in the world. Going to the news, and running on to the next, are each one scene of a tour. */
#ifndef UI_TOUR_TOUR_H
#define UI_TOUR_TOUR_H

#include "ui/session/session.h"

/* These three are keys. With `hurrying`, the tour runs flat out from its first close-up to the
 * first new species. */
void tour_start(struct session *session, int hurrying);
void tour_run_on(struct session *session, int unused);
void tour_go_to_news(struct session *session, int unused);

/* Gives the user back the speed, and leaves the view as it is. Returns whether a tour was on. */
bool tour_stop(struct session *session);
/* Says in a few words what it is doing, or returns NULL if it is not on. */
const char *tour_activity(struct session *session);

/* Call this after each tick. */
void tour_after_tick(struct session *session);
/* Call this in each turn of the main loop. Returns true while the world must wait for it. */
bool tour_advance(struct session *session);
/* Returns the time by which it must be advanced again. */
double tour_next_due(struct session *session);

#endif
