/* The words that could finish a line at the prompt. */
#ifndef UI_COMMANDS_COMPLETION_H
#define UI_COMMANDS_COMPLETION_H

#include "ui/session/session.h"

/* Tab: finishes the last word, or goes round the words that it could be. */
void completion_next(struct session *session);
/* The line above the prompt: what may come next, and what it does. */
void completion_draw_hint(const struct session *session, struct pen *pen);

#endif
