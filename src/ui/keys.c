#include "ui/keys.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/choice.h"
#include "ui/commands.h"
#include "ui/console.h"
#include "ui/draft.h"
#include "ui/pace.h"
#include "ui/panes/map.h"
#include "ui/panes/pane.h"
#include "ui/panes/plot.h"
#include "ui/panes/species.h"
#include "ui/views.h"

#define LISTS (IN(PANE_SPECIES) | IN(PANE_TREE) | IN(PANE_PROFILE))
#define PLOTS (IN(PANE_PLOT) | IN(PANE_SERIES))
#define EDITORS (IN(PANE_DRAFT) | IN(PANE_BODY))
#define ONE (IN(PANE_CREATURE) | IN(PANE_GENOME))
#define SETTINGS (IN(PANE_PARAMETERS) | EDITORS | IN(PANE_HELP))

static void repaint(struct inspector *ui, int unused)
{
    (void)unused;
    terminal_repaint(ui->terminal);
}

/* clang-format off */
#define KEY(action, function, number, text, ...) \
    .keys = { __VA_ARGS__ }, .name = (action), .handler = (function), .argument = (number), .help = (text)
#define HINT(text, its_rank, in_panes) .hint = (text), .rank = (its_rank), .hinted_in = (in_panes)

static const struct binding bindings[] = {
    { .section = "Time",
      KEY("pause", pace_toggle, 0, "Pause, or run on", ' '), HINT("space pause", 1, 0) },
    { KEY("step", pace_step, 1, "One tick forward", '.'), HINT(". step", 4, ~SETTINGS) },
    { KEY("step-back", pace_step, -1, "One tick back", ','), HINT(", back", 5, ~SETTINGS) },
    { KEY("leap", pace_step, 100, "100 ticks forward", '>') },
    { KEY("leap-back", pace_step, -100, "100 ticks back", '<') },
    { KEY("faster", pace_shift, 1, "Faster", '+', '='), HINT("+- speed", 3, ~SETTINGS) },
    { KEY("slower", pace_shift, -1, "Slower", '-') },

    { .section = "Views",
      KEY("view-map", views_show, VIEW_MAP, "The map, with a little of everything", '1') },
    { KEY("view-species", views_show, VIEW_SPECIES, "The species", '2') },
    { KEY("view-genome", views_show, VIEW_GENOME, "The chosen creature and its genome", '3') },
    { KEY("view-plots", views_show, VIEW_PLOTS, "Plots", '4') },
    { KEY("view-tree", views_show, VIEW_TREE, "The tree of species", '5') },
    { KEY("view-log", views_show, VIEW_LOG, "The log", '6') },
    { KEY("parameters", views_show, VIEW_PARAMETERS, "The parameters", 'p'), HINT("p parameters", 5, IN(PANE_MAP)) },
    { KEY("editor", views_show, VIEW_EDITOR, "Edit a copy of the chosen genome", 'e'), HINT("e edit", 4, ONE) },
    { KEY("next-pane", views_next_pane, 1, "The next pane", INPUT_TAB, 'w'), HINT("Tab pane", 4, 0) },
    { KEY("last-pane", views_next_pane, -1, "The pane before", INPUT_BACK_TAB, 'W') },
    { KEY("back", views_back, 0, "Back, or let go of what is chosen", INPUT_ESCAPE, 'b'), HINT("Esc back", 2, SETTINGS) },

    { .section = "Moving",
      KEY("up", pane_move, MOVE_UP, "Up", INPUT_UP, 'k') },
    { KEY("down", pane_move, MOVE_DOWN, "Down", INPUT_DOWN, 'j') },
    { KEY("left", pane_move, MOVE_LEFT, "Left", INPUT_LEFT, 'h') },
    { KEY("right", pane_move, MOVE_RIGHT, "Right", INPUT_RIGHT, 'l') },
    { KEY("page-up", pane_move, MOVE_PAGE_UP, "A page up", INPUT_PAGE_UP, 'K') },
    { KEY("page-down", pane_move, MOVE_PAGE_DOWN, "A page down", INPUT_PAGE_DOWN, 'J') },
    { KEY("page-left", pane_move, MOVE_PAGE_LEFT, "A page left", 'H') },
    { KEY("page-right", pane_move, MOVE_PAGE_RIGHT, "A page right", 'L') },
    { KEY("top", pane_move, MOVE_TOP, "To the top", INPUT_HOME, 'g') },
    { KEY("bottom", pane_move, MOVE_BOTTOM, "To the bottom", INPUT_END, 'G') },
    { KEY("inspect", pane_enter, 0, "Inspect or use what is under the cursor", INPUT_ENTER, 'i'),
      HINT("Enter inspect", 2, IN(PANE_MAP) | LISTS | IN(PANE_CREATURE)) },

    { .section = "Creatures",
      KEY("next", choice_next, 1, "The next animal, or lit plant", 'n'), HINT("n next", 2, IN(PANE_MAP) | ONE) },
    { KEY("previous", choice_next, -1, "The animal before", 'N') },
    { KEY("follow", choice_follow, 0, "Follow the chosen one, or stop", 'f'), HINT("f follow", 4, IN(PANE_MAP) | ONE) },
    { KEY("mother", choice_relative, RELATIVE_MOTHER, "Its mother, or only parent", 'u'), HINT("u parent", 3, ONE) },
    { KEY("father", choice_relative, RELATIVE_FATHER, "Its father", 'U') },
    { KEY("child", choice_relative, RELATIVE_CHILD, "Its eldest living child", 'd'), HINT("d child", 3, ONE) },
    { KEY("sibling", choice_relative, RELATIVE_SIBLING, "Its next sibling", 'D') },
    { KEY("pin", choice_pin, 0, "Pin it, to compare others with", 'P'), HINT("P pin", 4, IN(PANE_GENOME)) },
    { KEY("compare", choice_compare, 0, "Compare with species, parent or pin", 'c'), HINT("c compare", 2, IN(PANE_GENOME)) },

    { .section = "Map",
      KEY("zoom-in", map_zoom, 1, "Zoom in", 'z'), HINT("zZ zoom", 2, IN(PANE_MAP)) },
    { KEY("zoom-out", map_zoom, -1, "Zoom out", 'Z') },
    { KEY("next-layer", map_layer, 1, "The next layer", 'm'), HINT("m layer", 2, IN(PANE_MAP) | IN(PANE_KEY)) },
    { KEY("last-layer", map_layer, -1, "The layer before", 'M') },

    { .section = "Species and tree",
      KEY("order", species_reorder, 0, "Sort by count, name, diet or origin", 'o'), HINT("o order", 2, IN(PANE_SPECIES)) },
    { KEY("reverse", species_reorder, 1, "Reverse the order", 'O') },
    { KEY("extinct", species_show_extinct, 0, "Show or hide the extinct", 'x'), HINT("x extinct", 2, LISTS) },

    { .section = "Plots",
      KEY("track", plot_track, 0, "Plot the chosen species or gene", 't'), HINT("t plot", 3, LISTS | IN(PANE_GENOME)) },
    { KEY("scale", plot_toggle, PLOT_LOG, "A linear or a log scale", 'y'), HINT("y log", 2, PLOTS) },
    { KEY("span", plot_toggle, PLOT_ALL, "Recent ticks, or all of history", 'a'), HINT("a all", 2, PLOTS) },
    { KEY("phase", plot_toggle, PLOT_PHASE, "Predators against prey, or against time", 'v'), HINT("v phase", 2, PLOTS) },
    { KEY("populations", plot_reset, 0, "Plot the populations again", 'T'), HINT("T reset", 3, PLOTS) },

    { .section = "In the editor",
      KEY("draft-name", draft_ask_name, 0, "Name the draft", 'R'), HINT("R name", 2, 0), .panes = EDITORS },
    { KEY("draft-write", draft_ask_file, 0, "Save it to a file", 'S'), HINT("S save", 2, 0), .panes = EDITORS },
    { KEY("draft-release", draft_ask_release, 0, "Release it at the map's cursor", 'r'), HINT("r release", 1, 0), .panes = EDITORS },
    { KEY("draft-apply", draft_apply, 0, "Change the creature that it came from", 'A'), HINT("A apply", 3, 0), .panes = EDITORS },
    { KEY("draft-copy", draft_copy_chosen, 0, "Start again from the chosen creature", 'C'), .panes = EDITORS },
    { KEY("draft-erase", draft_erase_cell, 0, "Remove the cell under the cursor", 'x', INPUT_DELETE, INPUT_BACKSPACE),
      HINT("x erase", 2, 0), .panes = IN(PANE_BODY) },

    { .section = "Everywhere",
      KEY("search", console_open, '/', "Narrow a list, or find a species or #ID", '/'), HINT("/ find", 4, 0) },
    { KEY("command", console_open, ':', "Type a command", ':'), HINT(": command", 3, 0) },
    { KEY("save-now", commands_save, 0, "Save the world", 's'), HINT("s save", 5, ~SETTINGS) },
    { KEY("repaint", repaint, 0, "Draw the screen afresh", CONTROL('L')) },
    { KEY("view-help", views_show, VIEW_HELP, "This help", '?', INPUT_F1), HINT("? help", 1, 0) },
    { KEY("leave", commands_quit, 0, "Save and quit", 'q'), HINT("q quit", 1, 0) },
};
/* clang-format on */

