#include "ui/keys.h"

#include "base/text.h"
#include "ui/commands/handlers.h"
#include "ui/commands/interpreter.h"
#include "ui/panes/genome_editor.h"
#include "ui/panes/inquiry/bookmarks.h"
#include "ui/panes/inquiry/census.h"
#include "ui/panes/inquiry/life.h"
#include "ui/panes/inquiry/sorting.h"
#include "ui/panes/inquiry/versus.h"
#include "ui/panes/map.h"
#include "ui/panes/menu.h"
#include "ui/panes/panes.h"
#include "ui/panes/plot.h"
#include "ui/panes/species.h"
#include "ui/tour/tour.h"

static void toggle_pause(struct session *session, int unused)
{
    (void)unused;
    playback_toggle_pause(&session->playback);
    /* The words of a lesson's pause are out of date once it goes on. */
    if (!session->playback.paused && session_world(session)->now.tick > 0)
        messages_hide_caption(&session->messages);
}

static void step(struct session *session, int ticks)
{
    playback_step(&session->playback, ticks);
}

static void go_to_furthest(struct session *session, int unused)
{
    (void)unused;
    playback_go_to_furthest(&session->playback);
}

static void change_speed(struct session *session, int direction)
{
    playback_change_speed(&session->playback, direction);
}

static void next_pane(struct session *session, int direction)
{
    layout_next_pane(&session->layout, direction);
}

static void move(struct session *session, int how)
{
    pane_move(session, session->layout.focus, (enum move)how);
}

static void enter(struct session *session, int unused)
{
    (void)unused;
    pane_enter(session, session->layout.focus);
}

static void select_next(struct session *session, int direction)
{
    selection_next(&session->selection, direction);
}

static void select_relative(struct session *session, int relative)
{
    selection_relative(&session->selection, (enum relative)relative);
}

static void pin(struct session *session, int unused)
{
    (void)unused;
    selection_pin(&session->selection);
}

static void compare(struct session *session, int unused)
{
    (void)unused;
    selection_next_comparison(&session->selection);
}

static void open_prompt(struct session *session, int sign)
{
    prompt_open(&session->prompt, (char)sign, "");
}

static void repaint(struct session *session, int unused)
{
    (void)unused;
    session->repaint = true;
}

/* Each press undoes one thing: a filter, a replay, a view, a highlight, following, and last the
 * selection. */
static void go_back(struct session *session, int unused)
{
    struct selection *selection = &session->selection;
    struct pane *focus = session->layout.focus;

    (void)unused;
    if (layout_clear_filter(&session->layout) ||
        ((!selection->organism.alive || layout_visible(&session->layout, "life")) &&
         biography_cancel(&selection->biography)) ||
        (focus->type->cancel && focus->type->cancel(session, focus)) ||
        layout_go_back(&session->layout))
        return;
    if (selection->highlighted || focus->type != &map_pane) {
        selection->highlighted = false;
        layout_focus_first(&session->layout);
    } else if (selection->following) {
        selection->following = false;
    } else {
        selection->organism.id = 0;
    }
}

/* Groups of panes. */
#define SPECIES "species tree profile"
#define CREATURE "creature genome"
#define LIFE "life family"
#define ANSWERS "census web links diagram changes versus fossils sorting bookmarks " LIFE
#define SORTED "species census changes fossils"
#define PLOTS "plot series"
#define EDITOR "editor body"
#define FORMS "parameters help worlds " EDITOR

/* clang-format off */
/* A row gives the action's name, its handler and argument or its view, its help, and its keys. */
#define KEY(action, function, number, text, ...) \
    .keys = { __VA_ARGS__ }, .name = (action), .handler = (function), .argument = (number), .help = (text)
#define VIEW(action, its_view, text, ...) .keys = { __VA_ARGS__ }, .name = (action), .view = (its_view), .help = (text)
#define HINT(text, its_rank, in_panes) .hint = (text), .rank = (its_rank), .hinted_in = (in_panes)

