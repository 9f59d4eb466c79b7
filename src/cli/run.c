#include <unistd.h>

#include "cli/commands.h"
#include "cli/drive.h"
#include "runner/signals.h"

int command_run(struct options *options)
{
    struct drive drive = { .options = options };
    struct error error;

    if (options->plan.stream_count == 0)
        options->plan.stream_count = 1;
    /* Rows that share a terminal with the bar pass through the drive, which erases it first. */
    for (size_t i = 0; i < options->plan.stream_count && isatty(STDOUT_FILENO); i++)
        if (!options->streams[i].path)
            options->streams[i].sink = &drive.output;
    signals_install();
    const enum run_state state =
        drive_open(&drive, &error) ? drive_to_end(&drive, &error) : RUN_FAILED;
    return drive_close(&drive, state, &error);
}
