#include "runner/streams.h"

#include <stdlib.h>
#include <string.h>

#include "io/save/save_file.h"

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
        (output->path && !plan->force && save_peek(output->path, NULL) == SAVE_PRESENT))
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

/* A mark has no folder in it, so that a run's files can move together. */
static const char *name_in_mark(const struct output *output)
{
    const char *slash = output->path ? strrchr(output->path, '/') : NULL;

    return slash ? slash + 1 : output->path ? output->path : "";
}

static bool find_mark(const struct stream *stream, struct cursor marks, int64_t *written_tick,
                      struct cursor *mark)
{
    while (output_is_file(&stream->output) && record_find(&marks, "table", mark)) {
        const char *name = cursor_text(mark);
        const char *header = cursor_text(mark);

        *written_tick = (int64_t)cursor_up_to(mark, MAX_TICK);
        if (strcmp(name, name_in_mark(&stream->output)) == 0 &&
            strcmp(header, buffer_text(&stream->header)) == 0 &&
            output_reaches(&stream->output, *mark))
            return true;
    }
    return false;
}

static bool check_continuable(const struct stream *stream, struct cursor marks, struct error *error)
{
    const struct output *output = &stream->output;
    struct cursor mark;
    int64_t tick;

    if (!output->path || !output_is_file(output) || output->status.st_size == 0 ||
        find_mark(stream, marks, &tick, &mark))
        return true;
    return error_input(error,
                       "%s: it does not hold this table up to the save, so it cannot be extended; "
                       "name another file, or give --force to start it afresh",
                       output->path);
}

static int64_t next_serial(const struct stream *stream, const struct world *world)
{
    return table_next_serial(table_writer_table(stream->writer), world);
}

static bool start(struct streams *streams, struct stream *stream, const struct world *world,
                  bool loaded, const struct cursor *marks, struct error *error)
{
    struct output *output = &stream->output;
    struct cursor mark;

    if (loaded && stream->kind == TABLE_OCCURRENCES)
        stream->serial = next_serial(stream, world);
    if (marks && find_mark(stream, *marks, &stream->written_tick, &mark))
        return output_cut(output, &mark, error);
    if (output->path && output_is_file(output) && !output_cut(output, NULL, error))
        return false;
    streams->started_a_file |= output_is_file(output);
    buffer_add(stream->rows, stream->header.data, stream->header.size);
    stream->written_tick = world->now.tick;
    if (stream->kind == TABLE_FIXED || (stream->kind == TABLE_SAMPLED && !loaded))
        table_writer_rows(stream->writer, world, 0, stream->rows);
    return true;
}

bool streams_start(struct streams *streams, const struct run_plan *plan, const struct world *world,
                   bool loaded, const struct cursor *marks, struct error *error)
{
    struct cursor rest = marks ? *marks : cursor_over(NULL, 0), fields;

    for (size_t i = 0; i < plan->stream_count; i++)
        if (!plan->streams[i].sink &&
            (!open_output(streams, i, plan, error) ||
             (marks && !plan->force && !check_continuable(&streams->list[i], *marks, error))))
            return false;
    streams->started = true;
    streams->reached = world->now.tick;
    if (record_find(&rest, "reached", &fields)) {
        const int64_t reached = (int64_t)cursor_up_to(&fields, MAX_TICK);

        streams->reached = reached > streams->reached ? reached : streams->reached;
    }
    for (struct stream *stream = streams->list; stream != streams->end; stream++)
        if (!start(streams, stream, world, loaded, marks, error))
            return false;
    streams_take_occurrences(streams, world);
    return true;
}

void streams_free(struct streams *streams)
{
    for (struct stream *stream = streams->list; stream != streams->end; stream++) {
        table_writer_close(stream->writer);
        output_close(&stream->output, !streams->started);
        buffer_free(&stream->header);
    }
    free(streams->list);
}

static void take_occurrences(struct stream *stream, const struct world *world, bool wanted)
{
    const int64_t next = next_serial(stream, world);

    if (wanted && next != stream->serial)
        table_writer_rows(stream->writer, world, stream->serial, stream->rows);
    stream->serial = next;
}

/* An intervention in the past still reaches the log, whose reader would otherwise not know that
 * the rows to come belong to another future. */
void streams_take_occurrences(struct streams *streams, const struct world *world)
{
    for (struct stream *stream = streams->list; stream != streams->end; stream++)
        if (stream->kind == TABLE_OCCURRENCES)
            take_occurrences(stream, world,
                             world->now.tick == streams->reached ||
                                 strcmp(table_writer_table(stream->writer)->def->name, "events") ==
                                     0);
}

void streams_skip_occurrences(struct streams *streams, const struct world *world)
{
    for (struct stream *stream = streams->list; stream != streams->end; stream++)
        if (stream->kind == TABLE_OCCURRENCES)
            take_occurrences(stream, world, false);
}

static void sample(struct stream *stream, const struct world *world)
{
    table_writer_rows(stream->writer, world, 0, stream->rows);
    stream->written_tick = world->now.tick;
}

/* Returns the next tick at which the stream may have rows. */
static int64_t write_rows(struct stream *stream, const struct world *world)
{
    const int64_t tick = world->now.tick;

    if (stream->kind == TABLE_FIXED)
        return INT64_MAX;
    if (stream->kind == TABLE_OCCURRENCES) {
        take_occurrences(stream, world, true);
        return tick + 1;
    }
    if (tick % stream->every == 0)
        sample(stream, world);
    return tick - tick % stream->every + stream->every;
}

void streams_advance(struct streams *streams, const struct world *world)
{
    streams->reached = world->now.tick;
    if (streams->reached < streams->due)
        return;
    streams->due = INT64_MAX;
    for (struct stream *stream = streams->list; stream != streams->end; stream++) {
        const int64_t due = write_rows(stream, world);

        streams->due = due < streams->due ? due : streams->due;
    }
}

void streams_end(struct streams *streams, const struct world *world)
{
    for (struct stream *stream = streams->list; stream != streams->end; stream++)
        if (stream->kind == TABLE_SAMPLED && world->now.tick == streams->reached &&
            stream->written_tick < streams->reached)
            sample(stream, world);
}

bool streams_flush(struct streams *streams, struct error *error)
{
    bool flushed = true;

    for (struct stream *stream = streams->list; stream != streams->end; stream++)
        if (stream->output.is_open) {
            flushed &= output_flush(&stream->output, error);
            streams->closed |= stream->output.closed;
        }
    return flushed;
}

bool streams_mark(struct streams *streams, struct buffer *records, struct error *error)
{
    struct buffer fields = { 0 };
    bool marked = true;

    field_add_number(&fields, (uint64_t)streams->reached);
    record_add(records, "reached", &fields);
    for (struct stream *stream = streams->list; stream != streams->end; stream++) {
        struct output *output = &stream->output;

        if (!output_is_file(output))
            continue;
        field_add_text(&fields, name_in_mark(output));
        field_add_text(&fields, buffer_text(&stream->header));
        field_add_number(&fields, (uint64_t)stream->written_tick);
        marked &= output_flush(output, error) && output_mark(output, &fields, error);
        record_add(records, "table", &fields);
    }
    buffer_free(&fields);
    return marked;
}
