/* Takes a line at the prompt, and carries it out: a command, an intervention, a key's name or a
 * search. */
#ifndef UI_CONSOLE_H
#define UI_CONSOLE_H

#include "ui/inspector.h"

/* The sign is ':' or '/'. */
void console_open(struct inspector *ui, int sign);
/* Takes a key while the prompt is open. */
void console_type(struct inspector *ui, uint32_t key);
/* Opens the prompt on a line that the user can finish. */
void console_propose(struct inspector *ui, const char *format, ...) PRINTF_LIKE(2);

#endif
