/* The record of a sweep in its folder, which keeps a different sweep from writing there. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/sweep/part.h"
#include "io/config/encoding.h"
#include "io/config/scenario_file.h"
#include "io/file.h"

#define RECORD_FILE "sweep.txt"
#define SCENARIO_FILE "scenario.cfg"
#define COMMAND_FILE "command.txt"
#define SAVE_FILE "start.save"

const char *folder_path(const struct sweep *sweep, const char *name, const char *suffix,
                        struct buffer *path)
{
    buffer_clear(path);
    buffer_printf(path, "%s/%s%s", sweep->options->out, name, suffix);
    return path->data;
}

static void describe_design(const struct design *design, struct buffer *text)
{
    for (size_t i = 0; i < design->key_count; i++) {
        const struct varied *varied = &design->keys[i];

        buffer_printf(text, "%s: %s, %zu values from %s to %s, %016" PRIx64 "\n",
                      varied->factor == i ? "vary" : "with", varied->setting.key, varied->count,
                      varied->texts.data, varied->texts.data + varied->starts[varied->count - 1],
                      sweep_digest(&varied->texts));
    }
    buffer_add_text(text, "seeds:");
    for (size_t i = 0; i < design->range_count; i++)
        buffer_printf(text, " %" PRId64 "-%" PRId64, design->seeds[i].first, design->seeds[i].last);
    buffer_printf(text, "\nruns: %" PRId64 "\n", design->run_count);
}

static void describe_treatments(const struct treatments *treatments, struct buffer *text)
{
    for (size_t i = CONTROL + 1; i < treatments->count; i++) {
        const struct scenario *additions = treatments->list[i].additions;
        struct buffer whole = { 0 };

        scenario_write(additions, &whole);
        buffer_printf(text, "treatment: %s, from %" PRId64 " %s, %016" PRIx64 "\n",
                      treatments->list[i].name, additions->interventions[0].tick,
                      additions->interventions[0].action, sweep_digest(&whole));
        buffer_free(&whole);
    }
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
    buffer_printf(text, "scenario: %016" PRIx64 "\n", sweep_digest(scenario));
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
    describe_treatments(&sweep->treatments, text);
    describe_design(&sweep->design, text);
    for (size_t i = 0; i < plan->stream_count; i++) {
        const struct stream_plan *stream = &sweep->streams[i];

        buffer_printf(text, "table: %s, every %" PRId64 ", where %s, sample %" PRId64 ", %s",
                      stream->table, stream->every > 0 ? stream->every : every,
                      stream->query.where ? stream->query.where : "any", stream->query.sample,
                      sweep->headers[i].data);
        if (stream->query.between)
            buffer_printf(text, "between: %s\n", stream->query.between);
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
        same = error_input(error, "%s holds a different sweep (%.*s); give %s, or another --out",
                           sweep->options->out, (int)strcspn(line, "\n"), line,
                           "the command in its " COMMAND_FILE " to the release that began it");
    }
    buffer_free(&old);
    return same;
}

static bool find_foreign_file(const struct sweep *sweep, struct buffer *path)
{
    static const char *const names[] = { SCENARIO_FILE, COMMAND_FILE, SAVE_FILE, SUMMARY_FILE };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (access(folder_path(sweep, names[i], "", path), F_OK) == 0)
            return true;
    for (size_t output = 0; output <= sweep->plan.stream_count; output++)
        if (access(folder_path(sweep, sweep_output_name(sweep, output), ".csv", path), F_OK) == 0)
            return true;
    return false;
}

/* A folder from before sweeps had summaries may hold the user's own file of that name. */
static bool has_foreign_summary(const struct sweep *sweep, struct buffer *path)
{
    static const char header[] = "treatment,";
    struct buffer start = { 0 };
    const bool foreign =
        file_read_start(folder_path(sweep, SUMMARY_FILE, "", path), strlen(header), &start) &&
        start.size > 0 && strcmp(start.data, header) != 0;

    buffer_free(&start);
    return foreign;
}

static bool make_folders(const struct sweep *sweep, struct error *error)
{
    struct buffer path = { 0 };
    bool done = true;

    folder_path(sweep, PARTS_FOLDER, "/", &path);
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
    const bool done = access(folder_path(sweep, name, "", &path), F_OK) == 0 ||
                      file_replace(path.data, bytes->data, bytes->size, error);

    buffer_free(&path);
    return done;
}

static bool claim(const struct sweep *sweep, const struct buffer *record, struct error *error)
{
    struct buffer path = { 0 }, foreign = { 0 };
    /* In this order, since another shard may be writing the record and then the rest. */
    const bool in_use = find_foreign_file(sweep, &foreign);
    bool done;

    if (in_use && has_foreign_summary(sweep, &path))
        done = error_input(
            error, "%s is not from a sweep, and would be lost; move it, or give another --out",
            path.data);
    else if (access(folder_path(sweep, RECORD_FILE, "", &path), F_OK) == 0)
        done = check_same(sweep, path.data, record, error) && make_folders(sweep, error);
    else if (in_use)
        done = error_input(error, "%s is not from a sweep, and would be lost; give another --out",
                           foreign.data);
    else
        done = sweep_check_runs(sweep, error) && make_folders(sweep, error) &&
               write_if_missing(sweep, RECORD_FILE, record, error);
    buffer_free(&path);
    buffer_free(&foreign);
    return done;
}

static bool copy_save(struct sweep *sweep, struct error *error)
{
    struct buffer bytes = { 0 };
    const char *copy = folder_path(sweep, SAVE_FILE, "", &sweep->save_copy);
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

    /* A lesson decides no result, so it is left out of what shards must agree on. */
    sweep->scenario->lesson.about[0] = '\0';
    lesson_clear_screen(&sweep->scenario->lesson);
    scenario_write(sweep->scenario, &scenario);
    describe_sweep(sweep, &scenario, &record);
    shell_command(sweep->options, "", &command);
    sweep->fingerprint = sweep_digest(&record);
    const bool done = claim(sweep, &record, error) &&
                      write_if_missing(sweep, SCENARIO_FILE, &scenario, error) &&
                      write_if_missing(sweep, COMMAND_FILE, &command, error) &&
                      (!sweep->saved || copy_save(sweep, error));
    buffer_free(&scenario);
    buffer_free(&record);
    buffer_free(&command);
    return done;
}
