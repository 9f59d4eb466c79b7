/* Lists of the commands that change only the view: a scenario's lesson, and a view that is kept. */
#ifndef UI_COMMANDS_SCRIPT_H
#define UI_COMMANDS_SCRIPT_H

#include "ui/session/session.h"

/* Runs the commands that `at` has set for the tick which has just been made. */
void script_run_cues(struct session *session);

/* Checks the lesson of a world's scenario, and names the file and line of a fault. */
bool script_check_lesson(const struct command *table, const struct world *world,
                         struct error *error);
/* Sets up the screen for a world that has just been opened: as it was left, or else, at tick 0, as
 * its lesson asks. With `resumed`, it opens on what has happened while nobody watched. */
void script_open_world(struct session *session, bool resumed);
/* Notes the view for the next save. */
void script_keep_view(struct session *session);

#endif