const struct key_action key_table[] = {
    { .section = "Time",
      KEY("pause", toggle_pause, 0, "Pause, or run on", ' '), HINT("space pause", 1, NULL) },
    { KEY("step", step, 1, "One tick forward", '.'), HINT(". step", 4, "not " ANSWERS " " FORMS) },
    { KEY("step-back", step, -1, "One tick back", ','), HINT(", back", 5, "not " ANSWERS " " FORMS), .sums_repeats = true },
    { KEY("leap", step, 100, "100 ticks forward", '>'), .sums_repeats = true },
    { KEY("leap-back", step, -100, "100 ticks back", '<'), .sums_repeats = true },
    { KEY("furthest", go_to_furthest, 0, "Forward to the furthest tick reached", 'F'), HINT("F furthest", 1, "not " FORMS) },
    { KEY("faster", change_speed, 1, "Faster", '+', '='), HINT("+- speed", 3, "not " FORMS) },
    { KEY("slower", change_speed, -1, "Slower", '-') },

    { .section = "News",
      KEY("news", tour_go_to_news, 0, "Go to what the line of news tells of", '!') },
    { KEY("run-on", tour_run_on, 0, "Run on to the next thing worth seeing", ']'), HINT("] run on", 2, "map") },
    { KEY("tour", tour_start, 0, "Tour the world, until the next key", 'Y'), HINT("Y tour", 3, "map") },
    { KEY("caption", commands_toggle_caption, 0, "Show the scenario's words again, or hide them", '"') },

    { .section = "Views",
      VIEW("view-map", "map", "The map, with a little of everything", '1') },
    { VIEW("view-species", "species", "The species", '2') },
    { VIEW("view-genome", "genome", "The selected creature and its genome", '3') },
    { VIEW("view-plots", "plots", "Plots", '4') },
    { VIEW("view-tree", "tree", "The tree of species", '5') },
    { VIEW("view-log", "log", "The log", '6') },
    { VIEW("view-census", "census", "The creatures, to sort and filter", '7') },
    { VIEW("view-web", "web", "The food web", '8') },
    { VIEW("view-change", "change", "The genes that are changing fastest", '9') },
    { VIEW("view-life", "life", "The selected creature's biography and family", 'B'), HINT("B life", 2, "census " CREATURE) },
    { VIEW("view-versus", "versus", "Two creatures or species side by side", 'V'), HINT("V versus", 3, "census web links life " CREATURE " " SPECIES) },
    { VIEW("view-fossils", "fossils", "The extinct species, and why they ended", 'E'), HINT("E fossils", 2, SPECIES " log web") },
    { VIEW("view-chronicle", "chronicle", "The history on one page", '0'), HINT("0 chronicle", 3, "log") },
    { VIEW("worlds", "worlds", "Choose a scenario or a kept world to open", '@'), HINT("@ worlds", 4, "map") },
    { VIEW("parameters", "parameters", "The parameters", 'p'), HINT("p parameters", 5, "map") },
    { VIEW("editor", "editor", "Edit a copy of the selected genome", 'e'), HINT("e edit", 4, CREATURE) },
    { KEY("next-pane", next_pane, 1, "The next pane", INPUT_TAB, 'w'), HINT("Tab pane", 4, NULL) },
    { KEY("last-pane", next_pane, -1, "The pane before", INPUT_BACK_TAB, 'W') },
    { KEY("back", go_back, 0, "Go back, or clear a filter or the selection", INPUT_ESCAPE, 'b'), HINT("Esc back", 2, "versus fossils sorting bookmarks " LIFE " " FORMS) },

    { .section = "Moving",
      KEY("up", move, MOVE_UP, "Up", INPUT_UP, 'k') },
    { KEY("down", move, MOVE_DOWN, "Down", INPUT_DOWN, 'j') },
    { KEY("left", move, MOVE_LEFT, "Left", INPUT_LEFT, 'h') },
    { KEY("right", move, MOVE_RIGHT, "Right", INPUT_RIGHT, 'l') },
    { KEY("page-up", move, MOVE_PAGE_UP, "A page up", INPUT_PAGE_UP, 'K') },
    { KEY("page-down", move, MOVE_PAGE_DOWN, "A page down", INPUT_PAGE_DOWN, 'J') },
    { KEY("page-left", move, MOVE_PAGE_LEFT, "A page left", 'H') },
    { KEY("page-right", move, MOVE_PAGE_RIGHT, "A page right", 'L') },
    { KEY("top", move, MOVE_TOP, "To the top", INPUT_HOME, 'g') },
    { KEY("bottom", move, MOVE_BOTTOM, "To the bottom", INPUT_END, 'G') },
    { KEY("inspect", enter, 0, "Inspect or use what is under the cursor", INPUT_ENTER, 'i'),
      HINT("Enter inspect", 2, "map creature census family fossils " SPECIES) },

    { .section = "Creatures",
      KEY("next", select_next, 1, "The next animal, or lit plant", 'n'), HINT("n next", 2, "map " CREATURE) },
    { KEY("previous", select_next, -1, "The animal before", 'N') },
    { KEY("follow", map_follow, 0, "Follow the selected creature, or stop", 'f'), HINT("f follow", 4, "map " CREATURE) },
    { KEY("mother", select_relative, RELATIVE_MOTHER, "Its mother, or only parent", 'u'), HINT("u parent", 3, CREATURE " " LIFE) },
    { KEY("father", select_relative, RELATIVE_FATHER, "Its father", 'U') },
    { KEY("child", select_relative, RELATIVE_CHILD, "Its eldest living child, or else an heir", 'd'), HINT("d child", 3, CREATURE " " LIFE) },
    { KEY("sibling", select_relative, RELATIVE_SIBLING, "Its next sibling", 'D') },
    { KEY("killer", select_relative, RELATIVE_KILLER, "Its killer", 'X'), HINT("X killer", 1, "map " CREATURE " " LIFE) },
    { KEY("ask-name", bookmarks_ask_name, 0, "Name it", 'R'), HINT("R name", 3, "census " CREATURE " " LIFE) },
    { KEY("bookmark", bookmarks_toggle, 0, "Bookmark it, or remove its bookmark", '*'), HINT("* mark", 4, "census " CREATURE " " LIFE) },
    { KEY("bookmarks", bookmarks_open_list, 0, "List the bookmarks", '\''), HINT("' bookmarks", 3, "map census " CREATURE " " LIFE) },
    { KEY("life-tick", life_go_to_tick, 0, "In a life, go to the tick of the line", 't'), HINT("t go there", 2, NULL), .panes = "life" },
    { KEY("pin", pin, 0, "Pin it, to compare others with", 'P'), HINT("P pin", 4, "genome") },
    { KEY("compare", compare, 0, "Compare with species, parent or pin", 'c'), HINT("c compare", 2, "genome") },
    { KEY("versus-kind", versus_toggle_kind, 0, "Side by side, take creatures or species", 'c'),
      HINT("c creatures/species", 2, NULL), .panes = "versus" },

    { .section = "Map",
      KEY("zoom-in", map_zoom, 1, "Zoom in", 'z'), HINT("zZ zoom", 2, "map") },
    { KEY("zoom-out", map_zoom, -1, "Zoom out", 'Z') },
    { KEY("next-layer", map_next_layer, 1, "The next layer", 'm'), HINT("m layer", 2, "map legend") },
    { KEY("last-layer", map_next_layer, -1, "The layer before", 'M') },
    { KEY("intervene", menu_open, 0, "A menu of interventions, at the cursor", 'I'), HINT("I intervene", 2, "map") },

    { .section = "Lists and tree",
      KEY("order", sorting_next, 0, "Sort by the next of the usual keys", 'o'), HINT("o order", 2, SORTED) },
    { KEY("reverse", sorting_reverse, 0, "Reverse the order", 'O') },
    { KEY("sort-menu", sorting_open_menu, 0, "Sort by any column or gene", 'S'), HINT("S sort by", 2, "species census") },
    { KEY("population", census_next_population, 0, "In the census, list plants or animals", 'x'), HINT("x plants", 3, NULL), .panes = "census" },
    { KEY("extinct", species_toggle_extinct, 0, "Show or hide the extinct", 'x'), HINT("x extinct", 2, SPECIES) },

    { .section = "Plots",
      KEY("track", plot_track, 0, "Plot the selected species or gene", 't'), HINT("t plot", 3, "genome changes " SPECIES) },
    { KEY("scale", plot_toggle, PLOT_LOG, "Separate axes, or one log or linear axis", 'y'), HINT("y scale", 2, PLOTS) },
    { KEY("span", plot_toggle, PLOT_ALL, "Recent ticks, or all of history", 'a'), HINT("a all", 2, PLOTS) },
    { KEY("phase", plot_toggle, PLOT_PHASE, "Predators against prey, or against time", 'v'), HINT("v phase", 2, PLOTS) },
    { KEY("populations", plot_reset, 0, "Plot the populations again", 'T'), HINT("T reset", 3, PLOTS) },

    { .section = "In the editor",
      KEY("draft-name", editor_ask_name, 0, "Name the draft", 'R'), HINT("R name", 2, NULL), .panes = EDITOR },
    { KEY("draft-write", editor_ask_file, 0, "Save it to a file", 'S'), HINT("S save", 2, NULL), .panes = EDITOR },
    { KEY("draft-release", editor_ask_release, 0, "Release it at the map's cursor", 'r'), HINT("r release", 1, NULL), .panes = EDITOR },
    { KEY("draft-apply", editor_apply, 0, "Change the creature that it came from", 'A'), HINT("A apply", 3, NULL), .panes = EDITOR },
    { KEY("draft-copy", editor_copy_selected, 0, "Start again from the selected creature", 'C'), .panes = EDITOR },
    { KEY("draft-erase", editor_erase_cell, 0, "Remove the cell under the cursor", 'x', INPUT_DELETE, INPUT_BACKSPACE),
      HINT("x erase", 2, NULL), .panes = "body" },

    { .section = "Everywhere",
      KEY("search", open_prompt, '/', "Narrow a list, or find a species or #ID", '/'), HINT("/ find", 4, NULL) },
    { KEY("command", open_prompt, ':', "Type a command", ':'), HINT(": command", 3, NULL) },
    { KEY("save-now", commands_save, 0, "Save the world", 's'), HINT("s save", 5, "not " FORMS) },
    { KEY("repaint", repaint, 0, "Draw the screen afresh", CONTROL('L')) },
    { VIEW("view-help", "help", "This help", '?', INPUT_F1), HINT("? help", 1, NULL) },
    { KEY("leave", commands_quit, 0, "Save and quit", 'q'), HINT("q quit", 1, NULL) },
    { 0 },
};
/* clang-format on */

