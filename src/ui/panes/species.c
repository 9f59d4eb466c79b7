#include "ui/panes/species.h"

#include "ui/draw/widgets.h"
#include "ui/inquiry/obituary.h"
#include "ui/inquiry/search.h"
#include "ui/panes/panes.h"

enum { COUNT_WIDTH = 6, DIET_WIDTH = 11, ORIGIN_WIDTH = 9, FATE_WIDTH = 17 };
/* A width of 0 leaves a column out. */
struct columns {
    int name, label, diet, origin, trait, trend;
    bool initials; /* Most names do not fit whole, so all are shortened alike. */
};

static struct columns fit_columns(const struct listing *listing, int width, const char *trait)
{
    struct columns columns = { .name = listing->longest_name };
    const int label = listing->longest_label;
    int room = width - 3 - (width >= 28) - COUNT_WIDTH;

    if (trait)
        columns.trait = list_take(
            &room, width < 60 ? COUNT_WIDTH : int_max(canvas_text_width(trait) + 2, COUNT_WIDTH));
    columns.trend =
        list_take(&room, width >= 36 || room >= columns.name + 6 ? 7 - (width < 36) : 0);
    columns.name = list_take(&room, int_min(int_min(columns.name, 30), room));
    if (label && room >= 9)
        columns.label = list_take(&room, int_min(int_max(label, 11) + 2, room));
    columns.diet = list_take(&room, DIET_WIDTH);
    columns.origin = room > ORIGIN_WIDTH + 8 ? list_take(&room, ORIGIN_WIDTH) : 0;
    columns.trend += columns.trend ? list_take(&room, int_min(room, 34)) : 0;
    columns.name += room;
    columns.initials = columns.name < 18;
    return columns;
}

static void draw_header(struct pen *pen, struct columns columns, const char *trait)
{
    pen->x = 3;
    pen_left(pen, columns.name, FG_SOFT, "name");
    pen_left(pen, columns.label, FG_SOFT, "  way of life");
    pen_left(pen, columns.diet, FG_SOFT, "  diet");
    pen_right(pen, columns.origin, FG_SOFT, "origin");
    pen_right(pen, columns.trait, FG_WARM | FG_BOLD, trait ? trait : "");
    pen_right(pen, COUNT_WIDTH, FG_SOFT, "count");
    pen_left(pen, columns.trend, FG_SOFT, " lately");
    pen_newline(pen);
}

static void draw_word(struct pen *pen, int width, const char *text)
{
    pen_left(pen, int_min(width, 2), FG_SOFT, "");
    pen_left(pen, width - int_min(width, 2), FG_SOFT, text);
}

static void draw_species(struct pen *pen, const struct world *world, size_t row,
                         struct columns columns, double trait)
{
    const struct lineage *lineage = &world->lineage;
    const struct look look = lineage_look(lineage, row);
    const bool alive = lineage->end_tick[row] == STILL_ALIVE;
    const size_t series_row = series_find_species(&world->series, lineage->id[row]);
    const int64_t count = lineage->population[row];
    struct series series;

    widget_look(pen, alive ? look : (struct look){ NULL, U'†', '+', FG_SOFT });
    pen_left(pen, columns.name, alive ? FG_TEXT : FG_SOFT,
             format_species(lineage->name[row], columns.initials ? 0 : columns.name).text);
    draw_word(pen, columns.label, lineage->label[row]);
    draw_word(pen, columns.diet, diet_names[lineage->diet[row]]);
    pen_right(pen, columns.origin, FG_SOFT, format_whole(lineage->origin_tick[row]).text);
    pen_right(pen, columns.trait, FG_WARM, format_number(trait).text);
    pen_right(pen, COUNT_WIDTH, alive ? FG_TEXT : FG_SOFT,
              (count < 100000 ? format_whole(count) : format_number((double)count)).text);
    if (series_row != NO_ROW && columns.trend) {
        series_read(world, series_row, SPAN_RECENT, &series);
        pen->x++;
        widget_sparkline(pen, columns.trend - 1, &series,
                         colour_blend(look.colour, BG_PLAIN, 0.25));
    }
}

