/* From the parts of a sweep to its CSV files. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/sweep/outcome.h"
#include "cli/sweep/part.h"
#include "io/file.h"

struct merge {
    const struct sweep *sweep;
    size_t output;
    int64_t damaged; /* The run whose part could not be read, or -1. */
};

static void write_failed_run(const struct sweep *sweep, int64_t run, FILE *to)
{
    struct buffer row = { 0 };

    sweep_lead(sweep, run, &row);
    outcome_write(sweep, ENDING_FAILED, NULL, &row);
    fputs(row.data, to);
    buffer_free(&row);
}

static bool fill_output(int descriptor, void *context)
{
    struct merge *merge = context;
    const struct sweep *sweep = merge->sweep;
    FILE *to = fdopen(dup(descriptor), "w");
    bool done = to && fputs(sweep->headers[merge->output].data, to) >= 0;

    for (int64_t run = 0; done && run < sweep->design.run_count; run++) {
        if (part_state(sweep, run) == PART_WHOLE)
            done = part_copy(sweep, run, merge->output, to);
        else if (merge->output == sweep->plan.stream_count)
            write_failed_run(sweep, run, to);
        merge->damaged = done || ferror(to) ? -1 : run;
    }
    done = done && !ferror(to);
    return to && fclose(to) == 0 && done;
}

static bool fill_summary(int descriptor, void *context)
{
    const struct merge *merge = context;
    FILE *to = fdopen(dup(descriptor), "w");

    if (!to)
        return false;
    summary_write(merge->sweep, to);
    const bool done = !ferror(to);
    return fclose(to) == 0 && done;
}

static int is_temporary(const struct dirent *entry)
{
    return entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
           strstr(entry->d_name, FILE_TEMPORARY_SUFFIX);
}

/* Removes the temporary files that killed processes left, for runs that have since finished. */
static void remove_temporaries(const struct sweep *sweep)
{
    struct buffer path = { 0 };
    struct dirent **temporaries;
    const int count =
        scandir(folder_path(sweep, PARTS_FOLDER, "", &path), &temporaries, is_temporary, alphasort);

    for (int i = 0; i < count; i++) {
        if (part_state(sweep, strtoll(temporaries[i]->d_name, NULL, 10) - 1) == PART_WHOLE)
            unlink(folder_path(sweep, PARTS_FOLDER "/", temporaries[i]->d_name, &path));
        free(temporaries[i]);
    }
    if (count >= 0)
        free(temporaries);
    buffer_free(&path);
}

bool merge_parts(const struct sweep *sweep, struct error *error)
{
    struct buffer path = { 0 };
    struct merge merge = { .sweep = sweep, .damaged = -1 };
    bool done = true;

    for (; done && merge.output <= sweep->plan.stream_count; merge.output++)
        done = file_replace_with(
            folder_path(sweep, sweep_output_name(sweep, merge.output), ".csv", &path), NULL,
            fill_output, &merge, error);
    done = done && file_replace_with(folder_path(sweep, SUMMARY_FILE, "", &path), NULL,
                                     fill_summary, &merge, error);
    if (merge.damaged >= 0) {
        buffer_clear(&path);
        part_path(sweep, merge.damaged, &path);
        error_report(error, EXIT_FAILED, "", "%s is damaged; remove it, and give the command again",
                     path.data);
    }
    remove_temporaries(sweep);
    buffer_free(&path);
    return done;
}
