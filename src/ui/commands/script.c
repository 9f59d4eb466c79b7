#include "ui/commands/script.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/commands/handlers.h"
#include "ui/commands/interpreter.h"
#include "ui/panes/chronicle.h"
#include "ui/panes/inquiry/sorting.h"
#include "ui/panes/map.h"
#include "ui/panes/plot.h"
#include "ui/tour/tour.h"

#define VIEW_NOTE "view"

enum { MAX_CUES = 2 * LESSON_COMMANDS };

/* A command that runs whenever the world plays through a tick. */
struct cue {
    int64_t tick;
    char *command;
};

struct cues {
    struct cue list[MAX_CUES];
    size_t count;
    const struct view *view; /* The last that a command of a list has opened. */
};

static void clear_cues(void *state)
{
    struct cues *cues = state;

    while (cues->count > 0)
        free(cues->list[--cues->count].command);
}

static struct cues *cues_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct cues), NULL, clear_cues };

    return session_state(session, &type);
}

static bool is_command(const char *text, const char *name)
{
    char first[NAME_SIZE];
    const size_t length = strcspn(text, " !");

    text_copy(first, length < sizeof first ? length + 1 : sizeof first, text);
    return text_same_name(first, name);
}

/* It runs quietly, and only `view` and `versus` open another view. It refuses a command that could
 * change the world or a file. */
static bool run_line(struct session *session, const char *text, struct error *error)
{
    const struct layout before = session->layout;
    const bool speed_is_users = session->playback.speed_is_users;
    char message[MESSAGE_SIZE];

    text_copy(message, sizeof message, session->messages.text);

    const bool done = interpreter_check(session->commands, session_world(session), text, error) &&
                      interpreter_run(session, text, error);

    text_copy(session->messages.text, sizeof message, message);
    session->playback.speed_is_users = speed_is_users;
    if (is_command(text, "view") || is_command(text, "versus")) {
        cues_of(session)->view = session->layout.view;
    } else if (session->layout.view != before.view) {
        layout_toggle_view(&session->layout, before.view->name);
    }
    if (!is_command(text, "view") && session->layout.view == before.view && !before.popup.type) {
        session->layout.focus = before.focus;
        session->layout.alone = before.alone;
    }
    return done || error_prefix(error, "\"%.80s\": ", text);
}

/* Copies the next line that is not blank, and advances. */
static bool take_line(const char **lines, char text[PROMPT_SIZE])
{
    *lines += strspn(*lines, " \n");

    const size_t length = strcspn(*lines, "\n");

    text_copy(text, length < PROMPT_SIZE ? length + 1 : PROMPT_SIZE, *lines);
    *lines += length;
    return length > 0;
}

/* A lesson or a kept view gives way to a speed that the user has chosen, to a pause, and to
 * a form that is open. */
static bool is_overruled(struct session *session, const char *text)
{
    const struct playback *playback = &session->playback;

    if (is_command(text, "view"))
        return (!session->layout.view->numbered &&
                session->layout.view != cues_of(session)->view) ||
               session->layout.popup.type;
    if (is_command(text, "touring"))
        return playback->speed_is_users || playback->paused;
    return playback->speed_is_users && is_command(text, "speed");
}

static void run_for_lesson(struct session *session, const char *text)
{
    struct error error;

    if (!is_overruled(session, text) && !run_line(session, text, &error))
        messages_warn(&session->messages, "Not done: %s", error.text);
}

void script_run_cues(struct session *session)
{
    const struct cues *cues = cues_of(session);

    for (size_t i = 0; i < cues->count; i++) {
        if (cues->list[i].tick != session_world(session)->now.tick)
            continue;
        run_for_lesson(session, cues->list[i].command);
        session->whole_frame = true;
    }
}

static const char *command_of_cue(const struct command_line *line)
{
    const char *after_tick = line->rest + strcspn(line->rest, " ");

    return after_tick + strspn(after_tick, " :");
}

static bool read_cue(const struct command_line *line, int64_t *tick, struct error *error)
{
    *tick = 0;
    if (line->count == 1)
        return text_same_name(line->words[0], "none") ||
               error_input(error, "the form is: at TICK COMMAND, or at none");
    if (!text_to_whole(line->words[0], tick, error))
        return false;
    if (*tick < 1 || *tick > MAX_TICK)
        return error_input(error, "at takes a tick from 1 to %" PRId64, MAX_TICK);
    if (is_command(command_of_cue(line), "at"))
        return error_input(error, "at cannot run another at");
    return interpreter_check(line->table, line->world, command_of_cue(line), error);
}

bool check_at(const struct command_line *line, struct error *error)
{
    int64_t tick;

    return read_cue(line, &tick, error);
}