static void draw_title(struct session *session, struct pane *pane)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const struct sort_order order = *species_sorter.order(session);
    size_t plants = 0, others = 0;

    for (size_t i = 0; i < lineage->living_count; i++) {
        plants += lineage->diet[lineage->living[i]] == DIET_PLANT;
        others += lineage->diet[lineage->living[i]] != DIET_PLANT;
    }
    pane_title(pane, "Species");
    if (plants && pen_room(&pane->title) > 21)
        pane_remark(&pane->title, "%zu animal, %zu plant", others, plants);
    else
        pane_remark(&pane->title, "%zu alive", plants + others);
    if (pane->focused || order.key >= species_sorter.usual)
        pane_remark(&pane->note, "by %s%s%s", species_sorter.key_at(session, order.key)->name,
                    order.reversed ? ", reversed" : "",
                    species_shows_extinct(session) ? ", with the extinct" : "");
}

/* Lays the list out, with the cursor on the selected species. Returns whether the user moved it. */
static bool place_list(struct session *session, struct pane *pane, const struct listing *listing,
                       int otherwise)
{
    const bool moved = pane->list.moved;
    int kept = otherwise;

    for (int i = 0; i < listing->count; i++)
        if (listing->entries[i].species == session->selection.species)
            kept = i;
    /* Whoever sorts by a trait wants to see which species stands out. */
    if (listing->reranked)
        kept = 0;
    list_place(&pane->list, &pane->pen, pane->pen.area.height - pane->pen.y, listing->count, kept);
    return moved;
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct listing *listing = species_listing(session, pane);
    const struct entry *entries = listing->entries;
    const size_t key = species_sorter.order(session)->key;
    const char *trait =
        key >= species_sorter.usual ? species_sorter.key_at(session, key)->name : NULL;
    struct pen *pen = &pane->pen;
    const struct list *list = &pane->list;
    const struct columns columns = fit_columns(listing, pen->area.width, trait);

    draw_title(session, pane);
    if (pane->type->variant == AS_TABLE)
        draw_header(pen, columns, trait);

    const bool moved = place_list(session, pane, listing, -1);

    if (listing->count && (moved || pane->focused || pane->type->variant == AS_TABLE))
        session->selection.species = entries[list->at].species;
    session->selection.highlighted |= moved && pane->type->variant == AS_LIST;

    /* Until something is selected, no line is marked. */
    struct list shown = *list;

    if (!listing->count || entries[list->at].species != session->selection.species)
        shown.at = -1;
    for (int line = list->top; list_begin_line(&shown, pen, line, pane->focused); line++) {
        const size_t row = lineage_row(&world->lineage, entries[line].species);

        if (row != NO_ROW)
            draw_species(pen, world, row, columns, entries[line].keys[1]);
    }
    if (!listing->count)
        pen_wrap(pen, FG_SOFT, list->filter[0] ? " No species matches" : " None is alive");
}

static void draw_fossil(struct pen *pen, const struct world *world, size_t row,
                        struct columns columns)
{
    const struct lineage *lineage = &world->lineage;
    struct buffer fate = { 0 };

    widget_look(pen, (struct look){ NULL, U'†', '+', lineage_look(lineage, row).colour });
    widget_name(pen, columns.name, FG_TEXT, lineage->name[row]);
    draw_word(pen, columns.diet, diet_names[lineage->diet[row]]);
    pen_right(pen, columns.origin, FG_SOFT, format_whole(lineage->origin_tick[row]).text);
    pen_right(pen, ORIGIN_WIDTH, FG_TEXT, format_whole(lineage->end_tick[row]).text);
    pen_right(pen, COUNT_WIDTH, FG_SOFT, format_number((double)lineage->peak[row]).text);
    obituary_summarise(world, row, &fate);
    draw_word(pen, columns.label, buffer_text(&fate));
    buffer_free(&fate);
}

