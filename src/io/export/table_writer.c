#include "io/export/table_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/claims.h"
#include "engine/genetics/divergence.h"
#include "engine/table/individual.h"
#include "engine/table/witness.h"
#include "io/export/csv.h"

enum { DRAIN_SIZE = 1 << 16 };

struct table_writer {
    struct individual joined; /* Holds the table, be it of individuals or not. */
    size_t shown[TABLE_MAX_COLUMNS], shown_count;
    struct condition *where;
    int64_t sample;
    struct divergence_query divergence;
    size_t tick_column, id_column; /* NO_ROW where the table has none. */
    table_drain *drain;
    void *drain_context;

    /* For one call of table_writer_rows. */
    const struct world *world;
    struct buffer *csv;
    struct claims draws; /* A row claims a place in its tick's sample. */
    size_t matched, written;
    bool unwitnessed; /* Whether any row has lacked its joined cells. */
    struct row row;
};

static bool choose_column(struct table_writer *writer, const char *typed, struct error *error)
{
    char name[2 * NAME_SIZE];
    size_t column;

    text_copy_plain(name, sizeof name, typed);
    text_unquote(name);
    if (!*name)
        return true;
    if (!table_find_column(&writer->joined.table, name, &column, error))
        return false;
    for (size_t i = 0; i < writer->shown_count; i++)
        if (writer->shown[i] == column)
            return error_input(error, "the column %s is named twice", name);
    writer->shown[writer->shown_count++] = column;
    return true;
}

static bool choose_columns(struct table_writer *writer, const char *list, struct error *error)
{
    if (!list) {
        for (; writer->shown_count < individual_first_joined(&writer->joined);
             writer->shown_count++)
            writer->shown[writer->shown_count] = writer->shown_count;
        return true;
    }
    char *names = memory_copy_text(list), *rest = names;
    bool done = true;
    for (const char *name; done && (name = strsep(&rest, ","));)
        done = choose_column(writer, name, error);
    free(names);
    return done && (writer->shown_count > 0 || error_input(error, "no column is named; write A,B"));
}

static size_t column_named(const struct table *table, const char *name)
{
    for (size_t i = 0; i < table->column_count; i++)
        if (strcmp(table->columns[i].name, name) == 0)
            return i;
    return NO_ROW;
}

bool table_query_refuse_between(const struct table_query *query, struct error *error)
{
    return !query->between || error_input(error, "--between is for the table divergence");
}

static bool choose_rows(struct table_writer *writer, const void *params,
                        const struct table_query *query, struct error *error)
{
    writer->sample = query->sample;
    return table_query_refuse_between(query, error) &&
           (!query->where ||
            (writer->where = condition_parse(&writer->joined.table, params, query->where, error)));
}

/* The sample is of organisms. So is the condition, unless it is about the table's own columns. */
static bool choose_organisms_to_compare(struct table_writer *writer, const void *params,
                                        const struct table_query *query, struct error *error)
{
    const struct table *table = &writer->joined.table;
    struct divergence_query *divergence = &writer->divergence;
    struct error of_rows;

    divergence->sample = query->sample;
    writer->row.divergence = divergence;
    if (query->between &&
        !(divergence->between = organism_filter_parse(table->model, params, query->between, error)))
        return error_prefix(error, "--between: ");
    if (!query->where || (writer->where = condition_parse(table, params, query->where, &of_rows)) ||
        (divergence->among = organism_filter_parse(table->model, params, query->where, error)))
        return true;
    return strcmp(of_rows.text, error->text) != 0 &&
           error_prefix(error, "--where picks either rows (%s) or organisms: ", of_rows.text);
}

