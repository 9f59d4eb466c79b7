/* The selected creature's parents, killer, mates and young. */
#include <inttypes.h>
#include <stdlib.h>

#include "ui/draw/widgets.h"
#include "ui/panes/inquiry/life.h"
#include "ui/panes/panes.h"

enum { ROLE_WIDTH = 7 };

struct member {
    const char *role;
    uint64_t id;
    int64_t tick; /* Of a birth or a first mating, or -1. */
};

struct family {
    struct member *members;
    int count, young;
};

static void add(struct family *family, const char *role, uint64_t id, int64_t tick)
{
    if (id)
        family->members[family->count++] = (struct member){ role, id, tick };
}

static void add_mates(struct family *family, const struct biography *biography)
{
    const int first = family->count;

    for (size_t i = 0; i < biography_event_count(biography); i++) {
        const struct life_event *event = biography_event(biography, i);
        bool is_new = event->kind == LIFE_MATED && event->other != biography->id;

        for (int earlier = first; is_new && earlier < family->count; earlier++)
            is_new = family->members[earlier].id != event->other;
        if (is_new)
            add(family, "mate", event->other, event->tick);
    }
}

/* The caller frees the members. */
static struct family family_of(const struct selection *selection)
{
    const struct biography *biography = &selection->biography;
    const struct specimen *one = &selection->organism;
    struct family family = { .members = memory_zeroed(biography_event_count(biography) + 3,
                                                      sizeof *family.members) };

    if (!one->id)
        return family;

    const bool has_two = one->parents[1] && one->parents[1] != one->parents[0];

    add(&family, has_two ? "mother" : "parent", one->parents[0], -1);
    add(&family, "father", has_two ? one->parents[1] : 0, -1);
    add(&family, "killer", one->death.killer, one->death.tick);
    add_mates(&family, biography);
    for (size_t i = 0; i < biography_event_count(biography); i++) {
        const struct life_event *event = biography_event(biography, i);

        if (event->kind == LIFE_CHILD)
            add(&family, "child", event->other, event->tick);
        family.young += event->kind == LIFE_CHILD;
    }
    return family;
}

static void draw(struct session *session, struct pane *pane)
{
    static const struct state_type last_shown = { .size = sizeof(uint64_t) };
    struct selection *selection = &session->selection;
    uint64_t *shown = session_state(session, &last_shown);
    struct pen *pen = &pane->pen;

    biography_want(&selection->biography, session->runner, selection->organism.id);

    const struct family family = family_of(selection);
    const bool is_whole = selection->biography.state == BIOGRAPHY_COMPLETE;

    pane_title(pane, "Family");
    pane_remark(&pane->title, "%d young%s", family.young, is_whole ? "" : " so far");
    list_place(&pane->list, pen, pen->area.height, family.count,
               *shown == selection->organism.id ? -1 : 0);
    *shown = selection->organism.id;
    for (int line = pane->list.top; list_begin_line(&pane->list, pen, line, pane->focused);
         line++) {
        const struct member *member = &family.members[line];
        const struct short_text tick = format_whole(member->tick);

        pen_left(pen, ROLE_WIDTH, FG_SOFT, member->role);
        life_draw_other(session, pen, member->id);
        if (member->tick >= 0 && pen_room(pen) > canvas_text_width(tick.text) + 1)
            pen_right(pen, pen_room(pen) - 1, FG_FAINT, tick.text);
    }
    if (!family.count && is_whole)
        pen_wrap(pen, FG_SOFT, " A founder, with no young");
    free(family.members);
}

static void enter(struct session *session, struct pane *pane)
{
    const struct family family = family_of(&session->selection);

    if (pane->list.at < family.count)
        selection_recall(&session->selection, family.members[pane->list.at].id);
    free(family.members);
}

const struct pane_type family_pane = { .name = "family", .draw = draw, .enter = enter };
