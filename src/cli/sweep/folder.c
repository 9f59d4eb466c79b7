/* What a sweep's folder holds besides its parts: the record of the sweep, and the CSV files. */
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/sweep/part.h"
#include "io/encoding.h"
#include "io/file.h"
#include "io/scenario_file.h"

#define RECORD_FILE "sweep.txt"
#define SCENARIO_FILE "scenario.cfg"
#define COMMAND_FILE "command.txt"
#define SAVE_FILE "start.save"

static const char *path_of(const struct sweep *sweep, const char *name, const char *suffix,
                           struct buffer *path)
{
    buffer_clear(path);
    buffer_printf(path, "%s/%s%s", sweep->options->out, name, suffix);
    return path->data;
}

static uint64_t digest(uint64_t hash, const struct buffer *bytes)
{
    for (size_t i = 0; i < bytes->size; i++)
        hash = random_bits(hash, (unsigned char)bytes->data[i]);
    return hash;
}

static void describe_design(const struct design *design, struct buffer *text)
{
    for (size_t i = 0; i < design->key_count; i++) {
        const struct varied *varied = &design->keys[i];

        buffer_printf(text, "%s: %s, %zu values from %s to %s, %016" PRIx64 "\n",
                      varied->starts_factor ? "vary" : "with", varied->setting.key, varied->count,
                      varied->texts.data, varied->texts.data + varied->starts[varied->count - 1],
                      digest(0, &varied->texts));
    }
    buffer_add_text(text, "seeds:");
    for (size_t i = 0; i < design->range_count; i++)
        buffer_printf(text, " %" PRId64 "-%" PRId64, design->seeds[i].first, design->seeds[i].last);
    buffer_printf(text, "\nruns: %" PRId64 "\n", design->run_count);
}

/* All that decides the results, and nothing else: shards that are copied together agree on it. */
static void describe_sweep(const struct sweep *sweep, const struct buffer *scenario,
                           struct buffer *text)
{
    const struct run_plan *plan = &sweep->plan;
    const struct model *model = sweep->scenario->model;
    const int64_t every = plan->every > 0 ? plan->every : model->report_every;

    buffer_printf(text, "version: biotope %s, %s rules %" PRIu32 "\n", PACKAGE_VERSION, model->name,
                  model->rules_version);
    buffer_printf(text, "scenario: %016" PRIx64 "\n", digest(0, scenario));
    if (sweep->saved)
        buffer_printf(text, "start: tick %" PRId64 ", %016" PRIx64 "\n",
                      runner_world(sweep->saved)->now.tick, world_hash(runner_world(sweep->saved)));
    if (plan->forever)
        buffer_add_text(text, "end: none\n");
    else if (plan->until != RUN_DEFAULT_END)
        buffer_printf(text, "end: at tick %" PRId64 "\n", plan->until);
    else
        buffer_printf(text, "end: after %" PRId64 " ticks\n",
                      plan->ticks != RUN_DEFAULT_END ? plan->ticks : sweep->scenario->ticks);
    buffer_printf(text, "stop: %s\n", plan->stop_when ? plan->stop_when : "none");
    describe_design(&sweep->design, text);
    for (size_t i = 0; i < plan->stream_count; i++) {
        const struct stream_plan *stream = &sweep->streams[i];

        buffer_printf(text, "table: %s, every %" PRId64 ", where %s, sample %" PRId64 ", %s",
                      stream->table, stream->every > 0 ? stream->every : every,
                      stream->query.where ? stream->query.where : "any", stream->query.sample,
                      sweep->headers[i].data);
    }
}

static bool check_same(const struct sweep *sweep, const char *path, const struct buffer *record,
                       struct error *error)
{
    struct buffer old = { 0 };
    bool same = file_read(path, TEXT_FILE_LIMIT, &old, error);

    if (same && strcmp(buffer_text(&old), record->data) != 0) {
        const char *line = buffer_text(&old);

        for (size_t i = 0; i < old.size && old.data[i] == record->data[i]; i++)
            line = old.data[i] == '\n' ? old.data + i + 1 : line;
        same =
            error_input(error,
                        "%s holds a different sweep (%.*s); give the command in its " COMMAND_FILE
                        ", or another --out",
                        sweep->options->out, (int)strcspn(line, "\n"), line);
    }
    buffer_free(&old);
    return same;
}

static bool find_stranger(const struct sweep *sweep, struct buffer *path)
{
    static const char *const names[] = { SCENARIO_FILE, COMMAND_FILE, SAVE_FILE };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (access(path_of(sweep, names[i], "", path), F_OK) == 0)
            return true;
    for (size_t output = 0; output <= sweep->plan.stream_count; output++)
        if (access(path_of(sweep, sweep_output_name(sweep, output), ".csv", path), F_OK) == 0)
            return true;
    return false;
}

