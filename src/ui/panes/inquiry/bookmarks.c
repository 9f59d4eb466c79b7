#include "ui/panes/inquiry/bookmarks.h"

#include <inttypes.h>

#include "ui/draw/widgets.h"
#include "ui/inquiry/search.h"

enum { LIST_WIDTH = 72, MOST_LINES = 20, STATE_WIDTH = 15 };

static const char *state_of(const struct world *world, const struct bookmark *bookmark)
{
    struct organism organism;

    if (!history_mark_holds(&bookmark->mark, world))
        return "another future";
    if (bookmark->id > world->now.last_id)
        return "to come";
    return organism_find(world, bookmark->id, &organism) ? "alive" : "dead";
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct bookmarks *bookmarks = &session->selection.bookmarks;
    struct pen *pen = &pane->pen;
    const int name_width = (pen->area.width - STATE_WIDTH) / 3;

    pane_title(pane, "Bookmarks");
    pane_remark(&pane->note, "Enter selects, and * removes");
    list_place(&pane->list, pen, pen->area.height, (int)bookmarks->count, -1);
    for (int line = pane->list.top; list_begin_line(&pane->list, pen, line, true); line++) {
        const struct bookmark *each = &bookmarks->list[line];
        const bool is_here = history_mark_holds(&each->mark, world);

        pen_text(pen, FG_SOFT, "#");
        pen_left(pen, 9, FG_SOFT, format_whole((int64_t)each->id).text);
        pen_left(pen, name_width, is_here ? FG_BRIGHT : FG_SOFT, each->name);
        pen->x++;
        widget_name(pen, pen_room(pen) - STATE_WIDTH - 1, FG_TEXT,
                    is_here && lineage_row(&world->lineage, each->species) != NO_ROW
                        ? species_name(&world->lineage, each->species)
                        : "");
        pen_right(pen, STATE_WIDTH, FG_SOFT, state_of(world, each));
    }
    if (!bookmarks->count)
        pen_wrap(pen, FG_SOFT, " None yet: * marks the selected creature, and R names it");
}

static void enter(struct session *session, struct pane *pane)
{
    struct selection *selection = &session->selection;

    if ((size_t)pane->list.at >= selection->bookmarks.count)
        return;

    const struct bookmark *bookmark = &selection->bookmarks.list[pane->list.at];

    if (!history_mark_holds(&bookmark->mark, session_world(session))) {
        messages_say(&session->messages,
                     "It was born in a future that an intervention or :undo has replaced");
        return;
    }
    layout_close_popup(&session->layout);
    if (!selection_recall(selection, bookmark->id))
        return;
    if (!selection->organism.alive)
        layout_open_view(&session->layout, "life");
    else if (selection->by_species)
        layout_open_view(&session->layout, "genome");
}

static const struct pane_type list_of_bookmarks = { .name = "bookmarks",
                                                    .draw = draw,
                                                    .enter = enter };

void bookmarks_open_list(struct session *session, int unused)
{
    const struct rect area = session->layout.area;
    const int lines = int_clamp((int)session->selection.bookmarks.count, 2, MOST_LINES);

    (void)unused;
    if (layout_has_focus(&session->layout, &list_of_bookmarks))
        layout_close_popup(&session->layout);
    else
        layout_open_popup(&session->layout, (struct tile){ &list_of_bookmarks,
                                                           { (area.width - LIST_WIDTH) / 2,
                                                             area.y + 2, LIST_WIDTH, lines + 2 } });
}

void bookmarks_toggle(struct session *session, int unused)
{
    struct bookmarks *bookmarks = &session->selection.bookmarks;
    const size_t at = (size_t)session->layout.focus->list.at;

    (void)unused;
    if (!layout_has_focus(&session->layout, &list_of_bookmarks))
        selection_toggle_bookmark(&session->selection);
    else if (at < bookmarks->count)
        bookmarks_remove(bookmarks, session->runner, &bookmarks->list[at]);
}

void bookmarks_ask_name(struct session *session, int unused)
{
    struct selection *selection = &session->selection;

    (void)unused;
    if (!selection_ensure(selection))
        return;

    const struct bookmark *old =
        bookmarks_find(&selection->bookmarks, session_world(session), selection->organism.id);

    prompt_propose(&session->prompt, "call %s", old ? old->name : "");
}
