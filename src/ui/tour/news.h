/* Gathers stories as the world runs, ranks them, and chooses the one on the line of news. */
#ifndef UI_TOUR_NEWS_H
#define UI_TOUR_NEWS_H

#include "ui/session/session.h"
#include "ui/tour/story.h"

/* Takes in what has happened. Call it after each tick, and after a jump. */
void news_gather(struct session *session);
/* Returns the story to show now, whose kind may be STORY_NONE. It never changes by itself while
 * the world is paused. */
const struct story *news_headline(struct session *session);
/* Returns the story that was shown last. */
const struct story *news_shown(struct session *session);
/* Takes the best story that is worth seeing and has not been visited. With a kind other than
 * STORY_NONE, it takes only one of that kind. */
bool news_take_worthy(struct session *session, enum story_kind kind, struct story *story);
/* Counts all the stories so far as visited. */
void news_pass_over(struct session *session);
/* Shows this story until it is released, and for a little while after. */
void news_hold(struct session *session, const struct story *story);
void news_release(struct session *session);

#endif
