/* The commands that change only what the screen shows. */
#include "base/text.h"
#include "ui/commands/handlers.h"
#include "ui/panes/map.h"
#include "ui/panes/panes.h"
#include "ui/panes/plot.h"
#include "ui/panes/species.h"

bool run_layer(struct session *session, const struct command_line *line, struct error *error)
{
    struct map_layer which;

    if (!layers_find(session_world(session), line->words[0], &which, error))
        return false;
    map_show_layer(session, which);
    return true;
}

bool run_plot(struct session *session, const struct command_line *line, struct error *error)
{
    return plot_choose(session, line->words, line->count, error);
}

bool commands_find(struct session *session, const char *text, struct error *error)
{
    const char *digits = text + (text[0] == '#');
    struct error not_a_number;
    int64_t id;

    if (text_to_whole(digits, &id, &not_a_number) && id > 0) {
        selection_by_id(&session->selection, (uint64_t)id);
        return true;
    }
    return species_find(session, text) ||
           error_input(error, "no species is called '%s'; give part of a name, or #ID", text);
}

bool run_find(struct session *session, const struct command_line *line, struct error *error)
{
    return commands_find(session, line->rest, error);
}

bool run_help(struct session *session, const struct command_line *line, struct error *error)
{
    (void)error;
    layout_open_view(&session->layout, "help");
    text_copy(layout_pane(&session->layout, &help_pane)->list.filter, NAME_SIZE, line->rest);
    return true;
}
