/* The plan of a sweep, and its last line again as a --vary, --seeds and --where. */
#include <string.h>

#include "cli/sweep/plan_file.h"
#include "fuzz/small_worlds.h"
#include "io/export/table_writer.h"

/* A range of a million values is legal, but would starve the search. */
static bool may_be_long_range(const char *line)
{
    const char *values = strchr(line, '=');

    return values && strchr(values, ':') && (strlen(values) > 8 || strpbrk(values, "eExX"));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = { 0 };
    struct error error;

    if (size == 0)
        return 0;
    struct scenario *scenario = small_scenario(bytes[0]);
    struct design design = { .model = scenario->model, .params = scenario->params };
    buffer_add(&text, bytes + 1, size - 1);
    if (plan_read(&design, "plan", text.data, text.size, &error) &&
        design_complete(&design, 1, &error))
        for (size_t key = 0; key < design.key_count; key++)
            if (strlen(design_value(&design, design.run_count - 1, key)) >=
                design.keys[key].texts.size)
                abort();

    const char *line = strrchr(text.data, '\n') ? strrchr(text.data, '\n') + 1 : text.data;
    if (!may_be_long_range(line) && design_vary(&design, line, &error))
        design_draw(&design, 5, 1, &error);
    design_seeds(&design, line, &error);
    table_writer_close(table_writer_open(scenario->model, "species",
                                         &(struct table_query){ .where = line }, &error));
    design_free(&design);
    buffer_free(&text);
    scenario_free(scenario);
    return 0;
}
