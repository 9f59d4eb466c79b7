#include "ui/panes/species.h"

#include <stdlib.h>
#include <string.h>

#include "ui/draw/widgets.h"
#include "ui/panes/panes.h"

enum { COUNT_WIDTH = 7, DIET_WIDTH = 11, ORIGIN_WIDTH = 9 };

enum { AS_LIST, AS_TABLE };
enum species_order { ORDER_COUNT, ORDER_NAME, ORDER_DIET, ORDER_ORIGIN, ORDER_KINDS };

static const char *const order_names[ORDER_KINDS] = { "count", "name", "diet", "origin" };

struct entry {
    size_t row;
    int64_t keys[2]; /* The entry with the larger keys comes first. */
    const char *name;
};

/* A width of 0 leaves a column out. */
struct columns {
    int name, label, diet, origin, trend;
};

struct species_state {
    enum species_order order;
    bool reversed, extinct;
};

static struct species_state *state_of(struct session *session)
{
    static const struct state_type type = { .size = sizeof(struct species_state) };

    return session_state(session, &type);
}

bool species_shows_extinct(struct session *session)
{
    return state_of(session)->extinct;
}

bool species_matches(const struct lineage *lineage, size_t row, const char *wanted)
{
    return filter_matches(lineage->name[row], wanted) ||
           filter_matches(lineage->label[row], wanted) ||
           filter_matches(diet_names[lineage->diet[row]], wanted);
}

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;

    for (size_t i = 0; i < COUNT_OF(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] > b->keys[i] ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* By count, animals come before plants, which would otherwise fill the first screen. */
static struct entry entry_of(const struct lineage *lineage, size_t row, enum species_order order)
{
    const int64_t count = lineage->population[row];
    struct entry entry = { row, { 0, 0 }, lineage->name[row] };

    if (order == ORDER_COUNT) {
        entry.keys[0] = count ? 1 + (lineage->diet[row] != DIET_PLANT) : 0;
        entry.keys[1] = count ? count : lineage->peak[row];
    } else if (order == ORDER_DIET) {
        entry.keys[0] = lineage->diet[row];
        entry.keys[1] = count;
    } else if (order == ORDER_ORIGIN) {
        entry.keys[0] = lineage->id[row];
    }
    return entry;
}

/* The caller frees the array. */
static struct entry *list_species(struct session *session, const struct pane *pane, int *count)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const bool all = state_of(session)->extinct;
    const size_t rows = all ? lineage->rows.count : lineage->living_count;
    const size_t selected = lineage_row(lineage, session->selection.species);
    struct entry *entries = memory_zeroed(rows + 1, sizeof *entries);

    *count = 0;
    for (size_t i = 0; i < rows; i++) {
        const size_t row = all ? i : lineage->living[i];

        if (species_matches(lineage, row, pane->list.filter))
            entries[(*count)++] = entry_of(lineage, row, state_of(session)->order);
    }
    /* A species that dies out under the cursor stays in the list. */
    if (!all && pane->focused && selected != NO_ROW && lineage->end_tick[selected] != STILL_ALIVE &&
        species_matches(lineage, selected, pane->list.filter))
        entries[(*count)++] = entry_of(lineage, selected, state_of(session)->order);
    qsort(entries, (size_t)*count, sizeof *entries, compare_entries);
    for (int i = 0; state_of(session)->reversed && i < *count / 2; i++) {
        const struct entry swapped = entries[i];

        entries[i] = entries[*count - 1 - i];
        entries[*count - 1 - i] = swapped;
    }
    return entries;
}

static struct columns fit_columns(const struct lineage *lineage, const struct entry *entries,
                                  int count, int width)
{
    struct columns columns = { .name = 8 };
    int room = width - 4 - COUNT_WIDTH, label = 0;

    for (int i = 0; i < count; i++) {
        columns.name = int_max(columns.name, canvas_text_width(entries[i].name));
        label = int_max(label, canvas_text_width(lineage->label[entries[i].row]));
    }
    columns.trend =
        list_take(&room, width >= 36 || room >= columns.name + 6 ? 7 - (width < 36) : 0);
    columns.name = list_take(&room, int_min(int_min(columns.name, 30), room));
    if (label && room >= 9)
        columns.label = list_take(&room, int_min(int_max(label, 11) + 2, room));
    columns.diet = list_take(&room, DIET_WIDTH);
    columns.origin = room > ORIGIN_WIDTH + 8 ? list_take(&room, ORIGIN_WIDTH) : 0;
    columns.trend += columns.trend ? list_take(&room, int_min(room, 34)) : 0;
    columns.name += room;
    return columns;
}