/* Pasted text never acts as keys. Its line ends become spaces, so that it cannot run a command. */
static void paste(struct session *session, uint32_t character)
{
    const struct prompt *prompt = &session->prompt;

    if (!prompt->sign)
        messages_say(&session->messages, "Pasted text is ignored here; press : or / first");
    else if (character == INPUT_ENTER || character == INPUT_TAB)
        interpreter_handle_key(session, ' ');
    else if (character >= ' ' && character != INPUT_BACKSPACE &&
             (prompt->text[0] || character != ':'))
        interpreter_handle_key(session, character);
}

/* Any key but y means no. Returns whether the key is used up, which only y, n, Enter and Esc are.
 */
static bool answer(struct session *session, uint32_t key)
{
    char command[sizeof session->messages.command_on_yes];
    struct error error;

    if (key != 'y' && key != 'Y')
        return key == 'n' || key == 'N' || key == INPUT_ESCAPE || key == INPUT_ENTER;
    text_copy_plain(command, sizeof command, session->messages.command_on_yes);
    if (!interpreter_run(session, command, &error))
        messages_warn(&session->messages, "%s", error.text);
    return true;
}

static void dispatch(struct session *session, struct terminal *terminal, struct input input)
{
    struct pane *focus = session->layout.focus;
    const bool asked = session->messages.question[0] != '\0';
    const bool was_touring = tour_stop(session);

    if (input.key & INPUT_PASTED) {
        paste(session, input.key & ~(uint32_t)INPUT_PASTED);
        return;
    }
    messages_on_key(&session->messages, input.key == INPUT_ESCAPE);
    if (asked && answer(session, input.key))
        return;
    if (session->prompt.sign) {
        interpreter_handle_key(session, input.key);
        return;
    }
    if (input.key >= INPUT_CLICK && input.key <= INPUT_WHEEL_DOWN) {
        layout_mouse(&session->layout, input);
        return;
    }
    if (focus->type->intercept && focus->type->intercept(session, focus, input.key))
        return;

    const struct key_action *action = key_action_find(key_table, focus->type, input.key);

    /* A jump can take longer than a held key takes to repeat, so the waiting ones make one jump. */
    if (action && !(was_touring && action->handler == tour_start))
        session_run_action(
            session, action,
            1 + (action->sums_repeats ? terminal_take_repeats(terminal, input.key) : 0));
}

void keys_dispatch(struct session *session, struct terminal *terminal, struct input input)
{
    struct error error;

    dispatch(session, terminal, input);
    if (session->command[0] && !interpreter_run(session, session->command, &error))
        messages_warn(&session->messages, "%s", error.text);
    session->command[0] = '\0';
}
