/* The selected organism: its state, why it does what it does, and its life so far. */
#include <inttypes.h>

#include "ui/draw/portrait.h"
#include "ui/draw/widgets.h"
#include "ui/panes/inquiry/life.h"
#include "ui/panes/panes.h"

enum { WITH_GENOME, WITHOUT_GENOME };
enum { FEWEST_PORTRAIT_LINES = 6 };

static void draw_section(struct pen *pen, const struct sheet *sheet, size_t first,
                         enum sheet_section section, const char *heading)
{
    for (size_t i = first; i < sheet->item_count; i++) {
        if (sheet->items[i].section != section)
            continue;
        if (heading && sheet->items[i].part != PART_HEADING)
            widget_heading(pen, heading);
        heading = NULL;
        widget_item(pen, &sheet->items[i]);
    }
}

/* The bars at the start of a sheet go on top. The rest of the body comes after the behaviour. */
static size_t draw_vitals(struct pen *pen, const struct sheet *sheet)
{
    size_t count = 0;

    while (count < sheet->item_count && sheet->items[count].section == SHEET_BODY &&
           sheet->items[count].part == PART_BAR)
        widget_item(pen, &sheet->items[count++]);
    return count;
}

static void draw_life(struct pen *pen, const struct world *world, const struct specimen *one)
{
    const int64_t until = !one->alive && one->death.cause ? one->death.tick : one->seen_tick;

    widget_heading(pen, "Life");
    widget_field(pen, "age", "%" PRId64 " ticks", until - one->birth_tick);
    widget_field(pen, "offspring", "%" PRIu32, one->offspring);
    if (one->kills && one->kills != KILLS_UNKNOWN)
        widget_field(pen, "killed", "%" PRIu32, one->kills);
    widget_field(pen, "intake", "%s in all",
                 format_number((double)one->intake / world->model->quanta).text);
    if (one->parents[1])
        widget_field(pen, "parents", "#%" PRIu64 " and #%" PRIu64, one->parents[0],
                     one->parents[1]);
    else if (one->parents[0])
        widget_field(pen, "parent", "#%" PRIu64, one->parents[0]);
    else
        widget_field(pen, "parents", "none: a founder");
}

/* This is a brief form, for the views that have no genome pane. */
static void draw_genome(struct pen *pen, const struct world *world, const struct sheet *sheet)
{
    bool headed = false;

    for (size_t i = 0; i < sheet->item_count; i++) {
        const struct sheet_item *item = &sheet->items[i];

        if (item->section != SHEET_GENOME)
            continue;
        if (!headed && item->part != PART_HEADING)
            widget_heading(pen, "Genome");
        headed = true;
        if (item->part != PART_GENE) {
            widget_item(pen, item);
            continue;
        }
        widget_trait(pen, world, item->gene.trait, item->gene.expressed);
        if (item->gene.mutated[0] || item->gene.mutated[1])
            pen_glyph(pen, FG_ALERT | FG_BOLD, '*');
        pen_newline(pen);
    }
}

static void draw_absence(struct session *session, struct pane *pane)
{
    const struct specimen *one = &session->selection.organism;
    struct pen *pen = &pane->pen;
    struct buffer absence = { 0 };

    specimen_describe_absence(one, session_world(session), &absence);
    pen_text(pen, FG_ALERT | FG_BOLD, "† ");
    pen_wrap(pen, FG_ALERT | FG_BOLD, buffer_text(&absence));
    buffer_free(&absence);
    if (one->death.cause)
        pen_wrap(pen, FG_SOFT, one->death.killer ? "X killer, d heir, B life" : "d heir, B life");
    if (!layout_visible(&session->layout, "life"))
        life_draw_progress(session, pen);
    if (specimen_is_known(one))
        pane_remark(&pane->note, "as at tick %" PRId64, one->seen_tick);
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct specimen *one = &session->selection.organism;
    struct pen *pen = &pane->pen;

    if (!one->id) {
        pane_title(pane, "Creature");
        pen_wrap(pen, FG_SOFT, "Nobody is selected");
        return;
    }
    pane_title(pane, "%s", selection_label(&session->selection, one->id).text);
    if (specimen_is_known(one)) {
        pane_remark(&pane->title, "%s %" PRIu32 "%s",
                    pen_room(&pane->title) < 17 ? "gen." : "generation", one->generation,
                    one->id == session->selection.pinned.id ? ", pinned" : "");
        widget_look(pen, one->look);
        pen_wrap(pen, FG_BRIGHT, format_species(one->species_name, pen_room(pen)).text);
    }
    if (one->alive)
        pane_remark(&pane->note, "B life, V compare");
    else
        draw_absence(session, pane);
    if (!specimen_is_known(one))
        return;

    const struct subject subject = subject_of_traits(world, one->species, one->traits);

    portrait_draw(
        pen, world, &subject, &one->sheet,
        int_min(portrait_lines(pane->area), int_max(pane->area.height / 3, FEWEST_PORTRAIT_LINES)));

    const size_t vitals = draw_vitals(pen, &one->sheet);

    draw_section(pen, &one->sheet, vitals, SHEET_MIND, "What it does, and why");
    draw_life(pen, world, one);
    draw_section(pen, &one->sheet, vitals, SHEET_BODY, "Body");
    if (pane->type->variant == WITH_GENOME)
        draw_genome(pen, world, &one->sheet);
}

static void enter(struct session *session, struct pane *pane)
{
    (void)pane;
    layout_open_view(&session->layout, "genome");
}

const struct pane_type creature_pane = {
    .name = "creature", .variant = WITH_GENOME, .draw = draw, .page = true, .enter = enter
};
const struct pane_type creature_state_pane = {
    .name = "creature", .variant = WITHOUT_GENOME, .draw = draw, .page = true, .enter = enter
};
