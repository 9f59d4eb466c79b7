#include "io/export/export.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "engine/table/individual.h"
#include "io/config/encoding.h"
#include "io/config/scenario_file.h"
#include "io/export/export_tables.h"
#include "io/export/life_table.h"
#include "io/export/newick.h"
#include "io/export/omissions.h"
#include "io/export/population.h"
#include "io/export/vcf.h"

struct document_def {
    const char *name, *help;
    bool (*write)(const struct world *world, const struct export_request *request,
                  struct buffer *bytes, struct error *error);
    /* In place of `write`, for a document about the organisms that --where and --sample pick. */
    bool (*write_organisms)(struct exporter *exporter, const struct world *world,
                            const struct organism *organisms, size_t count, struct buffer *bytes,
                            struct error *error);
    bool is_map;
};

struct exporter {
    const struct export_request *request;
    const struct document_def *document;
    struct table_writer *table;
    struct organism_filter *filter;
    table_drain *drain;
    void *drain_context;
    bool has_header;
    int64_t since;
    struct buffer remark;
};

static bool write_config(const struct world *world, const struct export_request *request,
                         struct buffer *bytes, struct error *error)
{
    struct scenario scenario = *world->scenario;

    (void)request;
    if (world->now.tick > 0)
        scenario.ticks = world->now.tick;
    scenario_write(&scenario, bytes);
    return bytes->size <= TEXT_FILE_LIMIT ||
           error_input(error,
                       "the scenario would be larger than the %d MB that can be read; keep "
                       "the world as a save",
                       TEXT_FILE_LIMIT >> 20);
}

static bool write_hash(const struct world *world, const struct export_request *request,
                       struct buffer *bytes, struct error *error)
{
    (void)request;
    (void)error;
    buffer_printf(bytes, "%016" PRIx64 "\n", world_hash(world));
    return true;
}

static bool write_tree(const struct world *world, const struct export_request *request,
                       struct buffer *bytes, struct error *error)
{
    (void)request;
    (void)error;
    newick_write(&world->lineage, world->now.tick, bytes);
    return true;
}

static bool write_genome(const struct world *world, const struct export_request *request,
                         struct buffer *bytes, struct error *error)
{
    const struct model *model = world->model;
    struct organism organism;

    if (!organism_find(world, (uint64_t)request->id, &organism))
        return error_input(error,
                           "no organism %" PRId64 " is alive at tick %" PRId64
                           "; export organisms lists the living",
                           request->id, world->now.tick);
    const size_t species = lineage_row(&world->lineage, organism_species(organism));
    void *genome = params_create(&model->genome.table);
    model->genome.read(world, organism, genome);
    genome_write(model, species == NO_ROW ? "" : world->lineage.name[species], genome, bytes);
    free(genome);
    return true;
}

static bool write_vcf(struct exporter *exporter, const struct world *world,
                      const struct organism *organisms, size_t count, struct buffer *bytes,
                      struct error *error)
{
    (void)error;
    if (count == 0)
        buffer_printf(&exporter->remark,
                      "no organism %s at tick %" PRId64 ", so the VCF has only its header",
                      exporter->filter ? "meets the condition" : "is alive", world->now.tick);
    vcf_write(
        world, organisms, count,
        &(struct vcf_output){ bytes, exporter->drain, exporter->drain_context, &exporter->remark });
    return true;
}

static bool write_population(struct exporter *exporter, const struct world *world,
                             const struct organism *organisms, size_t count, struct buffer *bytes,
                             struct error *error)
{
    const int64_t sample = exporter->request->query.sample;

    if (!population_write(world, organisms, count, bytes, &exporter->remark, error))
        return false;
    if ((int64_t)count < sample)
        buffer_printf(&exporter->remark, "%sthere were only %zu to sample",
                      exporter->remark.size > 0 ? "; and " : "", count);
    return true;
}

