/* Runs a line typed at the prompt: a command, an intervention, an action's name or a search. */
#ifndef UI_COMMANDS_INTERPRETER_H
#define UI_COMMANDS_INTERPRETER_H

#include "ui/session/session.h"

/* Runs a line as if it had been typed after ':'. */
bool interpreter_run(struct session *session, const char *text, struct error *error);
/* Checks a line without running it, and refuses one that could change the world or a file. */
bool interpreter_check(const struct command *table, const struct world *world, const char *text,
                       struct error *error);
/* Handles a key while the prompt is open. */
void interpreter_handle_key(struct session *session, uint32_t key);

#endif
