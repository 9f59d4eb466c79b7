#include "ui/commands.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "io/export/export.h"
#include "io/file.h"
#include "ui/choice.h"
#include "ui/draft.h"
#include "ui/pace.h"
#include "ui/panes/map.h"
#include "ui/panes/plot.h"
#include "ui/panes/species.h"
#include "ui/views.h"
#include "ui/worlds.h"

static bool run_goto(struct inspector *ui, const struct command_line *line, struct error *error)
{
    const char *text = line->words[0];
    const int64_t now = inspector_world(ui)->now.tick;
    int64_t tick;

    if (!text_to_whole(text, &tick, error))
        return false;
    if (tick > MAX_TICK || tick < -MAX_TICK)
        return error_input(error, "there is no tick %s; the last is %" PRId64, text, MAX_TICK);
    if (text[0] == '+' || text[0] == '-')
        tick += now;
    pace_go_to(ui, tick < 0 ? 0 : (tick > MAX_TICK ? MAX_TICK : tick));
    return true;
}

static bool run_speed(struct inspector *ui, const struct command_line *line, struct error *error)
{
    double speed = INFINITY;

    if (!text_same_name(line->words[0], "max") && !text_to_real(line->words[0], &speed, error))
        return false;
    if (speed < 0.001)
        return error_input(error, "a speed is at least 0.001 ticks a second, or max");
    pace_set_speed(ui, speed);
    return true;
}

static bool run_pause_on(struct inspector *ui, const struct command_line *line, struct error *error)
{
    bool wanted[PAUSE_REASONS] = { false };
    struct buffer names = { 0 };

    for (size_t i = 0; i < line->count; i++) {
        size_t reason = 0;

        while (reason < PAUSE_REASONS &&
               !text_same_name(line->words[i], pause_reason_names[reason]))
            reason++;
        if (reason < PAUSE_REASONS)
            wanted[reason] = true;
        else if (!text_same_name(line->words[i], "none"))
            return error_input(error,
                               "cannot pause on '%s'; say speciation, extinction, death or none",
                               line->words[i]);
    }
    memcpy(ui->pace.pause_on, wanted, sizeof wanted);
    for (size_t reason = 0; reason < PAUSE_REASONS; reason++)
        if (wanted[reason])
            buffer_printf(&names, "%s%s", names.size ? " or " : "", pause_reason_names[reason]);
    inspector_say(ui, "The run will pause on %s%s", names.size ? names.data : "no event",
                  wanted[PAUSE_DEATH] ? " of the chosen creature" : "");
    buffer_free(&names);
    return true;
}

bool commands_write_file(const char *path, const struct buffer *bytes, bool forced,
                         struct error *error)
{
    struct stat status;

    if (!forced && lstat(path, &status) == 0)
        return error_input(error, "%s exists; put ! after the command's name to replace it", path);
    return file_replace(path, buffer_text(bytes), bytes->size, error);
}

static bool run_export(struct inspector *ui, const struct command_line *line, struct error *error)
{
    const struct world *world = inspector_world(ui);
    const char *path = line->words[1], *ending = strrchr(path, '.');
    const bool map = text_same_name(line->words[0], "map");
    const bool ground = ui->map.layer.kind == LAYER_GROUND;
    const struct export_request request = {
        .what = line->words[0],
        .id = text_same_name(line->words[0], "genome") && choice_ensure(ui) ? (int64_t)ui->chosen.id
                                                                            : 0,
        .map.layer = map && ground ? world->model->layers[ui->map.layer.index].name : NULL,
        .map.png = map && ending && text_same_name(ending, ".png"),
        .map.ascii = map && ui->canvas.ascii,
    };
    struct exporter *exporter = exporter_open(world->model, &request, error);
    struct buffer bytes = { 0 };

    if (!exporter)
        return false;
    exporter_follow(exporter, world, &bytes);

    const bool done = exporter_finish(exporter, world, &bytes, error) &&
                      commands_write_file(path, &bytes, line->forced, error);

    exporter_free(exporter);
    if (done)
        inspector_say(ui, "Wrote %s (%zu bytes)", path, bytes.size);
    buffer_free(&bytes);
    return done;
}

static bool run_save(struct inspector *ui, const struct command_line *line, struct error *error)
{
    const char *path = line->count ? line->words[0] : NULL;

    if (!runner_save(ui->runner, path, false, error))
        return false;
    inspector_say(ui, "Saved tick %" PRId64 " to %s", inspector_world(ui)->now.tick,
                  path ? path : runner_save_path(ui->runner));
    return true;
}

static bool run_layer(struct inspector *ui, const struct command_line *line, struct error *error)
{
    struct layer_choice choice;

    if (!layers_find(inspector_world(ui), line->words[0], &choice, error))
        return false;
    map_show_layer(ui, choice);
    return true;
}

