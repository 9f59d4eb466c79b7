/* The world's history on one page, or what happened while the user was away. */
#include "ui/panes/chronicle.h"

#include <inttypes.h>

#include "engine/chronicle/chronicle.h"
#include "ui/panes/panes.h"

enum { KIND_WIDTH = 17, WIDE = 120 };

struct page {
    int64_t away_since; /* -1 for the whole history. */
    int64_t made_at;    /* The page stands still while the world runs on behind it. */
    struct chronicle chronicle;
    int64_t chosen_tick;
    uint32_t chosen_species;
};

static void release(void *state)
{
    chronicle_free(&((struct page *)state)->chronicle);
}

static struct page *page_of(struct session *session)
{
    static const struct state_type type = { .size = sizeof(struct page), .release = release };

    return session_state(session, &type);
}

static void make_page(struct session *session, int64_t away_since)
{
    struct page *page = page_of(session);

    chronicle_free(&page->chronicle);
    page->chronicle = chronicle_make(session_world(session), away_since < 0 ? 0 : away_since);
    page->away_since = away_since;
    page->made_at = session_world(session)->now.tick;
}

void chronicle_on_open(struct session *session)
{
    make_page(session, -1);
}

void chronicle_open_since(struct session *session, int64_t tick)
{
    layout_open_view(&session->layout, "chronicle");
    make_page(session, tick);
}

static uint32_t colour_of(enum chronicle_kind kind)
{
    static const uint32_t colours[CHRONICLE_KINDS] = {
        [CHRONICLE_SUMMARY] = FG_BRIGHT,
        [CHRONICLE_ERA] = FG_ACCENT | FG_BOLD,
        [CHRONICLE_MASS_EXTINCTION] = FG_ALERT,
        [CHRONICLE_RADIATION] = FG_GOOD,
        [CHRONICLE_FIRST] = FG_TEXT,
        [CHRONICLE_LAST] = FG_ALERT,
        [CHRONICLE_RECORD] = FG_SOFT,
        [CHRONICLE_INTERVENTION] = FG_WARM,
    };

    return colours[kind];
}

static void draw(struct session *session, struct pane *pane)
{
    struct page *page = page_of(session);
    struct pen footer = pane_split_footer(pane, pane->pen.area.width < WIDE ? 2 : 1);
    struct pen *pen = &pane->pen;
    const struct chronicle *chronicle = &page->chronicle;
    const size_t room = (size_t)pen->area.height;
    const int count = (int)(chronicle->count < room ? chronicle->count : room);
    const int tick_width = canvas_text_width(format_whole(page->made_at).text) + 1;
    int line = 0;

    pane_title(pane, page->away_since < 0 ? "Chronicle" : "While you were away");
    pane_remark(&pane->title, "ticks %" PRId64 " to %" PRId64, chronicle->since, page->made_at);
    pane_remark(&pane->note, "Enter goes to that tick · Esc goes back");
    list_place(&pane->list, pen, count, count, -1);
    for (size_t i = 0; i < chronicle->count; i++) {
        const struct chronicle_entry *entry = &chronicle->entries[i];

        if (entry->rank > room || !list_begin_line(&pane->list, pen, line, pane->focused))
            continue;
        pen_right(pen, tick_width, FG_SOFT, format_whole(entry->tick).text);
        pen->x += 2;
        if (pen->area.width >= WIDE)
            pen_left(pen, KIND_WIDTH, FG_SOFT, chronicle_kind_names[entry->kind]);
        pen_text(pen, colour_of(entry->kind), entry->text);
        if (line++ != pane->list.at)
            continue;
        pen_wrap(&footer, FG_TEXT, entry->text);
        page->chosen_species = entry->species;
        page->chosen_tick = entry->kind == CHRONICLE_SUMMARY ? -1 : entry->tick;
        session->selection.tick = page->chosen_tick;
    }
}

/* The summary is about the present, so Enter there only closes the page. */
static void enter(struct session *session, struct pane *pane)
{
    const struct page *page = page_of(session);

    (void)pane;
    layout_go_back(&session->layout);
    if (page->chosen_tick < 0)
        return;
    playback_go_to(&session->playback, page->chosen_tick);
    if (page->chosen_species) {
        session->selection.species = page->chosen_species;
        session->selection.highlighted = true;
    }
}

const struct pane_type chronicle_pane = { .name = "chronicle", .draw = draw, .enter = enter };
