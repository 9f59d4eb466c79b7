/* summary.csv: the runs' last rows of stats, summarised over the seeds. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "cli/sweep/outcome.h"
#include "cli/sweep/statistics.h"
#include "io/export/csv.h"

/* Blocks with the same values form a group, even if they come from different rows of a plan. */
struct member {
    uint64_t group, seed;
    int64_t block;
};

struct treatment_summary {
    int64_t endings[ENDING_COUNT];
    struct sample values[TABLE_MAX_COLUMNS], differences[TABLE_MAX_COLUMNS];
};

static int by_group_and_block(const void *first, const void *second)
{
    const struct member *a = first, *b = second;

    return a->group != b->group ? (a->group > b->group) - (a->group < b->group)
                                : (a->block > b->block) - (a->block < b->block);
}

static int by_group_and_seed(const void *first, const void *second)
{
    const struct member *a = first, *b = second;

    return a->group == b->group && a->seed != b->seed ? (a->seed > b->seed) - (a->seed < b->seed)
                                                      : by_group_and_block(a, b);
}

/* Every block, by group and then by seed. A group is numbered by its first block. */
static struct member *group_blocks(const struct sweep *sweep)
{
    const size_t count = (size_t)sweep->design.block_count;
    struct member *members = memory_zeroed(count, sizeof *members);
    struct buffer values = { 0 };

    for (int64_t block = 0; block < sweep->design.block_count; block++) {
        const int64_t run = design_run(&sweep->design, block, CONTROL);

        members[block] = (struct member){ .seed = sweep_seed(sweep, run), .block = block };
        buffer_clear(&values);
        sweep_add_values(sweep, run, &values);
        members[block].group = sweep_digest(&values);
    }
    qsort(members, count, sizeof *members, by_group_and_block);
    for (size_t first = 0, i = 0; first < count; first = i)
        for (const uint64_t digest = members[first].group; i < count && members[i].group == digest;)
            members[i++].group = (uint64_t)members[first].block;
    qsort(members, count, sizeof *members, by_group_and_seed);
    buffer_free(&values);
    return members;
}

static void add_block(const struct sweep *sweep, int64_t block, struct treatment_summary *summaries)
{
    struct outcome control, outcome;

    for (size_t treatment = CONTROL; treatment < sweep->treatments.count; treatment++) {
        struct treatment_summary *summary = &summaries[treatment];

        outcome_read(sweep, design_run(&sweep->design, block, treatment), &outcome);
        if (treatment == CONTROL)
            control = outcome;
        summary->endings[outcome.ending]++;
        for (size_t i = 0; i < sweep->stats.column_count; i++) {
            sample_add(&summary->values[i], outcome.values[i]);
            if (treatment != CONTROL)
                sample_add(&summary->differences[i], outcome.values[i] - control.values[i]);
        }
    }
}

static void add_reals(struct buffer *csv, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        csv_real(csv, values[i]);
        buffer_add_char(csv, ',');
    }
}

static void add_rows(const struct sweep *sweep, int64_t block, size_t treatment,
                     const struct treatment_summary *summary, struct buffer *csv)
{
    for (size_t i = 0; i < sweep->stats.column_count; i++) {
        const struct estimate value = sample_estimate(&summary->values[i]);
        const struct estimate change = sample_estimate(&summary->differences[i]);
        const double cells[] = { (double)summary->values[i].count,
                                 value.mean,
                                 value.sd,
                                 value.mean - value.margin,
                                 value.mean + value.margin,
                                 change.mean,
                                 change.mean - change.margin,
                                 change.mean + change.margin };

        if (sweep->stats.columns[i].type == FIELD_TEXT)
            continue;
        csv_text(csv, sweep->treatments.list[treatment].name);
        buffer_add_char(csv, ',');
        sweep_add_values(sweep, design_run(&sweep->design, block, treatment), csv);
        csv_text(csv, sweep->stats.columns[i].name);
        buffer_add_char(csv, ',');
        add_reals(csv, cells, COUNT_OF(cells));
        if (treatment != CONTROL)
            csv_whole(csv, summary->differences[i].count);
        buffer_printf(csv, ",%" PRId64 ",%" PRId64 ",%" PRId64 "\n",
                      summary->endings[ENDING_STOPPED], summary->endings[ENDING_EXTINCT],
                      summary->endings[ENDING_FAILED]);
    }
}

void summary_write(const struct sweep *sweep, FILE *to)
{
    const size_t treatments = sweep->treatments.count;
    struct treatment_summary *summaries = memory_zeroed(treatments, sizeof *summaries);
    struct member *members = group_blocks(sweep);
    const struct member *const end = members + sweep->design.block_count;
    struct buffer csv = { 0 };

    buffer_add_text(&csv, "treatment,");
    sweep_add_keys(sweep, &csv);
    buffer_add_text(&csv, "column,n,mean,sd,low,high,difference,difference_low,difference_high,"
                          "pairs,stopped,extinct,failed\n");
    for (const struct member *first = members, *each = first; first < end; first = each) {
        memset(summaries, 0, treatments * sizeof *summaries);
        /* The same values with the same seed give the same run, which is no new replicate. */
        for (; each < end && each->group == first->group; each++)
            if (each == first || each->seed != each[-1].seed)
                add_block(sweep, each->block, summaries);
        for (size_t treatment = CONTROL; treatment < treatments; treatment++)
            add_rows(sweep, first->block, treatment, &summaries[treatment], &csv);
        fputs(csv.data, to);
        buffer_clear(&csv);
    }
    buffer_free(&csv);
    free(members);
    free(summaries);
}