static bool run_plot(struct inspector *ui, const struct command_line *line, struct error *error)
{
    return plot_choose(ui, line->words, line->count, error);
}

bool commands_find(struct inspector *ui, const char *text, struct error *error)
{
    const char *digits = text + (text[0] == '#');
    struct error not_a_number;
    int64_t id;

    if (text_to_whole(digits, &id, &not_a_number) && id > 0) {
        choice_by_id(ui, (uint64_t)id);
        return true;
    }
    return species_find(ui, text) ||
           error_input(error, "no species is called '%s'; give part of a name, or #ID", text);
}

static bool run_find(struct inspector *ui, const struct command_line *line, struct error *error)
{
    return commands_find(ui, line->rest, error);
}

static bool run_help(struct inspector *ui, const struct command_line *line, struct error *error)
{
    (void)error;
    if (ui->view != VIEW_HELP)
        views_show(ui, VIEW_HELP);
    text_copy(ui->lists[PANE_HELP].filter, NAME_SIZE, line->rest);
    return true;
}

static bool run_quit(struct inspector *ui, const struct command_line *line, struct error *error)
{
    if (!line->forced && !runner_keep(ui->runner, error)) {
        const struct error cause = *error;

        return error_failure(error, "%.600s. Try :save FILE; :quit! leaves all the same",
                             cause.text);
    }
    ui->leaving = true;
    return true;
}

/* clang-format off */
static const struct command commands[] = {
    { "goto", "TICK", "Go to a tick, past or future; +N and -N count from now", run_goto, 1, 1, WORDS_NONE, WORDS_NONE },
    { "speed", "N|max", "Set the ticks a second", run_speed, 1, 1, WORDS_NONE, WORDS_NONE },
    { "pause-on", "speciation|extinction|death|none...", "Pause at these events; death is the chosen one's",
      run_pause_on, 1, PAUSE_REASONS, WORDS_PAUSE_REASONS, WORDS_PAUSE_REASONS },
    { "layer", "NAME", "Show a layer, or a gene, on the map", run_layer, 1, 1, WORDS_LAYERS, WORDS_NONE },
    { "plot", "SERIES...", "Plot these series", run_plot, 1, CHART_LINES, WORDS_SERIES, WORDS_SERIES },
    { "find", "NAME|#ID", "Light a species, or choose an organism", run_find, 1, COMMAND_WORDS, WORDS_NONE, WORDS_NONE },
    { "export", "WHAT FILE", "Write a table, a tree or the map; a map to FILE.png is a picture", run_export, 2, 2, WORDS_EXPORTS, WORDS_FILES },
    { "save", "[FILE]", "Save the world", run_save, 0, 1, WORDS_FILES, WORDS_NONE },
    { "open", "WORLD [SEED] [KEY=VALUE...]", "Save this world, and watch another", worlds_open, 1, COMMAND_WORDS, WORDS_WORLDS, WORDS_NONE },
    { "restart", "[SEED] [KEY=VALUE...]", "Save this world, and begin its scenario again", worlds_restart, 0, COMMAND_WORDS, WORDS_PARAMETERS, WORDS_PARAMETERS },
    { "gene", "KEY=VALUE", "Change the editor's draft", draft_run_gene, 1, COMMAND_WORDS, WORDS_GENES, WORDS_NONE },
    { "name", "TEXT", "Name the draft", draft_run_name, 1, COMMAND_WORDS, WORDS_NONE, WORDS_NONE },
    { "write", "FILE", "Write the draft as a file that release reads", draft_run_write, 1, 1, WORDS_FILES, WORDS_NONE },
    { "help", "[WORD]", "Show the keys and commands that mention a word", run_help, 0, COMMAND_WORDS, WORDS_NONE, WORDS_NONE },
    { "quit", "", "Save and quit; quit! leaves even if it cannot save", run_quit, 0, 0, WORDS_NONE, WORDS_NONE },
};
/* clang-format on */

const struct command *commands_at(size_t index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

bool commands_intervene(struct inspector *ui, const char *action, struct error *error)
{
    if (!runner_intervene(ui->runner, action, error))
        return false;

    const struct events *events = &inspector_world(ui)->events;

    pace_forget_future(ui);
    ui->pace.state = runner_state(ui->runner);
    for (size_t row = events->rows.count; row-- > 0;) {
        if (events->kind[row] == EVENT_INTERVENTION) {
            inspector_say(ui, "%s", events->detail[row]);
            break;
        }
    }
    return true;
}

void commands_save(struct inspector *ui, int unused)
{
    struct error error;

    (void)unused;
    if (!run_save(ui, &(struct command_line){ 0 }, &error))
        inspector_warn(ui, "%s", error.text);
}

void commands_quit(struct inspector *ui, int unused)
{
    struct error error;

    (void)unused;
    if (!run_quit(ui, &(struct command_line){ 0 }, &error))
        inspector_warn(ui, "%s", error.text);
}
