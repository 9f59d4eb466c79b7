/* The words that could complete an argument at the prompt. */
#ifndef UI_COMMANDS_CANDIDATES_H
#define UI_COMMANDS_CANDIDATES_H

#include "base/buffer.h"
#include "ui/session/action.h"

struct candidates {
    const char *stem;   /* The unfinished word. */
    struct buffer text; /* The candidates, each with its ending and then a NUL. */
    size_t count;
    const char *arguments, *help; /* Those of the command, once it has been named. */
};

/* Adds a word if it starts with the stem. The ending is what follows it: a space, '=' or '/'. */
void candidates_add(struct candidates *candidates, const char *word, char ending);
const char *candidates_at(const struct candidates *candidates, size_t index);

completer complete_exports, complete_files, complete_genes, complete_groups, complete_layers;
completer complete_condition, complete_repeated;
completer complete_live_parameters, complete_parameters, complete_pause_reasons;
completer complete_plot_styles, complete_series, complete_views, complete_worlds;

#endif