bool run_at(struct session *session, const struct command_line *line, struct error *error)
{
    struct cues *cues = cues_of(session);
    int64_t tick;

    if (!read_cue(line, &tick, error))
        return false;
    if (tick == 0) {
        clear_cues(cues);
        messages_say(&session->messages, "No command is waiting for a tick");
        return true;
    }
    if (cues->count == MAX_CUES)
        return error_input(error, "%d commands are waiting already; `at none` drops them",
                           MAX_CUES);
    cues->list[cues->count++] = (struct cue){ tick, memory_copy_text(command_of_cue(line)) };
    messages_say(&session->messages, "That will be done at tick %" PRId64 "%s", tick,
                 tick <= line->world->now.tick ? ", if you go back and play through it" : "");
    return true;
}

static void write_playback(struct session *session, struct buffer *lines)
{
    const struct playback *playback = &session->playback;
    const struct cues *cues = cues_of(session);
    char number[TEXT_NUMBER_SIZE];

    buffer_printf(lines, "speed %s\npause-on",
                  isinf(playback->speed) ? "max" : text_from_real(number, playback->speed));

    const size_t before = lines->size;

    for (size_t i = 0; i < PAUSE_REASONS; i++)
        if (playback->pause_on[i])
            buffer_printf(lines, " %s", pause_reason_names[i]);
    buffer_printf(lines, "%s\nat none\n", lines->size == before ? " none" : "");
    for (size_t i = 0; i < cues->count; i++)
        buffer_printf(lines, "at %" PRId64 " %s\n", cues->list[i].tick, cues->list[i].command);
}

static void write_selection(struct session *session, struct buffer *lines)
{
    const struct selection *selection = &session->selection;
    const struct lineage *lineage = &session_world(session)->lineage;
    const size_t species = lineage_row(lineage, selection_highlighted_species(selection));
    const bool alive = selection->organism.id && selection->organism.alive;

    if (alive)
        buffer_printf(lines, "find #%" PRIu64 "\n", selection->organism.id);
    if (species != NO_ROW)
        buffer_printf(lines, "find %s\n", lineage->name[species]);
    if (alive && selection->following)
        buffer_add_text(lines, "following yes\n");
}

/* Appends the commands, one a line, that would bring back the present view. */
static void write_view(struct session *session, struct buffer *lines)
{
    buffer_add_text(lines, "layer ");
    layers_name(session_world(session), session->selection.layer, lines);
    buffer_add_char(lines, '\n');
    map_write_zoom(session, lines);
    plot_write_commands(session, lines);
    write_selection(session, lines);
    write_playback(session, lines);
    buffer_printf(lines, "view %s %s\n", session->layout.last_numbered->name,
                  session->layout.alone ? session->layout.focus->type->name : "");
    sorting_write_commands(session, lines);
}

bool script_check_lesson(const struct command *table, const struct world *world,
                         struct error *error)
{
    const struct lesson *lesson = &world->scenario->lesson;

    for (size_t i = 0; i < lesson->command_count; i++)
        if (!interpreter_check(table, world, lesson->commands[i].text, error))
            return error_prefix(error, "%s: screen: \"%.80s\": ", lesson->commands[i].origin,
                                lesson->commands[i].text);
    return true;
}

static void open_lesson(struct session *session)
{
    const struct lesson *lesson = &session_world(session)->scenario->lesson;

    messages_set_caption(&session->messages, lesson->about);
    for (size_t i = 0; i < lesson->command_count; i++)
        run_for_lesson(session, lesson->commands[i].text);
}

/* The world may have run on since, so what can no longer be shown is passed over. */
static void restore_view(struct session *session, const char *lines)
{
    static const char find[] = "find #";
    char text[PROMPT_SIZE];
    struct organism organism;
    struct error ignored;

    while (take_line(&lines, text)) {
        const bool finds = strncmp(text, find, strlen(find)) == 0;
        const uint64_t id = finds ? strtoull(text + strlen(find), NULL, 10) : 0;

        if (id && !organism_find(session_world(session), id, &organism))
            messages_say(&session->messages, "#%" PRIu64 ", which you had chosen, has died", id);
        else if (!is_overruled(session, text) &&
                 (session->selection.organism.id || !is_command(text, "following")))
            run_line(session, text, &ignored);
    }
}

void script_open_world(struct session *session, bool resumed)
{
    const int64_t unseen_since = runner_take_unseen_since(session->runner);
    const char *view = runner_note(session->runner, VIEW_NOTE);

    messages_set_caption(&session->messages, "");
    if (view[0])
        restore_view(session, view);
    else if (session_world(session)->now.tick == 0 && !session->no_lessons)
        open_lesson(session);
    if (resumed && unseen_since >= 0)
        chronicle_open_since(session, unseen_since);
}

void script_keep_view(struct session *session)
{
    struct buffer lines = { 0 };

    tour_stop(session);
    write_view(session, &lines);
    runner_set_note(session->runner, VIEW_NOTE, buffer_text(&lines), false);
    buffer_free(&lines);
}
