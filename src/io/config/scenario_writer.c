#include "io/config/scenario_file.h"

#include <inttypes.h>

#include "io/config/lesson_file.h"
#include "io/config/scenario_map_files.h"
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

static void write_member(const struct model *model, const struct named_genome *genome,
                         size_t member, int depth, struct buffer *text)
{
    const size_t count = genome->marker_count;
    struct buffer pairs = { 0 };

    settings_write(&model->genome.table, named_genome_member(model, genome, member), depth, false,
                   text);
    for (size_t i = 0; i < count; i++) {
        const uint32_t *markers = named_genome_markers(genome, member);

        buffer_printf(&pairs, "%s%" PRIu32 "/%" PRIu32, i > 0 ? " " : "", markers[i],
                      markers[count + i]);
    }
    if (count > 0)
        settings_write_text("markers", pairs.data, depth, text);
    buffer_free(&pairs);
}

static void write_named_genome(const struct model *model, const struct named_genome *genome,
                               int depth, struct buffer *text)
{
    const int indent = SETTINGS_INDENT * depth;

    if (genome->name[0])
        settings_write_text("name", genome->name, depth, text);
    if (genome->species_each_release)
        buffer_printf(text, "%*sone_species = false;\n", indent, "");
    if (genome->count == 1) {
        write_member(model, genome, 0, depth, text);
        return;
    }
    buffer_printf(text, "%*smembers = ({\n", indent, "");
    for (size_t i = 0; i < genome->count; i++) {
        write_member(model, genome, i, depth + 1, text);
        buffer_printf(text, "%*s%s\n", indent, "", i + 1 < genome->count ? "}, {" : "});");
    }
}

static void write_genomes(const struct scenario *scenario, struct buffer *text)
{
    buffer_add_text(text, "\n# What \"release FILE\" takes in place of each file.\ngenomes = (\n");
    for (size_t i = 0; i < scenario->genome_count; i++) {
        const struct named_genome *genome = &scenario->genomes[i];

        buffer_add_text(text, "    {\n");
        settings_write_text("file", genome->file, 2, text);
        write_named_genome(scenario->model, genome, 2, text);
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
    scenario_write_maps(scenario, text);
}

void genome_write(const struct model *model, const char *name, const void *genome,
                  struct buffer *text)
{
    buffer_add_text(text, "# A genome, for the action \"release FILE COUNT X Y\".\n");
    settings_write_text("model", model->name, 0, text);
    settings_write_text("name", name, 0, text);
    settings_write(&model->genome.table, genome, 0, true, text);
}

void genome_write_population(const struct model *model, const struct named_genome *population,
                             struct buffer *text)
{
    buffer_printf(text, "# A population of %zu, for the action \"release FILE COUNT X Y\".\n",
                  population->count);
    settings_write_text("model", model->name, 0, text);
    write_named_genome(model, population, 0, text);
}
