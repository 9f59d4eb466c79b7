#include "io/config/genome_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/config/encoding.h"
#include "io/config/settings_reader.h"
#include "io/file.h"

static const char *const headings[] = {
    "model", "name", "members", "markers", "one_species", NULL
};

static bool read_heading(const struct model *model, struct node *group, const char *file,
                         struct named_genome *genome, struct error *error)
{
    struct node *named, *of_model, *one_species;
    bool is_one = true;

    if (!node_take(group, "model", NODE_VALUE, &of_model, error) ||
        !node_take(group, "name", NODE_VALUE, &named, error) ||
        !node_take(group, "one_species", NODE_VALUE, &one_species, error))
        return false;
    if (of_model && !text_same_name(of_model->text, model->name))
        return node_error(of_model, error, "this is a genome for %s, and the world is a %s",
                          of_model->text, model->name);
    if (one_species && !text_to_truth(one_species->text, &is_one, error))
        return node_blame(one_species, error);
    genome->species_each_release = !is_one;
    if (named && *named->text)
        text_copy_printable(genome->name, NAME_SIZE, named->text);
    else
        file_stem(file, genome->name, NAME_SIZE);
    return true;
}

static bool read_allele(const char *word, uint32_t *allele, struct error *error)
{
    int64_t whole;

    if (!word || !text_to_whole(word, &whole, error) || whole < 0 || whole > UINT32_MAX)
        return error_input(error, "a marker is two whole numbers below 2^32, as in 17/42");
    *allele = (uint32_t)whole;
    return true;
}

static size_t count_words(const char *text)
{
    size_t count = 0;

    for (const char *c = text; *c; c++)
        count += *c != ' ' && (c == text || c[-1] == ' ');
    return count;
}

/* The first member decides how many markers each has. */
static bool read_markers(const struct model *model, struct node *group, size_t member,
                         struct named_genome *genome, struct error *error)
{
    struct node *node;

    if (!node_take(group, "markers", NODE_VALUE, &node, error))
        return false;
    if (node && !model->markers.count)
        return node_error(node, error, "the %s has no neutral markers", model->name);

    const size_t count = node ? count_words(node->text) : 0;
    if (member == 0)
        genome->marker_count = count;
    if (count != genome->marker_count)
        return node_error(node ? node : group, error,
                          "this member has %zu markers, and the first has %zu; give all the same",
                          count, genome->marker_count);
    if (count == 0)
        return true;
    genome->markers = memory_resize(genome->markers, 2 * count * (member + 1), sizeof(uint32_t));

    uint32_t *markers = named_genome_markers(genome, member);
    char *rest = node->text;
    for (size_t i = 0; i < count; i++) {
        rest += strspn(rest, " ");
        char *second = strsep(&rest, " ");
        const char *first = strsep(&second, "/");

        if (!read_allele(first, &markers[i], error) ||
            !read_allele(second, &markers[count + i], error))
            return node_blame(node, error);
    }
    return true;
}

/* Sets the genes that a group gives, over those that `values` holds. */
static bool read_genes(const struct scenario *scenario, struct node *group, void *values,
                       bool is_whole, struct error *error)
{
    const struct genome_def *def = &scenario->model->genome;
    struct settings_reader reader = { .table = &def->table,
                                      .values = values,
                                      .other_names = headings,
                                      .advice = "biotope export genome shows them all" };
    const bool done = settings_read(&reader, group, error) &&
                      (!is_whole || !def->check || def->check(scenario->params, values, error) ||
                       settings_blame(&reader, error));

    settings_reader_free(&reader);
    return done;
}

/* Each member starts as a copy of the genes that stand outside the list. */
static bool read_members(const struct scenario *scenario, struct node *members,
                         struct named_genome *genome, struct error *error)
{
    const struct model *model = scenario->model;
    const size_t size = model->genome.table.size;

    if (members->count == 0 || members->count > MAX_MEMBERS)
        return node_error(members, error, "a population has from 1 to %d members, and not %zu",
                          MAX_MEMBERS, members->count);
    genome->count = members->count;
    genome->values = memory_resize(genome->values, genome->count, size);
    for (size_t i = 1; i < genome->count; i++)
        memcpy(named_genome_member(model, genome, i), genome->values, size);
    for (size_t i = 0; i < genome->count; i++) {
        struct node *member = &members->children[i];

        if (member->kind != NODE_GROUP)
            return node_error(member, error, "a member is a group, as in { GENE = VALUE; }");
        if (!read_markers(model, member, i, genome, error) ||
            !read_genes(scenario, member, named_genome_member(model, genome, i), true, error))
            return false;
    }
    return true;
}

bool genome_read_group(const struct scenario *scenario, struct node *group, const char *file,
                       struct named_genome *genome, struct error *error)
{
    struct node *members;

    genome->count = 1;
    genome->values = params_create(&scenario->model->genome.table);
    if (!read_heading(scenario->model, group, file, genome, error) ||
        !node_take(group, "members", NODE_LIST, &members, error))
        return false;
    if (members)
        return read_genes(scenario, group, genome->values, false, error) &&
               read_members(scenario, members, genome, error);
    return read_markers(scenario->model, group, 0, genome, error) &&
           read_genes(scenario, group, genome->values, true, error);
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