static void draw_fossils(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct listing *listing = species_listing(session, pane);
    const struct sort_order order = *fossils_sorter.order(session);
    struct pen *pen = &pane->pen;
    int room = pen->area.width - 4 - ORIGIN_WIDTH - COUNT_WIDTH;
    struct columns columns = { .name = list_take(&room, int_min(listing->longest_name, room)) };

    columns.label = list_take(&room, FATE_WIDTH);
    columns.diet = list_take(&room, DIET_WIDTH);
    columns.origin = list_take(&room, ORIGIN_WIDTH);
    pane_title(pane, "Fossils");
    pane_remark(&pane->title, "%d species", listing->count);
    pane_remark(&pane->note, "by %s%s", fossils_sorter.key_at(session, order.key)->name,
                order.reversed ? ", reversed" : "");
    pen->x = 3;
    pen_left(pen, columns.name, FG_SOFT, "name");
    draw_word(pen, columns.diet, "diet");
    pen_right(pen, columns.origin, FG_SOFT, "origin");
    pen_right(pen, ORIGIN_WIDTH, FG_SOFT, "end");
    pen_right(pen, COUNT_WIDTH, FG_SOFT, "peak");
    draw_word(pen, columns.label, "last deaths");
    pen_newline(pen);
    place_list(session, pane, listing, 0);
    session->selection.species = listing->count ? listing->entries[pane->list.at].species : 0;
    for (int line = pane->list.top; list_begin_line(&pane->list, pen, line, pane->focused);
         line++) {
        const size_t row = lineage_row(&world->lineage, listing->entries[line].species);

        if (row != NO_ROW)
            draw_fossil(pen, world, row, columns);
    }
    if (!listing->count)
        pen_wrap(pen, FG_SOFT,
                 pane->list.filter[0] ? " No species matches" : " No species has ended yet");
}

/* For an extinct species, it goes back to the last tick at which there was a member to inspect. */
static void go_to_last_days(struct session *session, size_t row)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const int64_t tick =
        lineage->end_tick[row] - (lineage->end_tick[row] > lineage->origin_tick[row]);

    playback_go_to(&session->playback, tick);
    if (session_world(session)->now.tick == tick)
        messages_say(&session->messages, "This is one of the last of its kind; F returns");
}

void species_inspect(struct session *session, struct pane *pane)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const uint32_t species = session->selection.species;
    const size_t row = lineage_row(lineage, species);

    if (row == NO_ROW)
        return;
    if (lineage->end_tick[row] != STILL_ALIVE) {
        const int64_t before = session_world(session)->now.tick;

        if (pane->type != &fossils_pane) {
            layout_open_view(&session->layout, "fossils");
            return;
        }
        go_to_last_days(session, row);
        if (session_world(session)->now.tick == before)
            return;
    }
    if (selection_nearest(&session->selection, species)) {
        session->selection.highlighted = true;
        layout_open_view(&session->layout, "genome");
    }
}

const struct pane_type fossils_pane = { .name = "fossils",
                                        .variant = AS_FOSSILS,
                                        .draw = draw_fossils,
                                        .searchable = true,
                                        .enter = species_inspect };
const struct pane_type species_pane = { .name = "species",
                                        .variant = AS_LIST,
                                        .draw = draw,
                                        .searchable = true,
                                        .enter = species_inspect };
const struct pane_type species_table_pane = { .name = "species",
                                              .variant = AS_TABLE,
                                              .draw = draw,
                                              .searchable = true,
                                              .enter = species_inspect };

bool species_find(struct session *session, const char *wanted)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const size_t best = species_search(lineage, wanted);

    if (best == NO_ROW)
        return false;
    session->selection.species = lineage->id[best];
    session->selection.highlighted = lineage->end_tick[best] == STILL_ALIVE;
    if (session->selection.highlighted) {
        messages_say(&session->messages, "%s is lit; n goes to its members, and Esc lets go",
                     lineage->name[best]);
    } else {
        species_show_extinct(session, true);
        layout_open_view(&session->layout, "species");
    }
    return true;
}

void species_toggle_extinct(struct session *session, int unused)
{
    (void)unused;
    species_show_extinct(session, !species_shows_extinct(session));
}
