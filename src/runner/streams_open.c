/* Starting a run's tables: which files are extended, which are replaced, and which are refused. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "io/export/table_file.h"
#include "io/file.h"
#include "io/save/lock.h"
#include "io/save/save_file.h"
#include "runner/streams.h"

/* The output keeps a failure for the next flush to report. */
static void drain(void *output)
{
    struct error later;

    output_flush(output, &later);
}

bool streams_plan(struct streams *streams, const struct run_plan *plan, const struct model *model,
                  struct error *error)
{
    const int64_t every = plan->every > 0 ? plan->every : model->report_every;

    streams->list = memory_zeroed(plan->stream_count, sizeof *streams->list);
    streams->end = streams->list;
    for (size_t i = 0; i < plan->stream_count; i++) {
        const struct stream_plan *wanted = &plan->streams[i];
        struct stream *stream = &streams->list[i];

        stream->writer = table_writer_open(model, wanted->table, &wanted->query, error);
        if (!stream->writer)
            return false;
        streams->end++;
        stream->kind = table_writer_table(stream->writer)->def->kind;
        stream->every = wanted->every > 0 ? wanted->every : every > 0 ? every : 1;
        stream->rows = wanted->sink ? wanted->sink : &stream->output.waiting;
        if (!wanted->sink)
            table_writer_drain_with(stream->writer, drain, &stream->output);
        table_writer_header(stream->writer, &stream->header);
    }
    return true;
}

/* A save knows a file without its folder, so that a run's files can move together. */
static const char *name_in_save(const struct output *output)
{
    return output->inherited ? "" : file_name(output->path);
}

bool streams_describe(struct streams *streams, struct buffer *records, struct error *error)
{
    struct buffer fields = { 0 };
    bool described = true;

    for (struct stream *stream = streams->list; stream != streams->end; stream++) {
        struct output *output = &stream->output;

        if (!output_is_file(output))
            continue;
        field_add_text(&fields, name_in_save(output));
        field_add_text(&fields, buffer_text(&stream->header));
        field_add_number(&fields, (uint64_t)stream->reached.sampled_tick);
        described &= output_flush(output, error) && output_describe(output, &fields, error);
        record_add(records, "table", &fields);
        mark_write(&stream->reached, &fields);
        for (size_t i = 0; i < stream->marks.count; i++)
            mark_write(&stream->marks.list[i], &fields);
        record_add(records, "marks", &fields);
    }
    buffer_free(&fields);
    return described;
}

/* `rest` follows the table's own record. Without marks, the table had reached the furthest tick. */
static void read_marks(struct stream *stream, const struct world *world,
                       const struct table_past *past, struct cursor rest)
{
    struct cursor records = past->records, fields;
    struct record record;

    if (record_next(&rest, &record) && record_is(&record, "marks")) {
        stream->reached = mark_read(&record.fields);
        while (record.fields.left > 0 && !record.fields.broken)
            marks_add(&stream->marks, mark_read(&record.fields));
        if (record.fields.broken)
            marks_free(&stream->marks);
        return;
    }
    stream->reached.instant = (struct instant){ world->now.tick, world->tally.actions_done };
    stream->reached.serial = SERIAL_UNKNOWN;
    if (record_find(&records, "reached", &fields))
        stream->reached.instant.tick = (int64_t)cursor_up_to(&fields, MAX_TICK);
}

enum kinship {
    FILE_UNKNOWN,  /* The save has no table of this name. */
    FILE_CHANGED,  /* It has, but not with these columns or these bytes. */
    FILE_CONTINUES /* The file holds the table up to the save; `reached` says how far that is. */
};

static enum kinship find_in_save(struct stream *stream, const struct world *world,
                                 const struct table_past *past)
{
    const struct output *output = &stream->output;
    enum kinship kinship = FILE_UNKNOWN;

    for (struct cursor records = past->records, fields; record_find(&records, "table", &fields);) {
        if (strcmp(cursor_text(&fields), name_in_save(output)) != 0)
            continue;
        const bool same_columns = strcmp(cursor_text(&fields), buffer_text(&stream->header)) == 0;
        const int64_t sampled_tick = (int64_t)cursor_up_to(&fields, MAX_TICK);
        const int64_t size = same_columns ? output_described_size(output, fields) : -1;
        const bool may_cut = output_can_cut(output) && (!output->inherited || past->continued);

        kinship = FILE_CHANGED;
        if (size < 0 || (size < output->size && !may_cut))
            continue;
        stream->reached.sampled_tick = sampled_tick;
        read_marks(stream, world, past, records);
        stream->reached.size = size;
        return FILE_CONTINUES;
    }
    return kinship;
}

/* Whether the rows that the file has and the rows to come make one history. */
static bool can_extend(const struct stream *stream, const struct world *world,
                       const struct table_past *past)
{
    const int64_t reached = stream->reached.instant.tick;

    if (stream->kind == TABLE_FIXED)
        return true;
    if (reached < world->now.tick && reached < past->replays_from)
        return false;
    return !past->fork || !stream_would_splice(stream, *past->fork, past->replays_from);
}