_Static_assert(COUNT_OF(bindings) <= KEYS_LIMIT, "raise KEYS_LIMIT");

const struct binding *keys_at(size_t index)
{
    return index < COUNT_OF(bindings) ? &bindings[index] : NULL;
}

const struct binding *keys_find(enum pane_id pane, uint32_t key)
{
    const struct binding *general = NULL;

    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        for (size_t k = 0; k < BINDING_KEYS && bindings[i].keys[k]; k++) {
            if (bindings[i].keys[k] == key && bindings[i].panes & IN(pane))
                return &bindings[i];
            if (bindings[i].keys[k] == key && !bindings[i].panes)
                general = &bindings[i];
        }
    }
    return general;
}

static struct phrase keys_label(uint32_t key)
{
    static const struct {
        uint32_t key;
        const char *label;
    } labels[] = {
        { ' ', "space" },          { INPUT_TAB, "Tab" },        { INPUT_ENTER, "Enter" },
        { INPUT_ESCAPE, "Esc" },   { INPUT_BACKSPACE, "Bksp" }, { INPUT_UP, "Up" },
        { INPUT_DOWN, "Down" },    { INPUT_RIGHT, "Right" },    { INPUT_LEFT, "Left" },
        { INPUT_PAGE_UP, "PgUp" }, { INPUT_PAGE_DOWN, "PgDn" }, { INPUT_HOME, "Home" },
        { INPUT_END, "End" },      { INPUT_DELETE, "Del" },     { INPUT_BACK_TAB, "Shift-Tab" },
        { INPUT_F1, "F1" },        { CONTROL('L'), "Ctrl-L" },
    };
    struct phrase phrase = { { (char)key } };

    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (labels[i].key == key)
            text_copy(phrase.text, sizeof phrase.text, labels[i].label);
    return phrase;
}

