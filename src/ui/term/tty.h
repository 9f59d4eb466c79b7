/* Restores the terminal's modes however the process ends. A process has only one terminal. */
#ifndef UI_TERM_TTY_H
#define UI_TERM_TTY_H

#include <stdbool.h>

/* Notes the present modes. From now on a fatal signal or a call of exit restores them, and writes
 * `reset_sequence`, if the terminal is taken. */
void tty_guard(int descriptor, const char *reset_sequence);
void tty_unguard(void);
/* Calls a function that sets the modes, in such a way that it works from the background too. */
void tty_restore_modes(int (*restore)(void));
void tty_set_taken(bool taken);

/* Returns a descriptor that becomes readable on one of the requests below. The reader drains it. */
int tty_wake_descriptor(void);
/* Asks for the whole job to be stopped, as the terminal would on Ctrl-Z. */
void tty_request_suspend(void);
/* Tells whether that was called or SIGTSTP has come, and the process has not been continued since.
 */
bool tty_suspend_is_requested(void);
/* Tells whether the window has changed size, or the process has been continued. */
bool tty_take_repaint_request(void);
/* Carries out a request to suspend, and returns when the shell continues the process. */
void tty_suspend(void);

#endif