static bool check_replaceable(const struct stream *stream, const struct run_plan *plan,
                              const struct world *world, const struct table_past *past,
                              enum kinship kinship, struct error *error)
{
    const char *path = stream->output.path, *table = table_writer_table(stream->writer)->def->name;

    if (save_peek(path, NULL) == SAVE_PRESENT)
        return error_input(error, "%s: a table would overwrite a world; name another file", path);
    if (!table_file_is_kind(path, plan->models, table, buffer_text(&stream->header)))
        return error_input(error,
                           "%s: it is not an earlier table of %s; name another file, or give "
                           "--force to replace it",
                           path, table);
    if (!past ||
        (!past->continued && kinship == FILE_UNKNOWN &&
         (stream->kind == TABLE_FIXED ||
          table_file_starts_from(path, world->now.tick + (stream->kind == TABLE_SAMPLED)))))
        return true;
    return error_input(error,
                       "%s: it does not hold this table up to the save, so it cannot be extended; "
                       "name another file, or give --force to start it afresh",
                       path);
}

static bool names_output(const char *path, const struct output *output)
{
    struct stat status;

    return path && output_is_file(output) && stat(path, &status) == 0 && output_is(output, &status);
}

static bool open_output(struct streams *streams, size_t index, const struct run_plan *plan,
                        struct error *error)
{
    struct output *output = &streams->list[index].output;

    if (!output_open(output, plan->streams[index].path, error))
        return false;
    const char *name = output_name(output);
    if (names_output(plan->world, output) || names_output(plan->save_path, output) ||
        (output_is_own_file(output) && lock_is_held(output->path, NULL)))
        return error_input(error, "%s: a table would overwrite a world; name another file", name);
    for (const struct stream *other = streams->list; other < &streams->list[index]; other++)
        if (output_is(&other->output, &output->status) &&
            (!S_ISCHR(output->status.st_mode) || (!output->path && !other->output.path)))
            return error_input(error,
                               "two tables would go to %s; give each its own file, "
                               "with --table NAME=FILE",
                               name);
    return true;
}

/* Leaves `reached.size` above 0 if the file is to be extended from there. */
static bool examine(struct stream *stream, const struct run_plan *plan, const struct world *world,
                    const struct table_past *past, struct notices *notices, struct error *error)
{
    const struct output *output = &stream->output;

    if (!output_is_file(output) || output->size == 0)
        return true;
    const enum kinship kinship = past ? find_in_save(stream, world, past) : FILE_UNKNOWN;
    if (kinship == FILE_CONTINUES && can_extend(stream, world, past))
        return true;
    stream->reached.size = 0;
    marks_free(&stream->marks);
    if (!output->inherited)
        return plan->force || check_replaceable(stream, plan, world, past, kinship, error);
    if (past && past->continued && kinship != FILE_UNKNOWN)
        notices_add(notices,
                    "%s cannot be cut back to the save; the table starts again there, with its "
                    "header, after tick %" PRId64,
                    output_name(output), world->now.tick);
    return true;
}

static bool extend(struct stream *stream, struct error *error)
{
    const struct marks *marks = &stream->marks;

    if (marks->count == 0 ||
        marks->list[marks->count - 1].instant.tick < stream->reached.instant.tick)
        marks_add(&stream->marks, stream->reached);
    return (stream->output.inherited && stream->reached.size == stream->output.size) ||
           output_cut(&stream->output, stream->reached.size, error);
}

/* A world that was loaded has had the rows of its present tick already. */
static bool start(struct stream *stream, const struct world *world, bool loaded,
                  struct error *error)
{
    struct output *output = &stream->output;

    if (output_is_own_file(output) && !output_cut(output, 0, error))
        return false;
    buffer_add(stream->rows, stream->header.data, stream->header.size);
    stream->reached = (struct mark){ .instant = { world->now.tick, world->tally.actions_done },
                                     .sampled_tick = world->now.tick,
                                     .serial = loaded ? SERIAL_UNKNOWN : 0 };
    if (loaded)
        marks_add(&stream->marks,
                  (struct mark){ .instant.tick = MARK_START,
                                 .size = output->size + (int64_t)stream->header.size });
    if (stream->kind == TABLE_FIXED || (stream->kind == TABLE_SAMPLED && !loaded))
        table_writer_rows(stream->writer, world, 0, stream->rows);
    return true;
}

bool streams_open(struct streams *streams, const struct run_plan *plan, const struct world *world,
                  const struct table_past *past, struct notices *notices, struct error *error)
{
    for (size_t i = 0; i < plan->stream_count; i++)
        if (!plan->streams[i].sink &&
            (!open_output(streams, i, plan, error) ||
             !examine(&streams->list[i], plan, world, past, notices, error)))
            return false;
    streams->started = true;
    for (struct stream *stream = streams->list; stream != streams->end; stream++) {
        const bool extended = stream->reached.size > 0;

        if (extended ? !extend(stream, error) : !start(stream, world, past != NULL, error))
            return false;
        streams->started_a_file |= !extended && output_is_file(&stream->output);
    }
    return true;
}
