/* Points the screen at a story. These change only the view. */
#ifndef UI_TOUR_SHOTS_H
#define UI_TOUR_SHOTS_H

#include "ui/session/session.h"
#include "ui/tour/story.h"

/* The whole map, with nothing selected. */
void shot_overview(struct session *session);
/* Follows an organism closely. Returns false, and changes nothing, if it is not alive. */
bool shot_close_up(struct session *session, uint64_t id);
/* Opens whatever best shows a story that is not a hunt or a birth. */
void shot_of_story(struct session *session, const struct story *story);
/* If the member that stands for the story's species has died, this selects another. */
void shot_keep_alive(struct session *session, const struct story *story);

#endif
