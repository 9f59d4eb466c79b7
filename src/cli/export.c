#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/drive.h"
#include "cli/report.h"
#include "io/file.h"
#include "io/save/lock.h"
#include "io/save/save_file.h"
#include "runner/rewind/replay.h"
#include "runner/signals.h"

/* The file that a picture or a film goes to, or NULL. */
static const char *picture_path(const struct options *options)
{
    const char *path = options->gif ? options->gif : options->png;

    return path && strcmp(path, "-") == 0 ? "/dev/stdout" : path;
}

static bool holds_something_else(const char *path, const char *signature)
{
    struct buffer start = { 0 };
    const bool is_picture = file_read_start(path, strlen(signature), &start) &&
                            (start.size == 0 || strcmp(start.data, signature) == 0);

    buffer_free(&start);
    return file_is_regular(path) && !is_picture;
}

static bool check_picture_options(const struct options *options, struct error *error)
{
    if (options->gif && options->png)
        return error_input(error, "give --png for a picture or --gif for a film, but not both");
    return options->gif || options->plan.every == 0 ||
           error_input(error, "in an export, --every is for the frames of export map --gif");
}

static bool check_picture_path(const struct options *options, struct error *error)
{
    const char *path = picture_path(options), *noun = options->gif ? "film" : "picture";
    const int stream = path ? file_stream_descriptor(path) : -1;
    struct buffer folder = { 0 };
    struct stat status;

    if (!path || stream >= 0)
        return stream < 0 || !isatty(stream) ||
               error_input(error, "a %s is not for the terminal; write --%s FILE", noun,
                           options->gif ? "gif" : "png");
    if (save_peek(path, NULL) == SAVE_PRESENT || lock_reserves(path) ||
        file_is_same(path, options->plan.world))
        return error_input(error, "%s: a %s would overwrite a world; name another file", path,
                           noun);
    if (file_is_locked(path))
        return error_input(error, "%s: a table is being written to it; name another file", path);
    if (!options->plan.force &&
        holds_something_else(path, options->gif ? "GIF8" : "\x89PNG\r\n\x1a\n"))
        return error_input(error,
                           "%s: it is not a %s; name another file, or give --force to replace it",
                           path, options->gif ? "GIF" : "picture");
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return error_input(error, "cannot write %s: it is a folder; name a file", path);
    file_beside(path, ".", &folder);
    const bool writable =
        access(path, W_OK) == 0 || (errno == ENOENT && access(buffer_text(&folder), W_OK) == 0);
    if (!writable)
        error_report(error, EXIT_BAD_INPUT, "", "cannot write %s: %s", path, strerror(errno));
    buffer_free(&folder);
    return writable;
}

static void complete_request(struct options *options)
{
    struct run_plan *plan = &options->plan;
    struct map_request *map = &options->export.map;
    struct winsize window;

    if (plan->ticks == RUN_DEFAULT_END && plan->until == RUN_DEFAULT_END && !plan->forever)
        plan->ticks = plan->stop_when || options->gif ? RUN_DEFAULT_END : 0;
    plan->disposable = true;
    /* These would act at the save's own tick or later, and so never be reached. */
    plan->looks_back = !plan->has_seed && plan->set_count == 0 && plan->at_count == 0;
    plan->exports_schedule = text_same_name(options->export.what, "config");
    options->export.query = options->streams[0].query;
    map->picture = picture_path(options) != NULL;
    map->ascii = options->ui.ascii;
    if (text_same_name(options->export.what, "map") && !map->picture && map->width == 0 &&
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0)
        map->width = window.ws_col;
}

static void add_option(struct buffer *words, const char *name, const char *argument)
{
    buffer_printf(words, " --%s ", name);
    buffer_add_shell_word(words, argument);
}

/* All that another command needs to make the same world. */
static void describe_source(const struct drive *drive, struct buffer *words)
{
    const struct run_plan *plan = &drive->options->plan;

    buffer_add_shell_word(words, plan->world ? plan->world : DEFAULT_SCENARIO);
    if (plan->has_seed || runner_drew_seed(drive->runner))
        buffer_printf(words, " --seed %" PRIu64,
                      plan->has_seed ? plan->seed : runner_world(drive->runner)->now.seed);
    for (size_t i = 0; i < plan->set_count; i++)
        add_option(words, "set", plan->sets[i]);
    for (size_t i = 0; i < plan->at_count; i++)
        add_option(words, "at", plan->ats[i]);
    if (plan->ticks > 0)
        buffer_printf(words, " --ticks %" PRId64, plan->ticks);
    if (plan->until != RUN_DEFAULT_END)
        buffer_printf(words, " --until %" PRId64, plan->until);
    if (plan->forever)
        buffer_add_text(words, " --forever");
    if (plan->stop_when)
        add_option(words, "stop-when", plan->stop_when);
}

