#include <string.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "io/builtin.h"

int command_list(struct options *options)
{
    struct buffer text = { 0 };
    size_t width = 0;

    (void)options;
    for (const struct builtin_scenario *builtin = builtin_scenarios; builtin->name; builtin++)
        width = strlen(builtin->name) > width ? strlen(builtin->name) : width;
    for (const struct builtin_scenario *builtin = builtin_scenarios; builtin->name; builtin++) {
        const char *comment = builtin->text + strspn(builtin->text, "# ");

        buffer_printf(&text, "%-*s  %.*s\n", (int)width, builtin->name, (int)strcspn(comment, "\n"),
                      comment);
    }
    return report_output(&text);
}
