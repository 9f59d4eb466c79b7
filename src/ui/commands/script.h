/* Lists of the commands that change only the view: a scenario's lesson, and a view that is kept. */
#ifndef UI_COMMANDS_SCRIPT_H
#define UI_COMMANDS_SCRIPT_H

#include "ui/session/session.h"

/* Runs a command a line, quietly; only `view` opens another view. It refuses a command that could
 * change the world or a file. It goes on after a failure, and returns the first. */
bool script_run(struct session *session, const char *lines, struct error *error);
/* Appends the commands, one a line, that would bring back the present view. */
void script_write_view(struct session *session, struct buffer *lines);
/* Runs the commands that `at` has set for the tick which has just been made. */
void script_run_cues(struct session *session);

/* Checks the lesson of a world's scenario, and names the file and line of a fault. */
bool script_check_lesson(const struct command *table, const struct world *world,
                         struct error *error);
/* Sets up the screen as the scenario asks, and says what it is about. */
void script_open_lesson(struct session *session);

#endif
