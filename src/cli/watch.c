#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "runner/signals.h"

enum { DEFAULT_REWIND_MEGABYTES = 64 };

static bool check_streams(const struct options *options, struct error *error)
{
    const struct table_query *query = &options->streams[0].query;

    if (options->plan.stream_count == 0 && (query->columns || query->where || query->sample))
        return error_input(error, "there is no table to narrow; add --table NAME=FILE");
    for (size_t i = 0; i < options->plan.stream_count; i++)
        if (!options->streams[i].path && isatty(STDOUT_FILENO))
            return error_input(error,
                               "the table would spoil the screen; write --table %s=FILE, pipe it "
                               "into a program, or use biotope run",
                               options->streams[i].table);
    return true;
}

int command_watch(struct options *options)
{
    struct run_plan *plan = &options->plan;
    const char *no_color = getenv("NO_COLOR");
    struct error error;

    if (!check_streams(options, &error))
        return report_error(&error);
    if (options->rewind_megabytes < 0)
        options->rewind_megabytes = DEFAULT_REWIND_MEGABYTES;
    plan->rewind_bytes = (size_t)options->rewind_megabytes << 20;
    plan->forever = plan->ticks == RUN_DEFAULT_END && plan->until == RUN_DEFAULT_END;
    plan->save_to_state_home = !plan->save_path;
    options->ui.no_color |= no_color && *no_color;
    signals_install();
    return ui_watch(plan, &options->ui);
}

int command_resume(struct options *options)
{
    struct buffer path = { 0 };
    struct error error;
    const bool found = runner_latest_save(&path, &error);

    options->plan.world = buffer_text(&path);
    const int status = found ? command_watch(options) : report_error(&error);
    buffer_free(&path);
    return status;
}
