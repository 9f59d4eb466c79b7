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
    /* On a terminal, rows go through drive.output, so that the progress bar is erased before them.
     */
    for (size_t i = 0; i < options->plan.stream_count && isatty(STDOUT_FILENO); i++)
        if (!options->streams[i].path)
            options->streams[i].sink = &drive.output;
    signals_install();
    const enum run_state state =
        drive_open(&drive, &error) ? drive_to_end(&drive, &error) : RUN_FAILED;
    return drive_close(&drive, state, &error);
}