static const struct document_def documents[] = {
    { "config", "The whole scenario, commented, which reproduces the run", .write = write_config },
    { "hash", "A hash of the state, whatever the order of rows", .write = write_hash },
    { "tree", "The species tree in Newick, with branch lengths in ticks", .write = write_tree },
    { "map", "A layer of the map, as text, --png or --gif", .is_map = true },
    { "genome", "One organism (--id), in the form that release reads", .write = write_genome },
    { "population", "The living (--where, --sample), in the form that release reads",
      .write_organisms = write_population },
    { "vcf", "The neutral markers of the living, in VCF (planet)", .write_organisms = write_vcf },
};

const char *export_name_at(const struct model *model, size_t index)
{
    for (size_t i = 0; export_table_at(model, i); i++)
        if (index-- == 0)
            return export_table_at(model, i)->name;
    return index < COUNT_OF(documents) ? documents[index].name : NULL;
}

static bool no_such_export(const struct model *model, const char *what, struct error *error)
{
    struct suggestion suggestion = { .typed = what };

    for (size_t i = 0; export_name_at(model, i); i++)
        suggestion_offer(&suggestion, export_name_at(model, i));
    return error_input(error, "%s has no \"%s\" to export; %s", model->name, what,
                       suggestion_phrase(&suggestion, "see biotope export --help"));
}

static const struct table_def *find_table(const struct model *model, const char *name)
{
    for (size_t i = 0; export_table_at(model, i); i++)
        if (text_same_name(export_table_at(model, i)->name, name))
            return export_table_at(model, i);
    return NULL;
}

static bool find_export(struct exporter *exporter, const struct world *world, struct error *error)
{
    const struct export_request *request = exporter->request;
    const struct table_def *table = find_table(world->model, request->what);

    if (!markers_check_request(world->model, request->what, error))
        return false;
    if (table) {
        exporter->table = table_writer_open_def(world, table, &request->query, error);
        return exporter->table != NULL;
    }
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        if (text_same_name(documents[i].name, request->what))
            exporter->document = &documents[i];
    return exporter->document || no_such_export(world->model, request->what, error);
}

static bool apply_document_query(struct exporter *exporter, const struct world *world,
                                 struct error *error)
{
    const struct table_query *query = &exporter->request->query;
    const char *what = exporter->request->what;

    if (!table_query_refuse_between(query, error))
        return false;
    if (!exporter->document->write_organisms && (query->columns || query->where || query->sample))
        return error_input(error, "%s is not a table, and takes no --columns, --where or --sample",
                           what);
    if (query->columns)
        return error_input(error, "%s is not a table, and takes no --columns", what);
    return !query->where || (exporter->filter = organism_filter_parse(world->model, world->params,
                                                                      query->where, error));
}

static bool check_map(const struct world *world, const struct map_request *map, struct error *error)
{
    struct map_layer which;

    if (!map_find_layer(world, map->layer, &which, error))
        return false;
    return !(map->bare && layer_shows_organisms(which)) ||
           error_input(error, "the layer %s is made of organisms; leave out --no-organisms",
                       map->layer);
}

static bool check_request(const struct exporter *exporter, const struct world *world,
                          struct error *error)
{
    const struct export_request *request = exporter->request;
    const struct map_request *map = &request->map;
    const bool takes_id = export_is_life(request->what) ||
                          (exporter->document && exporter->document->write == write_genome);

    if (takes_id && request->id == 0)
        return error_input(error, "export %s needs --id N; export organisms lists the ids",
                           request->what);
    if (!takes_id && request->id != 0)
        return error_input(
            error, "--id is for export genome and life; of another table, write --where 'id == N'");
    if (exporter->document && exporter->document->is_map)
        return check_map(world, map, error);
    if (map->layer || map->picture || map->width || map->bare)
        return error_input(error,
                           "--layer, --png, --gif, --width and --no-organisms are for export map");
    return true;
}

struct exporter *exporter_open(const struct world *world, const struct export_request *request,
                               struct error *error)
{
    struct exporter *exporter = memory_zeroed(1, sizeof *exporter);

    exporter->request = request;
    if (find_export(exporter, world, error) &&
        (exporter->table || apply_document_query(exporter, world, error)) &&
        check_request(exporter, world, error))
        return exporter;
    exporter_free(exporter);
    return NULL;
}

