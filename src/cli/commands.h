/* Each command returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

int command_watch(struct options *options);
int command_run(struct options *options);
int command_sweep(struct options *options);
int command_export(struct options *options);
int command_list(struct options *options);
int command_resume(struct options *options);
int command_status(struct options *options);

#endif
