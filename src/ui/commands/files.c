/* The commands that write files: export, save, quit and detach. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "io/export/export.h"
#include "ui/commands/handlers.h"
#include "ui/commands/script.h"
#include "ui/session/output_file.h"

bool run_export(struct session *session, const struct command_line *line, struct error *error)
{
    const struct world *world = session_world(session);
    const char *path = line->words[1], *ending = strrchr(path, '.');
    const bool map = text_same_name(line->words[0], "map");
    struct buffer name = { 0 };
    char layer[2 * NAME_SIZE];

    layers_name(world, session->selection.layer, &name);
    text_copy(layer, sizeof layer, buffer_text(&name));
    buffer_free(&name);

    const struct export_request request = {
        .what = line->words[0],
        .id = text_same_name(line->words[0], "genome") && selection_ensure(&session->selection)
                  ? (int64_t)session->selection.organism.id
                  : 0,
        .map.layer = map ? layer : NULL,
        .map.picture = map && ending && text_same_name(ending, ".png"),
        .map.ascii = map && session->progress.canvas->ascii,
    };
    struct exporter *exporter = exporter_open(world, &request, error);
    struct buffer bytes = { 0 };

    if (!exporter)
        return false;
    exporter_follow(exporter, world, &bytes);

    const bool done = exporter_finish(exporter, world, &bytes, error) &&
                      output_file_write(session, path, &bytes, line->forced, error);

    if (done && exporter_remark(exporter))
        messages_say(&session->messages, "Wrote %s%s %s", path, map ? ":" : ", but",
                     exporter_remark(exporter));
    else if (done)
        messages_say(&session->messages, "Wrote %s (%zu bytes)", path, bytes.size);
    exporter_free(exporter);
    buffer_free(&bytes);
    return done;
}

bool run_save(struct session *session, const struct command_line *line, struct error *error)
{
    const char *path = line->count ? line->words[0] : NULL;

    if (output_file_is_scenario(session, path))
        return error_input(error, "%s is the scenario that you opened; name another file", path);
    script_keep_view(session);
    if (!runner_save(session->runner, path, line->forced, error))
        return false;
    messages_say(&session->messages, "Saved tick %" PRId64 " to %s",
                 session_world(session)->now.tick, path ? path : runner_save_path(session->runner));
    return true;
}

bool commands_keep_world(struct session *session, const char *command, const char *arguments)
{
    struct error error;

    script_keep_view(session);
    if (runner_keep(session->runner, &error))
        return true;
    messages_confirm(&session->messages, command, arguments,
                     "Not saved: %.600s. :save FILE saves it elsewhere, and :%s! leaves it "
                     "unsaved. Leave it now? (y/n)",
                     error.text, command);
    return false;
}

bool run_quit(struct session *session, const struct command_line *line, struct error *error)
{
    (void)error;
    session->quitting = line->forced || commands_keep_world(session, "quit", "");
    return true;
}

bool run_detach(struct session *session, const struct command_line *line, struct error *error)
{
    int64_t last_tick = RUN_DEFAULT_END;

    if (line->count > 0 && !text_to_whole(line->words[0], &last_tick, error))
        return false;
    if (line->count > 0 && (last_tick < 0 || last_tick > MAX_TICK))
        return error_input(error, "there is no tick %s", line->words[0]);
    if (line->count > 0 && line->words[0][0] == '+')
        last_tick += runner_furthest_tick(session->runner);
    script_keep_view(session);
    if (!runner_prepare_to_detach(session->runner, &last_tick, error))
        return false;
    session->detach_until = last_tick;
    session->quitting = true;
    return true;
}

void commands_save(struct session *session, int unused)
{
    struct error error;

    (void)unused;
    if (!run_save(session, &(struct command_line){ 0 }, &error))
        messages_warn(&session->messages, "%s", error.text);
}

void commands_quit(struct session *session, int unused)
{
    (void)unused;
    session->quitting = commands_keep_world(session, "quit", "");
}
