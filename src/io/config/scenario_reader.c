#include "io/config/scenario_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "engine/intervention/action.h"
#include "engine/scenario_maps.h"
#include "io/config/builtin.h"
#include "io/config/encoding.h"
#include "io/config/genome_file.h"
#include "io/config/lesson_file.h"
#include "io/config/scenario_map_files.h"
#include "io/config/settings_reader.h"
#include "io/file.h"

enum { MAX_BASES = 16 };

/* One scenario in a chain, in which each has the next as its base. */
struct source {
    struct buffer path;
    bool on_disk; /* It is a file, and so may refer to others in its folder. */
    struct document document;
    struct node *model, *base;
};

const struct builtin_scenario *builtin_find(const char *name)
{
    for (const struct builtin_scenario *builtin = builtin_scenarios; builtin->name; builtin++)
        if (text_same_name(builtin->name, name))
            return builtin;
    return NULL;
}

static bool no_such_scenario(const char *name, struct error *error)
{
    struct suggestion suggestion = { .typed = name };

    for (const struct builtin_scenario *builtin = builtin_scenarios; builtin->name; builtin++)
        suggestion_offer(&suggestion, builtin->name);
    return error_input(error, "no such file or built-in scenario \"%s\"; %s", name,
                       suggestion_phrase(&suggestion, "biotope list names the built-in ones"));
}

static bool open_source(struct source *source, const void *bytes, size_t size, struct error *error)
{
    return document_read(&source->document, source->path.data, bytes, size, error) &&
           node_take(source->document.nodes, "model", NODE_VALUE, &source->model, error) &&
           node_take(source->document.nodes, "base", NODE_VALUE, &source->base, error);
}