/* Applies the query to a writer whose table is open. On failure it frees the writer. */
static struct table_writer *apply_query(struct table_writer *writer, const void *params,
                                        const struct table_query *query, struct error *error)
{
    const bool compares = writer->joined.table.def->emit == divergence_emit;

    individual_join(&writer->joined);
    if (!choose_columns(writer, query->columns, error) ||
        !(compares ? choose_organisms_to_compare : choose_rows)(writer, params, query, error)) {
        table_writer_close(writer);
        return NULL;
    }
    writer->tick_column = column_named(&writer->joined.table, "tick");
    writer->id_column = column_named(&writer->joined.table, "id");
    return writer;
}

struct table_writer *table_writer_open(const struct model *model, const char *name,
                                       const struct table_query *query, struct error *error)
{
    struct table_writer *writer = memory_zeroed(1, sizeof *writer);

    if (table_open(&writer->joined.table, model, name, error))
        return apply_query(writer, NULL, query, error);
    free(writer);
    return NULL;
}

struct table_writer *table_writer_open_def(const struct world *world, const struct table_def *def,
                                           const struct table_query *query, struct error *error)
{
    struct table_writer *writer = memory_zeroed(1, sizeof *writer);

    table_open_def(&writer->joined.table, world->model, def);
    return apply_query(writer, world->params, query, error);
}

static bool reads_column(const struct table_writer *writer, size_t column)
{
    for (size_t i = 0; i < writer->shown_count; i++)
        if (writer->shown[i] == column)
            return true;
    return writer->where && condition_reads(writer->where, column);
}

bool table_writer_ask_witness(const struct table_writer *writer, struct witness **witness)
{
    const struct table *table = &writer->joined.table;
    const size_t first = individual_first_joined(&writer->joined);
    bool asked = false;

    for (size_t i = first; table->def->vital_event != VITAL_NONE && i < table->column_count; i++) {
        if (!reads_column(writer, i))
            continue;
        if (!*witness)
            *witness = witness_create(table->model);
        witness_ask(*witness, table->def->vital_event, i - first);
        asked = true;
    }
    return asked;
}

bool table_writer_lacked_cells(const struct table_writer *writer)
{
    return writer->unwitnessed;
}

void table_writer_describe_unknown_species(const struct table_writer *writer,
                                           const struct world *world, struct buffer *text)
{
    if (writer->where)
        condition_describe_unknown_species(writer->where, &world->lineage, text);
}

const struct table *table_writer_table(const struct table_writer *writer)
{
    return &writer->joined.table;
}

void table_writer_header(const struct table_writer *writer, struct buffer *csv)
{
    for (size_t i = 0; i < writer->shown_count; i++) {
        csv_text(csv, writer->joined.table.columns[writer->shown[i]].name);
        buffer_add_char(csv, i + 1 < writer->shown_count ? ',' : '\n');
    }
}

/* A cell_source for a row that is being emitted. The joined cells are the witness's. */
static const struct cell *emitted_cell(void *context, size_t column)
{
    static const struct cell empty = { .type = CELL_EMPTY };
    struct table_writer *writer = context;
    const struct row *row = &writer->row;
    const size_t first_joined = individual_first_joined(&writer->joined);
    struct witness *witness = writer->world->witness;

    if (column < row->count)
        return &row->cells[column];
    if (row->count < first_joined)
        return NULL;
    const struct cell *cell =
        witness
            ? witness_recall(witness, writer->joined.table.def->vital_event,
                             (uint64_t)row->cells[writer->id_column].whole, column - first_joined)
            : NULL;
    writer->unwitnessed |= !cell;
    return cell ? cell : &empty;
}

static bool matches(struct row *row)
{
    struct table_writer *writer = row->context;

    return !writer->where || condition_may_hold(writer->where, emitted_cell, writer);
}

