/* The first byte picks the model. A genome that is accepted is released into a world. */
#include "fuzz/small_worlds.h"
#include "io/config/genome_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct named_genome genome = { 0 };
    struct error error;

    if (size == 0)
        return 0;
    struct scenario *scenario = small_scenario(bytes[0]);
    if (genome_read(scenario, "genome", bytes + 1, size - 1, &genome, &error)) {
        scenario_add_genomes(scenario, "genome", &genome);
        if (!scenario_add_intervention(scenario, 0, "release genome 2 8 8", false, &error))
            abort();
        run_briefly(scenario);
    }
    named_genome_free(&genome);
    scenario_free(scenario);
    return 0;
}
