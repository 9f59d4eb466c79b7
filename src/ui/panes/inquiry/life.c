#include "ui/panes/inquiry/life.h"

#include <inttypes.h>
#include <stdlib.h>

#include "ui/draw/widgets.h"
#include "ui/inquiry/obituary.h"
#include "ui/inquiry/search.h"
#include "ui/panes/panes.h"

enum { AGE_WIDTH = 6, MOST_PLACES_TOLD = 3 };

/* A run of events that are told as one: the young of a litter, or a spell of wandering. */
struct line {
    size_t first, count;
};

struct life_state {
    uint64_t id; /* Whose life the cursor is in. */
    struct life_event chosen;
    bool has_chosen;
};

static const struct state_type state_type = { .size = sizeof(struct life_state) };

static bool continues(const struct life_event *last, const struct life_event *event)
{
    return last->kind == event->kind &&
           (event->kind == LIFE_MOVED || (event->kind == LIFE_CHILD && last->tick == event->tick) ||
            ((event->kind == LIFE_WOUNDED || event->kind == LIFE_ESCAPED) &&
             last->other == event->other));
}

/* The caller frees the array. */
static struct line *list_lines(const struct biography *biography, int *count)
{
    const size_t events = biography_event_count(biography);
    struct line *lines = memory_zeroed(events + 1, sizeof *lines);

    *count = 0;
    for (size_t i = 0; i < events; i++) {
        if (i > 0 && continues(biography_event(biography, i - 1), biography_event(biography, i)))
            lines[*count - 1].count++;
        else
            lines[(*count)++] = (struct line){ i, 1 };
    }
    return lines;
}

void life_draw_other(struct session *session, struct pen *pen, uint64_t id)
{
    const struct world *world = session_world(session);
    struct organism organism;

    pen_text(pen, FG_ACCENT, selection_label(&session->selection, id).text);
    if (id <= world->now.last_id && !organism_find(world, id, &organism))
        pen_text(pen, FG_SOFT, pen->canvas->ascii ? " (dead)" : "†");
}

static void tell_other(struct session *session, struct pen *pen, uint32_t fg, const char *words,
                       const struct life_event *event)
{
    const struct lineage *lineage = &session_world(session)->lineage;

    pen_text(pen, fg, words);
    life_draw_other(session, pen, event->other);
    if (event->other_species && event->other_species != session->selection.organism.species &&
        lineage_row(lineage, event->other_species) != NO_ROW) {
        pen_text(pen, FG_SOFT, ", ");
        pen_text(pen, FG_SOFT,
                 format_species(species_name(lineage, event->other_species), pen_room(pen)).text);
    }
}

/* Names the places from the last one back, without repeating any. */
static void tell_moves(struct pen *pen, uint32_t fg, const struct biography *biography,
                       struct line line)
{
    const char *told[MOST_PLACES_TOLD];
    size_t count = 0;

    pen_text(pen, fg, line.count == 1 ? "went into " : "roamed ");
    for (size_t i = line.count; i-- > 0 && count < MOST_PLACES_TOLD;) {
        const char *place = biography_event(biography, line.first + i)->habitat;
        size_t at = 0;

        while (at < count && told[at] != place)
            at++;
        if (at < count)
            continue;
        pen_printf(pen, fg, "%s%s", count ? ", " : "", format_name(place).text);
        told[count++] = place;
    }
}

static void tell_death(struct session *session, struct pen *pen, const struct life_event *event)
{
    struct buffer words = { 0 };

    obituary_describe_cause(event->cause, false, &words);
    pen_text(pen, FG_ALERT | FG_BOLD, buffer_text(&words));
    buffer_free(&words);
    if (event->other)
        tell_other(session, pen, FG_ALERT | FG_BOLD, " by ", event);
}

static void tell(struct session *session, struct pen *pen, struct line line, uint32_t fg)
{
    static const char *const words[LIFE_EVENT_KINDS] = {
        [LIFE_BORN] = "was born to ", [LIFE_KILLED] = "killed ",    [LIFE_WOUNDED] = "was hurt by ",
        [LIFE_ESCAPED] = "escaped ",  [LIFE_MATED] = "mated with ", [LIFE_CHILD] = "had a child, ",
    };
    const struct biography *biography = &session->selection.biography;
    const struct life_event *event = biography_event(biography, line.first);

    if (event->kind == LIFE_MOVED) {
        tell_moves(pen, FG_SOFT, biography, line);
    } else if (event->kind == LIFE_DIED) {
        tell_death(session, pen, event);
    } else if (event->kind == LIFE_BORN && !event->other) {
        pen_text(pen, fg, "began as a founder");
    } else if (event->kind == LIFE_MATED && event->other == biography->id) {
        pen_text(pen, fg, "fertilised itself");
    } else if (event->kind == LIFE_CHILD && line.count > 1) {
        pen_printf(pen, fg, "had %zu young:", line.count);
        for (size_t i = 0; i < line.count && pen_room(pen) > 0; i++)
            tell_other(session, pen, fg, " ", biography_event(biography, line.first + i));
    } else {
        tell_other(session, pen, fg, words[event->kind], event);
        if (line.count > 1)
            pen_printf(pen, FG_SOFT, ", %zu times", line.count);
    }
}

static void draw_line(struct session *session, struct pen *pen, struct line line, int tick_width)
{
    static const uint32_t colours[LIFE_EVENT_KINDS] = {
        [LIFE_BORN] = FG_BRIGHT,  [LIFE_KILLED] = FG_WARM, [LIFE_WOUNDED] = FG_ALERT,
        [LIFE_ESCAPED] = FG_TEXT, [LIFE_MATED] = FG_TEXT,  [LIFE_CHILD] = FG_GOOD,
    };
    const struct biography *biography = &session->selection.biography;
    const struct life_event *event = biography_event(biography, line.first);

    pen_right(pen, tick_width, FG_SOFT, format_whole(event->tick).text);
    if (pen->area.width >= 56)
        pen_right(
            pen, AGE_WIDTH, FG_FAINT,
            format_number((double)(event->tick - biography_life(biography)->birth_tick)).text);
    pen_text(pen, FG_SOFT, event->tick > session_world(session)->now.tick ? " (to come) " : " ");
    tell(session, pen, line, colours[event->kind]);
}

