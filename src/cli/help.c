#include "cli/options.h"

#include <stdio.h>
#include <string.h>

enum { USAGE_WIDTH = 44, OPTION_WIDTH = 25 };

static void describe_command(enum command command, struct buffer *text)
{
    const struct command_def *def = &command_defs[command];
    char usage[2 * USAGE_WIDTH];

    snprintf(usage, sizeof usage, "biotope %s %s", command == COMMAND_WATCH ? "[watch]" : def->name,
             def->arguments);
    buffer_printf(text, "  %-*s%s\n", USAGE_WIDTH, usage, def->help);
}

static void describe_options(unsigned commands, struct buffer *text)
{
    const char *heading = NULL;

    for (const struct option_def *def = option_defs; def->name; def++) {
        char usage[2 * OPTION_WIDTH];

        heading = def->heading ? def->heading : heading;
        if (!(def->commands & commands))
            continue;
        if (heading)
            buffer_printf(text, "\n%s:\n", heading);
        heading = NULL;
        snprintf(usage, sizeof usage, "--%s %s", def->name, def->argument ? def->argument : "");
        if (strlen(usage) >= OPTION_WIDTH) {
            buffer_printf(text, "  %s\n", usage);
            *usage = '\0';
        }
        buffer_printf(text, "  %-*s%s\n", OPTION_WIDTH, usage, def->help);
    }
}

/* Whether a model before `model` in the list has a table of this name. */
static bool named_before(const struct model *const *models, const struct model *model,
                         const char *name)
{
    for (; *models != model; models++)
        for (size_t i = 0; table_def_at(*models, i); i++)
            if (strcmp(table_def_at(*models, i)->name, name) == 0)
                return true;
    return false;
}

static void describe_exports(const struct model *const *models, struct buffer *text)
{
    const struct table_def *def;

    buffer_add_text(text, "\nWHAT is a table (export columns tells which a model has):\n");
    for (const struct model *const *model = models; *model; model++)
        for (size_t i = 0; (def = table_def_at(*model, i)); i++)
            if (!named_before(models, *model, def->name))
                buffer_printf(text, "  %-13s %s\n", def->name, def->help);
    buffer_add_text(text, "or one of:\n");
    export_describe(text);
}

void options_help(const struct options *options, struct buffer *text)
{
    const unsigned commands = options->names_command ? 1U << options->command : ~0U;

    if (!options->names_command)
        buffer_add_text(text, "biotope simulates evolution, and lets you look inside.\n\n");
    buffer_add_text(text, "Usage:\n");
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (commands >> command & 1)
            describe_command(command, text);
    if (strstr(command_defs[options->command].arguments, "WORLD"))
        buffer_add_text(text, "\nWORLD is a built-in scenario (default " DEFAULT_SCENARIO
                              "), a scenario file or a saved world.\n");
    if (options->command == COMMAND_EXPORT)
        describe_exports(options->plan.models, text);
    describe_options(commands, text);
    buffer_add_text(text, "\nThe manual has more: man biotope, and man biotope-recipes\n");
}
