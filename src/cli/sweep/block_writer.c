#include "cli/sweep/block_writer.h"

#include <string.h>
#include <unistd.h>

enum { DRAIN_SIZE = 1 << 16 };

bool block_writer_open(struct block_writer *writer, const struct sweep *sweep, int64_t block,
                       uint64_t treatments, struct error *error)
{
    bool done = true;

    *writer = (struct block_writer){ .sweep = sweep, .treatments = treatments };
    for (size_t i = 0; i < sweep->treatments.count; i++) {
        const int64_t run = design_run(&sweep->design, block, i);

        writer->parts[i].descriptor = -1;
        sweep_lead(sweep, run, &writer->leads[i]);
        if (done && treatments & treatment_bit(i))
            done = part_open(&writer->parts[i], sweep, run, error);
    }
    return done;
}

/* The length of a CSV row with its line end. A line end inside quotes is part of a cell. */
static size_t row_length(const char *row)
{
    const char *at = row;

    for (bool quoted = false; *(at += strcspn(at, "\"\n")); at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (!quoted)
            return (size_t)(at + 1 - row);
    }
    return (size_t)(at - row);
}

/* Each run's copy of a row starts with the cells that name that run. */
static bool add_rows(struct block_writer *writer, size_t output, const char *rows,
                     struct error *error)
{
    for (size_t i = 0; i < writer->sweep->treatments.count; i++) {
        if (!(writer->treatments & treatment_bit(i)))
            continue;
        buffer_clear(&writer->rows);
        for (size_t at = 0, length; (length = row_length(rows + at)) > 0; at += length) {
            buffer_add(&writer->rows, writer->leads[i].data, writer->leads[i].size);
            buffer_add(&writer->rows, rows + at, length);
        }
        if (!part_add(&writer->parts[i], output, &writer->rows, error))
            return false;
    }
    return true;
}

static bool drain_from_size(struct block_writer *writer, size_t size, struct error *error)
{
    for (size_t output = 0; output < writer->sweep->plan.stream_count; output++) {
        struct buffer *sink = &writer->sinks[output];

        if (sink->size < size)
            continue;
        const size_t header = writer->past_header[output] ? 0 : row_length(sink->data);
        if (!add_rows(writer, output, sink->data + header, error))
            return false;
        writer->past_header[output] = true;
        buffer_clear(sink);
    }
    return true;
}

bool block_writer_drain(struct block_writer *writer, struct error *error)
{
    return drain_from_size(writer, DRAIN_SIZE, error);
}

void block_writer_hand_over(struct block_writer *writer, uint64_t treatments)
{
    for (size_t i = 0; i < writer->sweep->treatments.count; i++) {
        if (writer->treatments & treatments & treatment_bit(i)) {
            close(writer->parts[i].descriptor);
            writer->parts[i].descriptor = -1;
        }
    }
    writer->treatments &= ~treatments;
}

bool block_writer_finish(struct block_writer *writer, size_t treatment, const char *outcome,
                         struct error *error)
{
    struct part_writer *part = &writer->parts[treatment];

    return drain_from_size(writer, 1, error) &&
           (writer->notices.size == 0 || part_add(part, OUTPUT_NOTICES, &writer->notices, error)) &&
           add_rows(writer, writer->sweep->plan.stream_count, outcome, error) &&
           part_finish(part, error);
}

void block_writer_close(struct block_writer *writer)
{
    for (size_t i = 0; i < writer->sweep->treatments.count; i++) {
        part_close(&writer->parts[i]);
        buffer_free(&writer->leads[i]);
    }
    for (size_t output = 0; output < MAX_OUTPUTS; output++)
        buffer_free(&writer->sinks[output]);
    buffer_free(&writer->rows);
    buffer_free(&writer->notices);
}
