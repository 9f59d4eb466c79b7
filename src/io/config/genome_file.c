#include "io/config/genome_file.h"

#include <unistd.h>

#include "base/text.h"
#include "io/config/encoding.h"
#include "io/config/settings_reader.h"
#include "io/file.h"

static bool read_heading(const struct model *model, struct node *group, const char *file,
                         char name[NAME_SIZE], struct error *error)
{
    struct node *named, *of_model;

    if (!node_take(group, "model", NODE_VALUE, &of_model, error) ||
        !node_take(group, "name", NODE_VALUE, &named, error))
        return false;
    if (of_model && !text_same_name(of_model->text, model->name))
        return node_error(of_model, error, "this is a genome for %s, and the world is a %s",
                          of_model->text, model->name);
    if (named && *named->text)
        text_copy_printable(name, NAME_SIZE, named->text);
    else
        file_stem(file, name, NAME_SIZE);
    return true;
}

bool genome_read_group(const struct scenario *scenario, struct node *group, const char *file,
                       struct named_genome *genome, struct error *error)
{
    static const char *const headings[] = { "model", "name", NULL };
    const struct genome_def *def = &scenario->model->genome;

    genome->values = params_create(&def->table);
    struct settings_reader reader = { .table = &def->table,
                                      .values = genome->values,
                                      .other_names = headings,
                                      .advice = "biotope export genome shows them all" };
    const bool done = read_heading(scenario->model, group, file, genome->name, error) &&
                      settings_read(&reader, group, error) &&
                      (!def->check || def->check(scenario->params, genome->values, error) ||
                       settings_blame(&reader, error));
    settings_reader_free(&reader);
    return done;
}

bool genome_read(const struct scenario *scenario, const char *path, const void *bytes, size_t size,
                 struct named_genome *genome, struct error *error)
{
    struct document document;
    bool done = document_read(&document, path, bytes, size, error);

    if (done && document.nodes->count == 0)
        done = error_input(error, "%s: the file holds no genome; export genome writes one", path);
    done = done && genome_read_group(scenario, document.nodes, path, genome, error);
    document_free(&document);
    return done;
}

bool genome_load(const struct scenario *scenario, const char *path, struct named_genome *genome,
                 struct error *error)
{
    struct buffer bytes = { 0 };

    if (access(path, F_OK) == 0 && !file_is_regular(path))
        return error_input(error, "%s: a genome must be in an ordinary file", path);
    const bool done = file_read(path, TEXT_FILE_LIMIT, &bytes, error) &&
                      genome_read(scenario, path, bytes.data, bytes.size, genome, error);
    buffer_free(&bytes);
    return done;
}
