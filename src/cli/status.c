#include "cli/commands.h"
#include "cli/report.h"

int command_status(struct options *options)
{
    struct buffer text = { 0 };
    struct error error;

    if (!options->plan.world) {
        runner_list_running(&text);
        if (text.size == 0)
            report_note("no world is running; resume --list shows those that are kept");
        return report_output(&text);
    }
    if (runner_describe_save(options->plan.models, options->plan.world, &text, &error))
        return report_output(&text);
    buffer_free(&text);
    return report_error(&error);
}
