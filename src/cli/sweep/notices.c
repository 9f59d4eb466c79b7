/* Tells what did not happen in a sweep's runs, once for each distinct notice. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/report.h"
#include "cli/sweep/part.h"

enum { MAX_DISTINCT = 20 };

struct notice_counts {
    struct notice {
        char *text;
        int64_t first_run, last_run, runs;
        bool varies;
    } notices[MAX_DISTINCT];
    size_t count;
    int64_t runs, others;
};

/* Whether two notices differ only in numbers outside quotes, such as the tick of a run's end. */
static bool is_same_notice(const char *a, const char *b)
{
    for (bool quoted = false; *a && *a == *b;) {
        const bool skips_number = *a == ' ' && !quoted;

        quoted ^= *a == '"' || *a == '\'';
        a += 1 + (skips_number ? strspn(a + 1, "0123456789") : 0);
        b += 1 + (skips_number ? strspn(b + 1, "0123456789") : 0);
    }
    return *a == *b;
}

static void count_notice(struct notice_counts *counts, int64_t run, const char *text)
{
    size_t i = 0;

    while (i < counts->count && !is_same_notice(counts->notices[i].text, text))
        i++;
    if (i == MAX_DISTINCT) {
        counts->others++;
        return;
    }
    if (i == counts->count)
        counts->notices[counts->count++] =
            (struct notice){ memory_copy_text(text), run, -1, 0, false };
    counts->notices[i].runs += counts->notices[i].last_run != run;
    counts->notices[i].varies |= strcmp(counts->notices[i].text, text) != 0;
    counts->notices[i].last_run = run;
}

void notices_report(const struct sweep *sweep)
{
    struct notice_counts counts = { 0 };
    struct buffer text = { 0 };

    for (int64_t run = -1; (run = sweep_next_run(sweep, run)) < sweep->design.run_count;) {
        if (!part_read(sweep, run, OUTPUT_NOTICES, &text))
            continue;
        counts.runs++;
        for (char *rest = text.data; rest && *rest;)
            count_notice(&counts, run, strsep(&rest, "\n"));
    }
    for (size_t i = 0; i < counts.count; i++) {
        const struct notice *notice = &counts.notices[i];

        buffer_clear(&text);
        if (notice->runs == counts.runs && counts.runs > 1 && !notice->varies) {
            buffer_printf(&text, "all %" PRId64 " runs", counts.runs);
        } else {
            if (notice->runs > 1)
                buffer_printf(&text, "%" PRId64 " of %" PRId64 " runs, such as ", notice->runs,
                              counts.runs);
            sweep_describe_run(sweep, notice->first_run, &text);
        }
        report_note("in %s: %s", text.data, notice->text);
        free(notice->text);
    }
    if (counts.others > 0)
        report_note("%" PRId64 " more notices are not shown; --shard I/%" PRId64
                    " shows those of one seed and combination",
                    counts.others, sweep->design.block_count);
    buffer_free(&text);
}
