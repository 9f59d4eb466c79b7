#include "ui/commands/commands.h"

#include "ui/commands/candidates.h"
#include "ui/commands/handlers.h"
#include "ui/panes/genome_editor.h"
#include "ui/panes/plot.h"

/* clang-format off */
const struct command command_table[] = {
    { "goto", "TICK", "Go to a tick, past or future; +N and -N count from now", run_goto, 1, 1, NULL, NULL, NULL },
    { "speed", "N|max", "Set the ticks a second", run_speed, 1, 1, NULL, NULL, check_speed },
    { "paused", "yes|no", "Pause, or run on", run_paused, 1, 1, NULL, NULL, check_truth },
    { "pause-on", "speciation|extinction|death|none...", "Pause at these events; death means that of the selected creature",
      run_pause_on, 1, PAUSE_REASONS, complete_pause_reasons, complete_pause_reasons, check_pause_on },
    { "at", "TICK COMMAND", "Run a command of the view when play reaches a tick; at none drops them all", run_at, 1, COMMAND_WORDS, NULL, NULL, check_at },
    { "undo", "", "Take back the latest intervention, and restore the future that it replaced", run_undo, 0, 0, NULL, NULL, NULL },
    { "view", "NAME [PANE]", "Open a view; a pane that is named, such as map or plot, fills it until Tab", run_view, 1, 2, complete_views, NULL, check_view },
    { "layer", "NAME", "Show a layer, or a gene, on the map", run_layer, 1, 1, complete_layers, NULL, check_layer },
    { "zoom", "whole|close|SCALE [X Y]", "Set the width of the world that a column of the map shows, and its centre", run_zoom, 1, 3, NULL, NULL, check_zoom },
    { "plot", "SERIES...", "Plot these series; a gene's name plots its mean in each population", run_plot, 1, CHART_LINES, complete_series, complete_series, check_plot },
    { "plot-style", "linear|log|separate|recent|all|time|phase...", "Set the plot's scale, span and axes",
      run_plot_style, 1, 4, complete_plot_styles, complete_plot_styles, check_plot_style },
    { "find", "NAME|#ID", "Highlight a species, or select any organism that has lived", run_find, 1, COMMAND_WORDS, NULL, NULL, check_any },
    { "sort", "KEY [reversed]", "Sort the open list by a measure, a column or a gene", run_sort, 1, 2, NULL, NULL, check_sort },
    { "filter", "[TEXT]", "Narrow the list that has the focus, as / does", run_filter, 0, COMMAND_WORDS, NULL, NULL, check_filter },
    { "versus", "[FIRST] SECOND", "Compare two species by name, or two creatures by #ID", run_versus, 1, 2, NULL, NULL, check_any },
    { "call", "[NAME]", "Name the selected creature, and bookmark it", run_call, 0, COMMAND_WORDS, NULL, NULL, NULL },
    { "following", "yes|no", "Follow the selected creature, or one of the lit species", run_following, 1, 1, NULL, NULL, check_truth },
    { "touring", "yes|no", "Start the tour, or stop it", run_touring, 1, 1, NULL, NULL, check_truth },
    { "say", "TEXT", "Show a caption", run_say, 1, COMMAND_WORDS, NULL, NULL, check_any },
    { "export", "WHAT FILE", "Write a table, a tree or the map; a map to FILE.png is a picture", run_export, 2, 2, complete_exports, complete_files, NULL },
    { "save", "[FILE]", "Save the world; save! also replaces a file that holds something else", run_save, 0, 1, complete_files, NULL, NULL },
    { "open", "[WORLD [SEED] [KEY=VALUE...]]", "Save this world, and watch another; with no name, choose from a list", run_open, 0, COMMAND_WORDS, complete_worlds, NULL, NULL },
    { "resume", "FILE", "Save this world, and go on with a saved one, in its own file", run_resume, 1, COMMAND_WORDS, complete_files, NULL, NULL },
    { "restart", "[SEED] [KEY=VALUE...]", "Save this world, and begin its scenario again", run_restart, 0, COMMAND_WORDS, complete_parameters, complete_parameters, NULL },
    { "gene", "KEY=VALUE", "Change the editor's draft", editor_run_gene, 1, COMMAND_WORDS, complete_genes, NULL, NULL },
    { "name", "TEXT", "Name the draft", editor_run_name, 1, COMMAND_WORDS, NULL, NULL, NULL },
    { "write", "FILE", "Write the draft as a file that release reads", editor_run_write, 1, 1, complete_files, NULL, NULL },
    { "apply", "", "Give the draft's genes to the creature that it came from", editor_run_apply, 0, 0, NULL, NULL, NULL },
    { "detach", "[TICK]", "Leave the world running with no terminal, up to a tick or for a million more", run_detach, 0, 1, NULL, NULL, NULL },
    { "help", "[WORD]", "Show the keys, commands, parameters and genes that mention a word", run_help, 0, COMMAND_WORDS, NULL, NULL, NULL },
    { "quit", "", "Save and quit; quit! leaves even if it cannot save", run_quit, 0, 0, NULL, NULL, NULL },
    { 0 },
};
/* clang-format on */
