/* The commands that sort, filter, compare and name. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "ui/commands/handlers.h"
#include "ui/inquiry/search.h"
#include "ui/panes/inquiry/sorting.h"
#include "ui/panes/inquiry/versus.h"

bool check_sort(const struct command_line *line, struct error *error)
{
    return line->count == 1 || text_same_name(line->words[1], "reversed") ||
           error_input(error, "the form is: sort KEY [reversed]");
}

bool run_sort(struct session *session, const struct command_line *line, struct error *error)
{
    return check_sort(line, error) &&
           sorting_choose(session, line->words[0], line->count == 2, error);
}

bool check_filter(const struct command_line *line, struct error *error)
{
    return strlen(line->rest) < NAME_SIZE ||
           error_input(error, "a filter may take %d bytes at most", NAME_SIZE - 1);
}

bool run_filter(struct session *session, const struct command_line *line, struct error *error)
{
    struct pane *focus = session->layout.focus;

    if (!check_filter(line, error))
        return false;
    if (!focus->type->searchable)
        return error_input(error, "this pane has no list to filter");
    text_copy(focus->list.filter, sizeof focus->list.filter, line->rest);
    return true;
}

bool run_call(struct session *session, const struct command_line *line, struct error *error)
{
    struct selection *selection = &session->selection;
    /* An unquoted word is taken as typed, as the interpreter would expand "~/" in it. */
    const char *name = line->count == 1 && line->rest[0] == '"' ? line->words[0] : line->rest;

    if (!selection->organism.id)
        return error_input(error, "nobody is selected; n selects a creature");
    if (!bookmarks_set(&selection->bookmarks, session->runner, &selection->organism, name, error))
        return false;
    messages_say(&session->messages, "Bookmarked %s; ' lists the bookmarks",
                 selection_label(selection, selection->organism.id).text);
    return true;
}

uint64_t commands_read_id(const struct session *session, const char *text)
{
    const struct bookmark *named =
        bookmarks_find_name(&session->selection.bookmarks, session_world(session), text);
    struct error not_a_number;
    int64_t id;

    if (named)
        return named->id;
    return text_to_whole(text + (text[0] == '#'), &id, &not_a_number) && id > 0 ? (uint64_t)id : 0;
}

static bool versus_species(struct session *session, const struct command_line *line,
                           struct error *error)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    uint32_t species[2] = { session->selection.species, 0 };

    for (size_t i = 0; i < line->count; i++) {
        const size_t row = species_search(lineage, line->words[i]);

        if (row == NO_ROW)
            return error_input(error, "no species is called '%s'; give two species, or two #IDs",
                               line->words[i]);
        species[i + 2 - line->count] = lineage->id[row];
    }
    if (species[0] == species[1])
        return error_input(error, "both are %s; put a name that has spaces in quotes",
                           species_name(lineage, species[0]));
    layout_open_view(&session->layout, "versus");
    session->selection.species = species[0];
    versus_set_species(session, species[1]);
    return true;
}

static bool versus_creatures(struct session *session, const struct command_line *line,
                             struct error *error)
{
    struct selection *selection = &session->selection;
    const uint64_t first =
        line->count == 2 ? commands_read_id(session, line->words[0]) : selection->organism.id;
    const uint64_t second = commands_read_id(session, line->words[line->count - 1]);
    struct specimen other = second == selection->pinned.id
                                ? selection->pinned
                                : (struct specimen){ .id = second, .seen_tick = -1 };

    if (!first || first == second)
        return error_input(error, "give two creatures, or two species");
    specimen_refresh(&other, session_world(session));
    if (!specimen_is_known(&other))
        return error_input(
            error, "#%" PRIu64 " is not alive; find it, pin it with P, and try again", second);
    if (selection_recall(selection, first)) {
        layout_open_view(&session->layout, "versus");
        versus_set_creature(session, &other);
    }
    return true;
}

bool run_versus(struct session *session, const struct command_line *line, struct error *error)
{
    return commands_read_id(session, line->words[line->count - 1])
               ? versus_creatures(session, line, error)
               : versus_species(session, line, error);
}