const struct table_writer *exporter_table(const struct exporter *exporter)
{
    return exporter->table;
}

void exporter_drain_with(struct exporter *exporter, table_drain *drain, void *context)
{
    exporter->drain = drain;
    exporter->drain_context = context;
    if (exporter->table)
        table_writer_drain_with(exporter->table, drain, context);
}

static const char *source_of(const struct exporter *exporter)
{
    return exporter->request->source ? exporter->request->source : "SAVE";
}

static void describe_omissions(struct exporter *exporter, const char *what,
                               const struct world *world)
{
    omissions_describe(what, world, source_of(exporter), &exporter->remark);
}

static void write_table(struct exporter *exporter, const struct world *world, struct buffer *bytes)
{
    if (!exporter->has_header) {
        describe_omissions(exporter, table_writer_table(exporter->table)->def->name, world);
        table_writer_header(exporter->table, bytes);
    }
    exporter->has_header = true;
    table_writer_rows(exporter->table, world, exporter->since, bytes);
}

void exporter_follow(struct exporter *exporter, const struct world *world, struct buffer *bytes)
{
    const struct table *table = exporter->table ? table_writer_table(exporter->table) : NULL;

    if (table && table->def->kind == TABLE_OCCURRENCES) {
        write_table(exporter, world, bytes);
        exporter->since = table_next_serial(table, world);
    }
}

static bool write_organisms(struct exporter *exporter, const struct world *world,
                            struct buffer *bytes, struct error *error)
{
    const int64_t sample = exporter->request->query.sample;
    size_t count;
    struct organism *organisms = organisms_where(world, exporter->filter, &count);

    if (sample > 0)
        count =
            organisms_draw(organisms, count, (size_t)sample, sample_key(world, world->now.tick));

    const bool done =
        exporter->document->write_organisms(exporter, world, organisms, count, bytes, error);
    free(organisms);
    return done;
}

bool exporter_finish(struct exporter *exporter, const struct world *world, struct buffer *bytes,
                     struct error *error)
{
    if (exporter->document && exporter->document->is_map)
        return map_write(world, &exporter->request->map, bytes, &exporter->remark, error);
    if (exporter->document && exporter->document->write_organisms)
        return write_organisms(exporter, world, bytes, error);
    if (exporter->document) {
        describe_omissions(exporter, exporter->document->name, world);
        const bool done = exporter->document->write(world, exporter->request, bytes, error);

        if (exporter->document->write == write_config && bytes->size > TEXT_FILE_LIMIT)
            buffer_printf(&exporter->remark,
                          "this scenario is over the %d MB that biotope reads; to use it, replace "
                          "its list of genomes with their files",
                          TEXT_FILE_LIMIT >> 20);
        return done;
    }
    write_table(exporter, world, bytes);
    if (table_writer_lacked_cells(exporter->table))
        omissions_describe_unwitnessed(table_writer_table(exporter->table)->def->name, world,
                                       source_of(exporter), &exporter->remark);
    if (exporter->remark.size == 0)
        table_writer_describe_unknown_species(exporter->table, world, &exporter->remark);
    return true;
}

const char *exporter_remark(const struct exporter *exporter)
{
    return exporter->remark.size > 0 ? buffer_text(&exporter->remark) : NULL;
}

void exporter_free(struct exporter *exporter)
{
    if (!exporter)
        return;
    table_writer_close(exporter->table);
    organism_filter_free(exporter->filter);
    buffer_free(&exporter->remark);
    free(exporter);
}

bool export_is_life(const char *what)
{
    return text_same_name(what, life_table.name);
}

bool export_ignores_seed(const char *what)
{
    return text_same_name(what, "params") || text_same_name(what, "columns") ||
           text_same_name(what, "layers") || text_same_name(what, "genes");
}

void export_describe(struct buffer *text)
{
    for (size_t i = 0; export_tables[i]; i++)
        buffer_printf(text, "  %-13s %s\n", export_tables[i]->name, export_tables[i]->help);
    for (size_t i = 0; i < COUNT_OF(documents); i++)
        buffer_printf(text, "  %-13s %s\n", documents[i].name, documents[i].help);
}
