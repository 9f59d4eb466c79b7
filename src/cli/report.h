/* What commands say, and how they end. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "runner/runner.h"

enum { EXIT_SIGNAL_BASE = 128 };

/* One line on standard error, after the program's name. */
void report_note(const char *format, ...) PRINTF_LIKE(1);
/* Returns the error's exit status. */
int report_error(const struct error *error);
/* Sends the bytes to standard output, and frees them.
 * Gives RUN_GOING, RUN_PIPE_CLOSED or RUN_FAILED. */
enum run_state report_send(struct buffer *bytes, struct error *error);
/* The same for a command's whole output. Returns the exit status. */
int report_output(struct buffer *bytes);
/* The last thing that the program does. It closes standard output, where NFS reports a full quota,
 * and dies of SIGINT if that stopped the command. Returns the exit status. */
int report_exit(int status);

#endif