static void draw_header(struct pen *pen, struct columns columns)
{
    pen->x = 3;
    pen_left(pen, columns.name, FG_SOFT, "name");
    pen_left(pen, columns.label, FG_SOFT, "  way of life");
    pen_left(pen, columns.diet, FG_SOFT, "  diet");
    pen_right(pen, columns.origin, FG_SOFT, "origin");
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
                         struct columns columns)
{
    const struct lineage *lineage = &world->lineage;
    const struct look look = lineage_look(lineage, row);
    const bool alive = lineage->end_tick[row] == STILL_ALIVE;
    const size_t series_row = series_find_species(&world->series, lineage->id[row]);
    const int64_t count = lineage->population[row];
    struct series series;

    widget_look(pen, alive ? look : (struct look){ NULL, U'†', '+', FG_SOFT });
    widget_name(pen, columns.name, alive ? FG_TEXT : FG_SOFT, lineage->name[row]);
    draw_word(pen, columns.label, lineage->label[row]);
    draw_word(pen, columns.diet, diet_names[lineage->diet[row]]);
    pen_right(pen, columns.origin, FG_SOFT, format_whole(lineage->origin_tick[row]).text);
    pen_right(pen, COUNT_WIDTH, alive ? FG_TEXT : FG_SOFT,
              (count < 1000000 ? format_whole(count) : format_number((double)count)).text);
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
    if (pane->focused)
        pane_remark(&pane->note, "by %s%s%s", order_names[state_of(session)->order],
                    state_of(session)->reversed ? ", reversed" : "",
                    state_of(session)->extinct ? ", with the extinct" : "");
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    int count, kept = -1;
    struct entry *entries = list_species(session, pane, &count);
    const struct columns columns = fit_columns(&world->lineage, entries, count, pen->area.width);

    for (int i = 0; i < count; i++)
        if (world->lineage.id[entries[i].row] == session->selection.species)
            kept = i;
    draw_title(session, pane);
    if (pane->type->variant == AS_TABLE)
        draw_header(pen, columns);

    const bool moved = list->moved;

    list_place(list, pen, pen->area.height - pen->y, count, kept);
    if (count && (moved || pane->focused || pane->type->variant == AS_TABLE))
        session->selection.species = world->lineage.id[entries[list->at].row];
    session->selection.highlighted |= moved && pane->type->variant == AS_LIST;

    /* Until something is selected, no line is marked. */
    struct list shown = *list;

    if (!count || world->lineage.id[entries[list->at].row] != session->selection.species)
        shown.at = -1;
    for (int line = list->top; list_begin_line(&shown, pen, line, pane->focused); line++)
        draw_species(pen, world, entries[line].row, columns);
    if (!count)
        pen_wrap(pen, FG_SOFT, list->filter[0] ? " No species matches" : " None is alive");
    free(entries);
}

void species_inspect(struct session *session, struct pane *pane)
{
    (void)pane;
    if (session->selection.species &&
        selection_nearest(&session->selection, session->selection.species)) {
        session->selection.highlighted = true;
        layout_open_view(&session->layout, "genome");
    }
}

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
    size_t best = NO_ROW;

    for (size_t row = 0; row < lineage->rows.count; row++)
        if (species_matches(lineage, row, wanted) &&
            (best == NO_ROW || lineage->population[row] > lineage->population[best]))
            best = row;
    for (size_t row = 0; row < lineage->rows.count; row++)
        if (strcmp(lineage->name[row], wanted) == 0)
            best = row;
    if (best == NO_ROW)
        return false;
    session->selection.species = lineage->id[best];
    session->selection.highlighted = lineage->end_tick[best] == STILL_ALIVE;
    if (session->selection.highlighted) {
        messages_say(&session->messages, "%s is lit; n goes to its members, and Esc lets go",
                     lineage->name[best]);
    } else {
        state_of(session)->extinct = true;
        layout_open_view(&session->layout, "species");
    }
    return true;
}

void species_reorder(struct session *session, int reverse)
{
    if (reverse)
        state_of(session)->reversed = !state_of(session)->reversed;
    else
        state_of(session)->order =
            (enum species_order)((state_of(session)->order + 1) % ORDER_KINDS);
}

void species_toggle_extinct(struct session *session, int unused)
{
    (void)unused;
    state_of(session)->extinct = !state_of(session)->extinct;
}
