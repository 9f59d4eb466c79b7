#include "cli/commands.h"
#include "cli/report.h"

int command_status(struct options *options)
{
    struct buffer text = { 0 };
    struct error error;

    if (runner_describe_save(options->plan.models, options->plan.world, &text, &error))
        return report_output(&text);
    buffer_free(&text);
    return report_error(&error);
}
