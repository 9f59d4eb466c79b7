#include "ui/commands/candidates.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "engine/table/individual.h"
#include "io/config/builtin.h"
#include "io/export/export.h"
#include "ui/panes/plot.h"
#include "ui/views/views.h"

enum { MAX_CANDIDATES = 2000 };

void candidates_add(struct candidates *candidates, const char *word, char ending)
{
    if (candidates->count == MAX_CANDIDATES ||
        strncasecmp(word, candidates->stem, strlen(candidates->stem)) != 0)
        return;
    buffer_printf(&candidates->text, "%s%c", word, ending);
    buffer_add_char(&candidates->text, '\0');
    candidates->count++;
}

const char *candidates_at(const struct candidates *candidates, size_t index)
{
    const char *word = buffer_text(&candidates->text);

    while (index-- > 0)
        word += strlen(word) + 1;
    return word;
}

void complete_files(struct candidates *candidates, const struct world *world)
{
    const char *slash = strrchr(candidates->stem, '/'),
               *start = slash ? slash + 1 : candidates->stem;
    const int folder_length = (int)(start - candidates->stem);
    struct buffer path = { 0 };
    struct dirent **entries = NULL;

    (void)world;
    buffer_printf(&path, "%.*s.", folder_length, candidates->stem);

    const int count = scandir(buffer_text(&path), &entries, NULL, alphasort);

    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;

        buffer_clear(&path);
        buffer_printf(&path, "%.*s%s", folder_length, candidates->stem, name);
        if ((name[0] != '.' || start[0] == '.') && !strchr(name, ' ') &&
            candidates->count < MAX_CANDIDATES && strncmp(name, start, strlen(start)) == 0)
            candidates_add(candidates, path.data,
                           stat(path.data, &status) == 0 && S_ISDIR(status.st_mode) ? '/' : ' ');
        free(entries[i]);
    }
    free(entries);
    buffer_free(&path);
}

static void add_settings(struct candidates *candidates, const struct param_table *table,
                         const void *values, bool live_only)
{
    for (struct setting setting = { 0 }; params_next(table, values, &setting);)
        if (setting.param->live || !live_only)
            candidates_add(candidates, setting.key, '=');
}

void complete_layers(struct candidates *candidates, const struct world *world)
{
    struct buffer name = { 0 };
    struct map_layer choice;

    for (size_t i = 0; layers_at(world, i, &choice); i++) {
        buffer_clear(&name);
        layers_name(world, choice, &name);
        candidates_add(candidates, buffer_text(&name), ' ');
    }
    buffer_free(&name);
}

void complete_pause_reasons(struct candidates *candidates, const struct world *world)
{
    (void)world;
    for (size_t i = 0; i < PAUSE_REASONS; i++)
        candidates_add(candidates, pause_reason_names[i], ' ');
    candidates_add(candidates, "none", ' ');
}

void complete_plot_styles(struct candidates *candidates, const struct world *world)
{
    (void)world;
    for (size_t i = 0; i < PLOT_STYLES; i++)
        candidates_add(candidates, plot_style_names[i], ' ');
}

void complete_views(struct candidates *candidates, const struct world *world)
{
    (void)world;
    for (const struct view *const *view = view_table; *view; view++)
        candidates_add(candidates, (*view)->name, ' ');
}

void complete_groups(struct candidates *candidates, const struct world *world)
{
    (void)world;
    candidates_add(candidates, "where", ' ');
    candidates_add(candidates, "species", ' ');
    candidates_add(candidates, "diet", ' ');
    for (size_t i = 0; candidates->stem[0] && i < DIET_COUNT; i++)
        candidates_add(candidates, diet_names[i], ' ');
}

void complete_condition(struct candidates *candidates, const struct world *world)
{
    struct individual *individual = memory_zeroed(1, sizeof *individual);
    const struct table *table = &individual->table;
    struct error never;
    size_t first;

    individual_open(individual, world->model);
    for (size_t i = 0; i < table->column_count; i++)
        if (table_find_column(table, table->columns[i].name, &first, &never) && first == i)
            candidates_add(candidates, table->columns[i].name, ' ');
    for (size_t i = 0; candidates->stem[0] && i < DIET_COUNT; i++)
        candidates_add(candidates, diet_names[i], ' ');
    free(individual);
}

void complete_repeated(struct candidates *candidates, const struct world *world)
{
    candidates_add(candidates, "until", ' ');
    for (size_t i = 0; action_def_at(world->model, i); i++)
        if (i != ACTION_EVERY)
            candidates_add(candidates, action_def_at(world->model, i)->name, ' ');
}

void complete_parameters(struct candidates *candidates, const struct world *world)
{
    add_settings(candidates, &world->model->params, world->params, false);
}

void complete_live_parameters(struct candidates *candidates, const struct world *world)
{
    add_settings(candidates, &world->model->params, world->params, true);
}

void complete_genes(struct candidates *candidates, const struct world *world)
{
    void *genome = params_create(&world->model->genome.table);

    add_settings(candidates, &world->model->genome.table, genome, false);
    free(genome);
}

void complete_exports(struct candidates *candidates, const struct world *world)
{
    for (size_t i = 0; export_name_at(world->model, i); i++)
        candidates_add(candidates, export_name_at(world->model, i), ' ');
}

void complete_series(struct candidates *candidates, const struct world *world)
{
    for (size_t i = 0; i < world->series.rows.count; i++)
        candidates_add(candidates, world->series.name[i], ' ');
}

void complete_worlds(struct candidates *candidates, const struct world *world)
{
    for (size_t i = 0; builtin_scenarios[i].name; i++)
        candidates_add(candidates, builtin_scenarios[i].name, ' ');
    if (candidates->stem[0])
        complete_files(candidates, world);
}
