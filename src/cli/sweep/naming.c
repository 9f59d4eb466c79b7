/* The cells and words that identify a sweep's runs and outputs. */
#include <inttypes.h>

#include "base/random.h"
#include "cli/sweep/sweep.h"
#include "io/export/csv.h"

const char *sweep_output_name(const struct sweep *sweep, size_t output)
{
    return output == sweep->plan.stream_count ? "runs" : sweep->streams[output].table;
}

uint64_t sweep_seed(const struct sweep *sweep, int64_t run)
{
    uint64_t seed;

    return design_seed(&sweep->design, run, &seed) ? seed : sweep->default_seed;
}

/* NULL in a sweep that has no treatments. */
static const char *treatment_name(const struct sweep *sweep, int64_t run)
{
    const struct treatments *treatments = &sweep->treatments;

    return treatments->count > 1 ? treatments->list[design_treatment(&sweep->design, run)].name
                                 : NULL;
}

static void add_cell(struct buffer *csv, const char *text)
{
    csv_text(csv, text);
    buffer_add_char(csv, ',');
}

void sweep_add_keys(const struct sweep *sweep, struct buffer *csv)
{
    for (size_t key = 0; key < sweep->design.key_count; key++)
        if (sweep->design.keys[key].setting.param)
            add_cell(csv, sweep->design.keys[key].setting.key);
}

void sweep_add_values(const struct sweep *sweep, int64_t run, struct buffer *csv)
{
    for (size_t key = 0; key < sweep->design.key_count; key++)
        if (sweep->design.keys[key].setting.param)
            add_cell(csv, design_value(&sweep->design, run, key));
}

void sweep_lead(const struct sweep *sweep, int64_t run, struct buffer *csv)
{
    buffer_printf(csv, "%" PRId64 ",%" PRIu64 ",", run + 1, sweep_seed(sweep, run));
    if (treatment_name(sweep, run))
        add_cell(csv, treatment_name(sweep, run));
    sweep_add_values(sweep, run, csv);
}

void sweep_lead_header(const struct sweep *sweep, struct buffer *csv)
{
    buffer_add_text(csv, treatment_name(sweep, 0) ? "run,seed,treatment," : "run,seed,");
    sweep_add_keys(sweep, csv);
}

void sweep_describe_run(const struct sweep *sweep, int64_t run, struct buffer *text)
{
    buffer_printf(text, "run %" PRId64 " (seed %" PRIu64, run + 1, sweep_seed(sweep, run));
    if (treatment_name(sweep, run))
        buffer_printf(text, ", %s", treatment_name(sweep, run));
    for (size_t key = 0; key < sweep->design.key_count; key++)
        if (sweep->design.keys[key].setting.param)
            buffer_printf(text, ", %s=%s", sweep->design.keys[key].setting.key,
                          design_value(&sweep->design, run, key));
    buffer_add_char(text, ')');
}

uint64_t sweep_digest(const struct buffer *bytes)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < bytes->size; i++)
        hash = random_bits(hash, (unsigned char)bytes->data[i]);
    return hash;
}
