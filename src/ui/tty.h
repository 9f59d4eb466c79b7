/* The terminal's modes, and giving them back whatever happens. There is one terminal a process. */
#ifndef UI_TTY_H
#define UI_TTY_H

#include <stdbool.h>

/* Notes the present modes. From now on a fatal signal or a call of exit restores them, and writes
 * `farewell`, if the terminal is taken. */
void tty_guard(int descriptor, const char *farewell);
void tty_unguard(void);
void tty_set_taken(bool taken);

/* Becomes readable when one of the requests below is made. The reader drains it. */
int tty_wake_descriptor(void);
/* Ctrl-Z. */
bool tty_take_suspend_request(void);
/* The window has changed size, or the process has been continued. */
bool tty_take_repaint_request(void);
/* Stops the process until the shell continues it. */
void tty_suspend(void);

#endif