/* The draw is keyed by id where there is one, so that two tables sample the same organisms. */
static void draw_for_row(struct row *row)
{
    struct table_writer *writer = row->context;
    const size_t count = writer->draws.count;

    if (!matches(row))
        return;
    const int64_t tick = writer->tick_column == NO_ROW ? 0 : row->cells[writer->tick_column].whole;
    const struct claim *last = count > 0 ? &writer->draws.list[count - 1] : NULL;
    const uint32_t place = last && last->target == (uint64_t)tick ? last->detail + 1 : 0;
    const uint64_t id =
        writer->id_column == NO_ROW ? place : (uint64_t)row->cells[writer->id_column].whole;
    const uint64_t key = sample_key(writer->world, tick);
    claims_add(&writer->draws,
               (struct claim){ (uint64_t)tick, random_bits(key, id), (uint32_t)count, place });
}

/* Leaves the rows that were drawn in `draws`, in the table's order. */
static void choose_sample(struct table_writer *writer)
{
    struct claims *draws = &writer->draws;
    size_t kept = 0;
    uint64_t tick = 0;
    int64_t taken = 0;

    draws->count = 0;
    writer->row.take = draw_for_row;
    table_emit(&writer->joined.table, writer->world, &writer->row);
    claims_sort(draws);
    for (size_t i = 0; i < draws->count; i++) {
        const struct claim claim = draws->list[i];

        taken = claim.target == tick ? taken + 1 : 1;
        tick = claim.target;
        if (taken <= writer->sample)
            draws->list[kept++] = (struct claim){ .draw = claim.row, .row = claim.row };
    }
    draws->count = kept;
    claims_sort(draws);
}

static void write_cells(struct table_writer *writer, cell_source *source, void *context)
{
    struct buffer *csv = writer->csv;
    const size_t start = csv->size;

    for (size_t i = 0; i < writer->shown_count; i++) {
        if (i > 0)
            buffer_add_char(csv, ',');
        csv_cell(csv, source(context, writer->shown[i]));
    }
    /* A row of one empty cell is written as "", because readers skip a blank line. */
    buffer_add_text(csv, csv->size == start ? "\"\"\n" : "\n");
    if (writer->drain && csv->size >= DRAIN_SIZE)
        writer->drain(writer->drain_context);
}

static void write_row(struct row *row)
{
    struct table_writer *writer = row->context;

    if (!matches(row))
        return;
    const size_t index = writer->matched++;
    if (writer->sample > 0 && (writer->written == writer->draws.count ||
                               writer->draws.list[writer->written].row != index))
        return;
    writer->written++;
    write_cells(writer, emitted_cell, writer);
}

/* The living are chosen first, so that only the rows that are written are worked out. */
static void write_living(struct table_writer *writer)
{
    const struct world *world = writer->world;
    size_t count;
    struct organism *organisms = individuals_where(&writer->joined, writer->where, world, &count);

    if (writer->sample > 0)
        count = organisms_draw(organisms, count, (size_t)writer->sample,
                               sample_key(world, world->now.tick));
    for (size_t i = 0; i < count; i++) {
        individual_select(&writer->joined, world, organisms[i]);
        write_cells(writer, individual_cell, &writer->joined);
    }
    free(organisms);
}

void table_writer_rows(struct table_writer *writer, const struct world *world, int64_t since,
                       struct buffer *csv)
{
    writer->world = world;
    writer->csv = csv;
    if (writer->joined.table.def->each_organism) {
        write_living(writer);
        return;
    }
    writer->matched = writer->written = 0;
    writer->row.may_take = matches;
    writer->row.context = writer;
    writer->row.since = since;
    if (writer->sample > 0)
        choose_sample(writer);
    writer->row.take = write_row;
    table_emit(&writer->joined.table, world, &writer->row);
}

void table_writer_drain_with(struct table_writer *writer, table_drain *drain, void *context)
{
    writer->drain = drain;
    writer->drain_context = context;
}

void table_writer_close(struct table_writer *writer)
{
    if (!writer)
        return;
    free(writer->where);
    organism_filter_free(writer->divergence.among);
    organism_filter_free(writer->divergence.between);
    claims_free(&writer->draws);
    free(writer);
}
