/* Restores the terminal's modes however the process ends. A process has only one terminal. */
#ifndef UI_TERM_TTY_H
#define UI_TERM_TTY_H

#include <stdbool.h>

/* Notes the present modes. From now on a fatal signal or a call of exit restores them, and writes
 * `reset_sequence`, if the terminal is taken. */
void tty_guard(int descriptor, const char *reset_sequence);
void tty_unguard(void);
void tty_set_taken(bool taken);

/* Returns a descriptor that becomes readable on one of the requests below. The reader drains it. */
int tty_wake_descriptor(void);
/* Tells whether Ctrl-Z has been pressed. */
bool tty_take_suspend_request(void);
/* Tells whether the window has changed size, or the process has been continued. */
bool tty_take_repaint_request(void);
/* Stops the process until the shell continues it. */
void tty_suspend(void);

#endif
