#include <errno.h>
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
#include "runner/signals.h"

static bool to_file(const struct options *options)
{
    return options->png && strcmp(options->png, "-") != 0;
}

static bool holds_something_else(const char *path)
{
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    struct buffer start = { 0 };
    const bool is_picture = file_read_start(path, strlen(signature), &start) &&
                            (start.size == 0 || strcmp(start.data, signature) == 0);

    buffer_free(&start);
    return file_is_regular(path) && !is_picture;
}

static bool check_picture_path(const struct options *options, struct error *error)
{
    const int stream = !options->png      ? -1
                       : to_file(options) ? file_stream_descriptor(options->png)
                                          : STDOUT_FILENO;
    struct buffer folder = { 0 };
    struct stat status;

    if (!options->png || stream >= 0)
        return stream < 0 || !isatty(stream) ||
               error_input(error, "a picture is not for the terminal; write --png FILE");
    if (save_peek(options->png, NULL) == SAVE_PRESENT || lock_is_held(options->png, NULL) ||
        file_is_same(options->png, options->plan.world))
        return error_input(error, "%s: a picture would overwrite a world; name another file",
                           options->png);
    if (file_is_locked(options->png))
        return error_input(error, "%s: a table is being written to it; name another file",
                           options->png);
    if (!options->plan.force && holds_something_else(options->png))
        return error_input(error,
                           "%s: it is not a picture; name another file, or give --force to "
                           "replace it",
                           options->png);
    if (stat(options->png, &status) == 0 && S_ISDIR(status.st_mode))
        return error_input(error, "cannot write %s: it is a folder; name a file", options->png);
    file_beside(options->png, ".", &folder);
    const bool writable = access(options->png, W_OK) == 0 ||
                          (errno == ENOENT && access(buffer_text(&folder), W_OK) == 0);
    if (!writable)
        error_report(error, EXIT_BAD_INPUT, "", "cannot write %s: %s", options->png,
                     strerror(errno));
    buffer_free(&folder);
    return writable;
}

static void complete_request(struct options *options)
{
    struct run_plan *plan = &options->plan;
    struct map_request *map = &options->export.map;
    struct winsize window;

    if (plan->ticks == RUN_DEFAULT_END && plan->until == RUN_DEFAULT_END && !plan->forever)
        plan->ticks = plan->stop_when ? RUN_DEFAULT_END : 0;
    plan->disposable = true;
    plan->exports_schedule = text_same_name(options->export.what, "config");
    options->export.source = plan->world;
    options->export.query = options->streams[0].query;
    map->png = options->png != NULL;
    map->ascii = options->ui.ascii;
    if (text_same_name(options->export.what, "map") && !map->png && map->width == 0 &&
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0)
        map->width = window.ws_col;
}

static bool finish(struct drive *drive, struct error *error)
{
    struct buffer *bytes = &drive->output;

    if (!exporter_finish(drive->exporter, runner_world(drive->runner), bytes, error))
        return false;
    if (exporter_remark(drive->exporter))
        report_note("%s", exporter_remark(drive->exporter));
    if (!to_file(drive->options))
        return true;
    const bool done = file_replace(drive->options->png, bytes->data, bytes->size, error);
    buffer_clear(bytes);
    return done;
}

int command_export(struct options *options)
{
    struct drive drive = { .options = options };
    struct error error;

    complete_request(options);
    signals_install();
    if (check_picture_path(options, &error) && drive_open(&drive, &error))
        drive.exporter = exporter_open(runner_world(drive.runner), &options->export, &error);
    enum run_state state = drive.exporter ? drive_to_end(&drive, &error) : RUN_FAILED;
    if ((state == RUN_DONE || state == RUN_STOPPED || state == RUN_EXTINCT) &&
        !finish(&drive, &error))
        state = RUN_FAILED;
    return drive_close(&drive, state, &error);
}
