/* A scenario that is accepted must be written in a form that reads back as the same. */
#include <stdlib.h>
#include <string.h>

#include "io/config/scenario_file.h"
#include "models/registry.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer first = { 0 }, second = { 0 };
    struct error error;
    struct scenario *scenario = scenario_read(registry_models(), NULL, bytes, size, &error);

    if (!scenario)
        return 0;
    scenario_write(scenario, &first);
    scenario_free(scenario);
    scenario = scenario_read(registry_models(), NULL, first.data, first.size, &error);
    if (!scenario)
        abort();
    scenario_write(scenario, &second);
    if (strcmp(first.data, second.data) != 0)
        abort();
    scenario_free(scenario);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