bool life_draw_progress(struct session *session, struct pen *pen)
{
    const struct biography *biography = &session->selection.biography;
    const struct life *life = biography_life(biography);
    struct buffer text = { 0 };

    if (biography->state == BIOGRAPHY_REPLAYING) {
        widget_bar(pen, int_min(pen->area.width / 5, 20), biography->progress, FG_WARM);
        pen->x++;
        buffer_printf(&text, "Replaying tick %" PRId64 "; Esc cancels", biography->reached);
    } else if (biography->state == BIOGRAPHY_CANCELLED) {
        buffer_add_text(&text,
                        "The replay was cancelled. Opening the life again, with B, restarts it.");
    } else if (biography->state == BIOGRAPHY_FAILED) {
        buffer_printf(&text, "Not found: %s", biography->failure.text);
    } else if (life && life->known_from) {
        buffer_printf(
            &text, "Its life before tick %" PRId64 " cannot be replayed: the rules have changed.",
            life->known_from);
    } else if (life && life->left_out) {
        buffer_printf(&text, "%zu lesser events are left out.", life->left_out);
    } else {
        return false;
    }
    pen_wrap(pen, biography->state == BIOGRAPHY_FAILED ? FG_ALERT : FG_WARM, buffer_text(&text));
    buffer_free(&text);
    return true;
}

static void explain(struct session *session, struct pane *pane, struct pen footer)
{
    const struct life_state *state = session_state(session, &state_type);
    const struct life_event *event = &state->chosen;

    if (life_draw_progress(session, &footer) || !state->has_chosen)
        return;
    pen_printf(&footer, FG_TEXT, "At age %" PRId64,
               event->tick - biography_life(&session->selection.biography)->birth_tick);
    if (event->habitat)
        pen_printf(&footer, FG_TEXT, ", in %s", format_name(event->habitat).text);
    if (event->x >= 0)
        pen_printf(&footer, FG_TEXT, ", at %d,%d", (int)event->x, (int)event->y);
    pen_newline(&footer);
    if (!pane->focused)
        return;
    if (event->other && event->other != state->id)
        pen_printf(&footer, FG_SOFT, "Enter goes to #%" PRIu64 ", and t to this tick",
                   event->other);
    else
        pen_text(&footer, FG_SOFT, "Enter goes to this tick");
}

static void draw(struct session *session, struct pane *pane)
{
    struct selection *selection = &session->selection;
    const struct biography *biography = &selection->biography;
    const struct specimen *one = &selection->organism;
    struct life_state *state = session_state(session, &state_type);
    const struct pen footer = pane_split_footer(pane, biography->state == BIOGRAPHY_FAILED ? 4 : 2);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    int count;

    biography_want(&selection->biography, session->runner, one->id);

    struct line *lines = list_lines(biography, &count);
    const int64_t last = count ? biography_event(biography, lines[count - 1].first)->tick : 0;

    pane_title(pane, "Life");
    if (one->id)
        pane_remark(&pane->title, "of %s", selection_label(selection, one->id).text);
    else
        pen_wrap(pen, FG_SOFT, " Nobody is selected");
    pane_remark(&pane->title, "%s",
                format_species(one->id ? one->species_name : "", pen_room(&pane->title) - 3).text);
    if (one->id && one->death.cause) {
        struct buffer absence = { 0 };

        specimen_describe_absence(one, session_world(session), &absence);
        pen_text(pen, FG_ALERT | FG_BOLD, " † ");
        pen_wrap(pen, FG_ALERT | FG_BOLD, buffer_text(&absence));
        buffer_free(&absence);
    }
    if (!footer.area.height)
        life_draw_progress(session, pen);
    list_place(list, pen, pen->area.height - pen->y, count, state->id == one->id ? -1 : 0);
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++)
        draw_line(session, pen, lines[line], canvas_text_width(format_whole(last).text));
    *state = (struct life_state){ .id = one->id, .has_chosen = count > 0 };
    if (count)
        state->chosen = *biography_event(biography, lines[list->at].first);
    explain(session, pane, footer);
    free(lines);
}

void life_go_to_tick(struct session *session, int unused)
{
    const struct life_state *state = session_state(session, &state_type);

    (void)unused;
    if (!state->has_chosen)
        return;
    playback_go_to(&session->playback, state->chosen.tick);
    if (session_world(session)->now.tick != state->chosen.tick)
        return;
    session->selection.following = session->selection.cursor_tracks = true;
    if (!layout_visible(&session->layout, "map")) {
        layout_open_view(&session->layout, "map");
        messages_say(&session->messages, "B returns to its life, and F to the furthest tick");
    }
}

static void enter(struct session *session, struct pane *pane)
{
    const struct life_state *state = session_state(session, &state_type);

    (void)pane;
    if (state->has_chosen && state->chosen.other && state->chosen.other != state->id)
        selection_recall(&session->selection, state->chosen.other);
    else
        life_go_to_tick(session, 0);
}

const struct pane_type life_pane = { .name = "life", .draw = draw, .enter = enter };

void life_on_open(struct session *session)
{
    struct biography *biography = &session->selection.biography;

    selection_ensure(&session->selection);
    if (biography->state == BIOGRAPHY_CANCELLED)
        biography_keep_only(biography, 0);
}
