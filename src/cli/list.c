#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "io/config/builtin.h"

static int by_name(const void *a, const void *b)
{
    const struct builtin_scenario *x = a, *y = b;

    return strcmp(x->name, y->name);
}

/* A scenario's name is that of its model, or starts with that and a hyphen. */
static bool is_of_model(const char *name, const struct model *model)
{
    const size_t length = strcspn(name, "-");

    return strlen(model->name) == length && strncmp(name, model->name, length) == 0;
}

int command_list(struct options *options)
{
    struct buffer text = { 0 };
    size_t count = 0, width = 0;

    for (; builtin_scenarios[count].name; count++)
        if (strlen(builtin_scenarios[count].name) > width)
            width = strlen(builtin_scenarios[count].name);
    struct builtin_scenario *sorted = memory_copy(builtin_scenarios, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, by_name);
    for (const struct model *const *model = options->plan.models; *model; model++) {
        for (size_t i = 0; i < count; i++) {
            const char *comment = sorted[i].text + strspn(sorted[i].text, "# ");

            if (is_of_model(sorted[i].name, *model))
                buffer_printf(&text, "%-*s  %.*s\n", (int)width, sorted[i].name,
                              (int)strcspn(comment, "\n"), comment);
        }
    }
    free(sorted);
    return report_output(&text);
}