static bool show_seek(void *context, int64_t tick, int64_t from, int64_t to)
{
    struct progress *progress = context;

    if (progress->first != from || progress->last != to)
        *progress = progress_start(progress->unit, from, to, !progress->enabled);
    progress_show(progress, tick);
    return !signals_stop_request();
}

/* Goes to an --until that lies before the tick of the save. */
static bool go_back(struct drive *drive, struct error *error)
{
    const int64_t until = drive->options->plan.until;
    struct progress progress = progress_start("tick", 0, 0, drive->options->quiet);

    if (until == RUN_DEFAULT_END || until >= runner_world(drive->runner)->now.tick)
        return true;
    const bool done = runner_seek(drive->runner, until, show_seek, &progress, error);

    progress_erase(&progress);
    return done;
}

/* The life up to the world's present tick, or NULL. A signal cuts it short. */
static struct life *recall_life(const struct drive *drive, struct error *error)
{
    const struct world *world = runner_world(drive->runner);
    const uint64_t id = (uint64_t)drive->options->export.id;
    enum replay_state state = REPLAY_GOING;

    if (id > world->now.last_id)
        return life_create(world->model, id);
    struct replay *replay = replay_begin(drive->runner, id, world->now.tick, error);
    if (!replay)
        return NULL;
    struct progress progress = progress_start("tick", replay_world(replay)->now.tick,
                                              world->now.tick, drive->options->quiet);

    if (replay_life(replay)->known_from > 0) {
        state = REPLAY_FAILED;
        (void)error_input(error,
                          "the life of %" PRIu64 " cannot be replayed: it began by tick %" PRId64
                          ", and the model's rules have changed since",
                          id, replay_life(replay)->known_from);
    }
    while (state == REPLAY_GOING && !signals_stop_request()) {
        state = replay_advance(replay, 1, error);
        progress_show(&progress, replay_world(replay)->now.tick);
    }
    progress_erase(&progress);
    if (state != REPLAY_FAILED)
        return replay_take_life(replay);
    replay_free(replay);
    return NULL;
}

/* The past of a life is replayed, and the rest is observed as the world runs on. */
static bool prepare(struct drive *drive, struct buffer *source, struct life **life,
                    struct error *error)
{
    struct options *options = drive->options;

    if (!check_picture_options(options, error) || !check_picture_path(options, error) ||
        !drive_open(drive, error))
        return false;
    describe_source(drive, source);
    options->export.source = buffer_text(source);
    drive->exporter = exporter_open(runner_world(drive->runner), &options->export, error);
    if (!drive->exporter || !go_back(drive, error))
        return false;
    if (options->gif) {
        drive->film = film_begin(runner_world(drive->runner), &options->export.map,
                                 options->plan.every, runner_last_tick(drive->runner), error);
        return drive->film != NULL;
    }
    if (!export_is_life(options->export.what))
        return true;
    *life = recall_life(drive, error);
    if (*life)
        runner_observe(drive->runner, &(*life)->observer);
    return *life != NULL;
}

static bool check_life(const struct life *life, const struct world *world, struct error *error)
{
    if (life->left_out > 0)
        report_note("so long a life is cut short: %zu of its later moves, wounds, escapes and "
                    "matings are left out",
                    life->left_out);
    return life->found || replay_refuse_absent(life->id, world, error);
}

static bool finish_film(struct drive *drive, struct error *error)
{
    struct buffer remark = { 0 };
    const bool done = film_finish(drive->film, runner_world(drive->runner),
                                  picture_path(drive->options), &remark, error);

    if (remark.size > 0)
        report_note("%s", buffer_text(&remark));
    buffer_free(&remark);
    return done;
}

static bool finish(struct drive *drive, const struct life *life, struct error *error)
{
    struct buffer *bytes = &drive->output;

    if (drive->film)
        return finish_film(drive, error);
    if (life && !check_life(life, runner_world(drive->runner), error))
        return false;
    if (!exporter_finish(drive->exporter, runner_world(drive->runner), bytes, error))
        return false;
    if (exporter_remark(drive->exporter))
        report_note("%s", exporter_remark(drive->exporter));
    if (!drive->options->png || strcmp(drive->options->png, "-") == 0)
        return true;
    const bool done = file_replace(drive->options->png, bytes->data, bytes->size, error);
    buffer_clear(bytes);
    return done;
}

int command_export(struct options *options)
{
    struct drive drive = { .options = options };
    enum run_state state = RUN_FAILED;
    struct life *life = NULL;
    struct buffer source = { 0 };
    struct error error;

    complete_request(options);
    signals_install();
    if (prepare(&drive, &source, &life, &error))
        state = signals_stop_request() ? RUN_GOING : drive_to_end(&drive, &error);
    if ((state == RUN_DONE || state == RUN_STOPPED || state == RUN_EXTINCT) &&
        !finish(&drive, life, &error))
        state = RUN_FAILED;
    const int status = drive_close(&drive, state, &error);

    life_free(life);
    buffer_free(&source);
    return status;
}
