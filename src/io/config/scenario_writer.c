#include "io/config/scenario_file.h"

#include <inttypes.h>

#include "io/config/lesson_file.h"
#include "io/config/settings_writer.h"
#include "io/config/token.h"

static void write_events(const struct scenario *scenario, struct buffer *text)
{
    struct buffer line = { 0 };

    buffer_add_text(text, "\n# Interventions, each as \"TICK ACTION\".\nevents = (\n");
    for (size_t i = 0; i < scenario->intervention_count; i++) {
        const struct intervention *intervention = &scenario->interventions[i];

        buffer_clear(&line);
        buffer_printf(&line, "%" PRId64 " %s", intervention->tick, intervention->action);
        buffer_add_text(text, "    ");
        token_quote(text, buffer_text(&line));
        buffer_add_text(text, i + 1 < scenario->intervention_count ? ",\n" : "\n");
    }
    buffer_add_text(text, ");\n");
    buffer_free(&line);
}

static void write_genomes(const struct scenario *scenario, struct buffer *text)
{
    buffer_add_text(text, "\n# What \"release FILE\" takes in place of each file.\ngenomes = (\n");
    for (size_t i = 0; i < scenario->genome_count; i++) {
        const struct named_genome *genome = &scenario->genomes[i];

        buffer_add_text(text, "    {\n");
        settings_write_text("file", genome->file, 2, text);
        settings_write_text("name", genome->name, 2, text);
        settings_write(&scenario->model->genome.table, genome->values, 2, false, text);
        buffer_add_text(text, i + 1 < scenario->genome_count ? "    },\n" : "    }\n");
    }
    buffer_add_text(text, ");\n");
}

void scenario_write(const struct scenario *scenario, struct buffer *text)
{
    const struct model *model = scenario->model;

    buffer_printf(text, "# %s\n", model->help);
    buffer_printf(text, "# Written by biotope %s, with version %" PRIu32 " of the model's rules.\n",
                  PACKAGE_VERSION, model->rules_version);
    buffer_add_text(text, "# A setting marked \"live\" may be changed during a run.\n\n");
    settings_write_text("model", model->name, 0, text);
    if (scenario->has_seed)
        settings_write_whole("seed", (int64_t)scenario->seed, text);
    settings_write_whole("ticks", scenario->ticks, text);
    settings_write(&model->params, scenario->params, 0, true, text);
    write_events(scenario, text);
    lesson_write(&scenario->lesson, text);
    if (scenario->genome_count > 0)
        write_genomes(scenario, text);
}

void genome_write(const struct model *model, const char *name, const void *genome,
                  struct buffer *text)
{
    buffer_add_text(text, "# A genome, for the action \"release FILE COUNT X Y\".\n");
    settings_write_text("model", model->name, 0, text);
    settings_write_text("name", name, 0, text);
    settings_write(&model->genome.table, genome, 0, true, text);
}
