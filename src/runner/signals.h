/* Signals become requests that a loop reads between ticks. */
#ifndef RUNNER_SIGNALS_H
#define RUNNER_SIGNALS_H

#include <stdbool.h>

/* Catches SIGHUP, SIGINT, SIGTERM, SIGXCPU and SIGUSR1. One that was ignored at the start, as under
 * nohup, stays so. */
void signals_install(void);
/* The signal that asked for an end, or 0. */
int signals_stop_request(void);
/* Forgets that signal, so that the user can be asked first. */
void signals_withdraw_stop_request(void);
/* Dies of SIGINT if that was the signal: a shell stops its loop only for a child that did. */
void signals_pass_on_interrupt(void);
/* Whether SIGUSR1 has come since the last call. */
bool signals_take_save_request(void);
/* Becomes readable when a signal comes, so that poll cannot miss one. The reader drains it. */
int signals_descriptor(void);

#endif
