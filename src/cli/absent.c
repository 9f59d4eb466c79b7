#include "cli/report.h"
#include "ui/ui.h"

int ui_watch(const struct run_plan *plan, const struct ui_options *options)
{
    (void)plan;
    (void)options;
    report_note("this build has no screen; use biotope run");
    return EXIT_FAILED;
}