struct phrase keys_labels(const struct binding *binding)
{
    struct phrase phrase = { "" };

    for (size_t k = 0; k < BINDING_KEYS && binding->keys[k]; k++) {
        const size_t used = strlen(phrase.text);

        snprintf(phrase.text + used, sizeof phrase.text - used, "%s%.16s", k ? " " : "",
                 keys_label(binding->keys[k]).text);
    }
    return phrase;
}

void keys_dispatch(struct inspector *ui, struct input input)
{
    ui->message[0] = '\0';
    if (ui->prompt.sign) {
        console_type(ui, input.key);
        return;
    }
    for (size_t i = 0; input.key == INPUT_CLICK && i < ui->button_count; i++)
        if (rect_holds(ui->buttons[i].area, input.x, input.y))
            input = (struct input){ ui->buttons[i].key, -1, -1 };
    if (input.key >= INPUT_CLICK && input.key <= INPUT_WHEEL_DOWN) {
        pane_mouse(ui, input);
        return;
    }
    if (ui->focus == PANE_BODY && draft_type_cell(ui, input.key))
        return;

    const struct binding *binding = keys_find(ui->focus, input.key);

    /* A jump can take longer than a held key takes to repeat, so those that wait make one. */
    if (binding && binding->handler == pace_step && binding->argument != 1)
        pace_step(ui, binding->argument * (1 + terminal_take_repeats(ui->terminal, input.key)));
    else if (binding)
        binding->handler(ui, binding->argument);
}