static bool make_folders(const struct sweep *sweep, struct error *error)
{
    struct buffer path = { 0 };
    bool done = true;

    path_of(sweep, PARTS_FOLDER, "/", &path);
    for (char *slash = path.data; done && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path.data, 0777) != 0 && errno != EEXIST && access(path.data, F_OK) != 0)
            done = error_input(error, "cannot make the folder %s: %s", path.data, strerror(errno));
        *slash = '/';
    }
    buffer_free(&path);
    return done;
}

static bool write_if_missing(const struct sweep *sweep, const char *name,
                             const struct buffer *bytes, struct error *error)
{
    struct buffer path = { 0 };
    const bool done = access(path_of(sweep, name, "", &path), F_OK) == 0 ||
                      file_replace(path.data, bytes->data, bytes->size, error);

    buffer_free(&path);
    return done;
}

static bool claim(const struct sweep *sweep, const struct buffer *record, struct error *error)
{
    struct buffer path = { 0 }, stranger = { 0 };
    /* In this order, since another shard may be writing the record and then the rest. */
    const bool in_use = find_stranger(sweep, &stranger);
    bool done;

    if (access(path_of(sweep, RECORD_FILE, "", &path), F_OK) == 0)
        done = check_same(sweep, path.data, record, error) && make_folders(sweep, error);
    else if (in_use)
        done = error_input(error, "%s is not from a sweep, and would be lost; give another --out",
                           stranger.data);
    else
        done = sweep_check_runs(sweep, error) && make_folders(sweep, error) &&
               write_if_missing(sweep, RECORD_FILE, record, error);
    buffer_free(&path);
    buffer_free(&stranger);
    return done;
}

static bool copy_save(struct sweep *sweep, struct error *error)
{
    struct buffer bytes = { 0 };
    const char *copy = path_of(sweep, SAVE_FILE, "", &sweep->save_copy);
    const bool done =
        access(copy, F_OK) == 0 || (file_read(sweep->plan.world, SIZE_MAX / 2, &bytes, error) &&
                                    file_replace(copy, bytes.data, bytes.size, error));

    sweep->plan.world = copy;
    buffer_free(&bytes);
    return done;
}

bool folder_open(struct sweep *sweep, struct error *error)
{
    struct buffer scenario = { 0 }, record = { 0 }, command = { 0 };

    scenario_write(sweep->scenario, &scenario);
    describe_sweep(sweep, &scenario, &record);
    shell_command(sweep->options, "", &command);
    sweep->fingerprint = digest(0, &record);
    const bool done = claim(sweep, &record, error) &&
                      write_if_missing(sweep, SCENARIO_FILE, &scenario, error) &&
                      write_if_missing(sweep, COMMAND_FILE, &command, error) &&
                      (!sweep->saved || copy_save(sweep, error));
    buffer_free(&scenario);
    buffer_free(&record);
    buffer_free(&command);
    return done;
}

struct merge {
    const struct sweep *sweep;
    size_t output;
    int64_t damaged; /* The run whose part could not be read, or -1. */
};

static void write_failed_run(const struct sweep *sweep, int64_t run, FILE *to)
{
    struct buffer row = { 0 };

    sweep_lead(sweep, run, &row);
    buffer_add_text(&row, "failed");
    for (const char *comma = strstr(sweep->headers[sweep->plan.stream_count].data, ",ending,") + 1;
         (comma = strchr(comma, ',')); comma++)
        buffer_add_char(&row, ',');
    fprintf(to, "%s\n", row.data);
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

static int is_draft(const struct dirent *entry)
{
    return entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
           strstr(entry->d_name, FILE_DRAFT_SUFFIX);
}

/* Removes what killed processes have left of runs that are whole by now. */
static void remove_drafts(const struct sweep *sweep)
{
    struct buffer path = { 0 };
    struct dirent **drafts;
    const int count =
        scandir(path_of(sweep, PARTS_FOLDER, "", &path), &drafts, is_draft, alphasort);

    for (int i = 0; i < count; i++) {
        if (part_state(sweep, strtoll(drafts[i]->d_name, NULL, 10) - 1) == PART_WHOLE)
            unlink(path_of(sweep, PARTS_FOLDER "/", drafts[i]->d_name, &path));
        free(drafts[i]);
    }
    if (count >= 0)
        free(drafts);
    buffer_free(&path);
}

bool folder_merge(const struct sweep *sweep, struct error *error)
{
    struct buffer path = { 0 };
    struct merge merge = { .sweep = sweep, .damaged = -1 };
    bool done = true;

    for (; done && merge.output <= sweep->plan.stream_count; merge.output++)
        done =
            file_replace_with(path_of(sweep, sweep_output_name(sweep, merge.output), ".csv", &path),
                              NULL, fill_output, &merge, error);
    if (merge.damaged >= 0) {
        buffer_clear(&path);
        part_path(sweep, merge.damaged, &path);
        error_report(error, EXIT_FAILED, "", "%s is damaged; remove it, and give the command again",
                     path.data);
    }
    remove_drafts(sweep);
    buffer_free(&path);
    return done;
}