static bool open_base(const struct source *source, struct source *base, struct error *error)
{
    const char *name = source->base->text;
    const struct builtin_scenario *builtin = builtin_find(name);
    struct buffer bytes = { 0 };

    if (builtin) {
        buffer_add_text(&base->path, builtin->name);
        return open_source(base, builtin->text, strlen(builtin->text), error);
    }
    base->on_disk = true;
    file_beside(source->path.data, name, &base->path);
    if (source->on_disk && !file_is_regular(base->path.data))
        buffer_add_text(&base->path, ".cfg");
    if (!source->on_disk || !file_is_regular(base->path.data))
        return no_such_scenario(name, error) || node_blame(source->base, error);
    const bool done = (file_read(base->path.data, TEXT_FILE_LIMIT, &bytes, error) ||
                       node_blame(source->base, error)) &&
                      open_source(base, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return done;
}

/* Leaves `value` alone if the group does not have it. */
static bool take_whole(struct node *group, const char *name, int64_t max, int64_t *value,
                       struct error *error)
{
    struct node *node;

    if (!node_take(group, name, NODE_VALUE, &node, error))
        return false;
    if (!node || (text_to_whole(node->text, value, error) && *value >= 0 && *value <= max))
        return true;
    return node_error(node, error, "%s takes a whole number from 0 to %" PRId64 ", and not \"%s\"",
                      name, max, node->text);
}

static bool read_embedded_genome(struct scenario *scenario, struct node *group, struct error *error)
{
    struct node *file = NULL;
    struct named_genome genome = { 0 };

    if (group->kind == NODE_GROUP && !node_take(group, "file", NODE_VALUE, &file, error))
        return false;
    if (!file)
        return node_error(group, error,
                          "a genome needs the word that release knows it by; write "
                          "{ file = \"...\"; }");
    const bool done = genome_read_group(scenario, group, file->text, &genome, error);
    if (done)
        scenario_add_genomes(scenario, file->text, &genome);
    named_genome_free(&genome);
    return done;
}

static bool read_genome_beside(struct scenario *scenario, const struct source *source,
                               const char *file, struct error *error)
{
    struct buffer path = { 0 };
    struct named_genome genome = { 0 };

    file_beside(source->path.data, file, &path);
    const bool done = genome_load(scenario, path.data, &genome, error);
    if (done)
        scenario_add_genomes(scenario, file, &genome);
    named_genome_free(&genome);
    buffer_free(&path);
    return done;
}

static bool read_event(struct scenario *scenario, const struct source *source,
                       const struct node *event, struct error *error)
{
    char text[ACTION_SIZE];
    struct action action;
    int64_t tick;

    if (event->kind != NODE_VALUE)
        return error_input(error, "an event is one text, as in \"1000 cull 0.5\"");
    if (!action_split_tick(event->text, &tick, text, error) ||
        !action_parse(scenario->model, text, &action, error))
        return false;
    if (action.kind == ACTION_RELEASE && source->on_disk &&
        !scenario_find_genome(scenario, action.key) &&
        !read_genome_beside(scenario, source, action.key, error))
        return false;
    return scenario_add_intervention(scenario, tick, text, false, error);
}

/* Reads the map of each parameter that this source has set. */
static bool read_maps(struct scenario *scenario, const struct source *source,
                      const struct settings_reader *reader, struct node *maps, struct error *error)
{
    for (size_t i = 0; i < reader->origin_count; i++) {
        const struct param *param = scenario_map_param(scenario, reader->origins[i].key);

        if (param && !scenario_take_map(scenario, param, maps,
                                        source->on_disk ? source->path.data : NULL, error))
            return node_blame(reader->origins[i].node, error);
    }
    return true;
}

static bool read_params(struct scenario *scenario, const struct source *source, struct error *error)
{
    struct node *root = source->document.nodes, *maps;
    static const char *const headings[] = { "model",   "base", "seed",  "ticks",  "events",
                                            "genomes", "maps", "about", "screen", NULL };
    struct settings_reader reader = { .table = &scenario->model->params,
                                      .values = scenario->params,
                                      .other_names = headings,
                                      .advice = "biotope export params lists them" };
    const bool done = node_take(root, "maps", NODE_LIST, &maps, error) &&
                      settings_read(&reader, root, error) &&
                      read_maps(scenario, source, &reader, maps, error) &&
                      (scenario_check(scenario, error) || settings_blame(&reader, error));

    settings_reader_free(&reader);
    return done;
}

static bool apply(struct scenario *scenario, const struct source *source, struct error *error)
{
    struct node *root = source->document.nodes, *events, *genomes;
    int64_t seed = -1;

    if (!take_whole(root, "seed", INT64_MAX, &seed, error) ||
        !take_whole(root, "ticks", MAX_TICK, &scenario->ticks, error) ||
        !node_take(root, "events", NODE_LIST, &events, error) ||
        !node_take(root, "genomes", NODE_LIST, &genomes, error) ||
        !lesson_read(&scenario->lesson, root, error) || !read_params(scenario, source, error))
        return false;
    if (seed >= 0) {
        scenario->has_seed = true;
        scenario->seed = (uint64_t)seed;
    }
    for (size_t i = 0; genomes && i < genomes->count; i++)
        if (!read_embedded_genome(scenario, &genomes->children[i], error))
            return false;
    for (size_t i = 0; events && i < events->count; i++)
        if (!read_event(scenario, source, &events->children[i], error))
            return node_blame(&events->children[i], error);
    return scenario_check(scenario, error) || node_blame(events ? events : root, error);
}

static const struct model *find_model(const struct model *const *models, const struct source *chain,
                                      size_t last, struct error *error)
{
    const struct model *model = NULL;

    if (!chain[last].model) {
        error_report(error, EXIT_BAD_INPUT, "",
                     "%s: a scenario needs model or base; write base = \"NAME\"; with a name from "
                     "biotope list",
                     chain[last].path.data);
        return NULL;
    }
    for (size_t i = last + 1; i-- > 0;) {
        const struct node *node = chain[i].model;
        const struct model *named = node ? model_find(models, node->text, error) : model;

        if (named && model && named != model)
            error_report(error, EXIT_BAD_INPUT, "", "the base is a %s; remove model or base",
                         model->name);
        else if ((model = named))
            continue;
        node_blame(node, error);
        return NULL;
    }
    return model;
}

static struct scenario *read_chain(const struct model *const *models, struct source *chain,
                                   struct error *error)
{
    size_t last = 0;

    for (; chain[last].base; last++) {
        if (last == MAX_BASES) {
            (void)node_error(chain->base, error,
                             "base leads round in a circle, or through more than %d scenarios",
                             MAX_BASES);
            return NULL;
        }
        if (!open_base(&chain[last], &chain[last + 1], error))
            return NULL;
    }
    const struct model *model = find_model(models, chain, last, error);
    if (!model)
        return NULL;
    struct scenario *scenario = scenario_create(model);
    file_stem(chain->path.data, scenario->name, sizeof scenario->name);
    for (size_t i = last + 1; i-- > 0;) {
        if (!apply(scenario, &chain[i], error)) {
            scenario_free(scenario);
            return NULL;
        }
    }
    return scenario;
}

struct scenario *scenario_read(const struct model *const *models, const char *path,
                               const void *bytes, size_t size, struct error *error)
{
    struct source chain[MAX_BASES + 1] = { { .on_disk = path != NULL } };

    buffer_add_text(&chain->path, path ? path : "scenario");
    struct scenario *scenario =
        open_source(chain, bytes, size, error) ? read_chain(models, chain, error) : NULL;
    for (size_t i = 0; i < COUNT_OF(chain); i++) {
        document_free(&chain[i].document);
        buffer_free(&chain[i].path);
    }
    return scenario;
}

struct scenario *scenario_load(const struct model *const *models, const char *name_or_path,
                               struct error *error)
{
    const struct builtin_scenario *builtin = builtin_find(name_or_path);
    struct scenario *scenario = NULL;
    struct buffer bytes = { 0 };

    if (builtin)
        return scenario_read(models, builtin->name, builtin->text, strlen(builtin->text), error);
    if (access(name_or_path, F_OK) != 0 && !strchr(name_or_path, '/'))
        no_such_scenario(name_or_path, error);
    else if (file_read(name_or_path, TEXT_FILE_LIMIT, &bytes, error))
        scenario = scenario_read(models, name_or_path, bytes.data, bytes.size, error);
    buffer_free(&bytes);
    return scenario;
}
