#include "ui/panes/species.h"

#include <stdlib.h>
#include <string.h>

#include "ui/choice.h"
#include "ui/panes/pane.h"
#include "ui/views.h"

enum { COUNT_WIDTH = 7, DIET_WIDTH = 11, ORIGIN_WIDTH = 9 };

static const char *const order_names[ORDER_KINDS] = { "count", "name", "diet", "origin" };

struct entry {
    size_t row;
    int64_t keys[2]; /* The larger first. */
    const char *name;
};

/* A width of 0 leaves a column out. */
struct columns {
    int name, label, diet, origin, trend;
};

bool species_matches(const struct lineage *lineage, size_t row, const char *wanted)
{
    return phrase_matches(lineage->name[row], wanted) ||
           phrase_matches(lineage->label[row], wanted) ||
           phrase_matches(diet_names[lineage->diet[row]], wanted);
}

static int compare_entries(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;

    for (size_t i = 0; i < COUNT_OF(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] > b->keys[i] ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* By count, what moves comes before the plants, which would otherwise fill the first screen. */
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

/* Free the array. */
static struct entry *list_species(const struct inspector *ui, const char *wanted, int *count)
{
    const struct lineage *lineage = &inspector_world(ui)->lineage;
    struct entry *entries = memory_zeroed(lineage->rows.count + 1, sizeof *entries);

    *count = 0;
    for (size_t row = 0; row < lineage->rows.count; row++)
        if ((ui->species.extinct || lineage->end_tick[row] == STILL_ALIVE ||
             (lineage->id[row] == ui->species.id && ui->focus == PANE_SPECIES)) &&
            species_matches(lineage, row, wanted))
            entries[(*count)++] = entry_of(lineage, row, ui->species.order);
    qsort(entries, (size_t)*count, sizeof *entries, compare_entries);
    for (int i = 0; ui->species.reversed && i < *count / 2; i++) {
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
    pen_left(pen, columns.name, INK_SOFT, "name");
    pen_left(pen, columns.label, INK_SOFT, "  way of life");
    pen_left(pen, columns.diet, INK_SOFT, "  diet");
    pen_right(pen, columns.origin, INK_SOFT, "origin");
    pen_right(pen, COUNT_WIDTH, INK_SOFT, "count");
    pen_left(pen, columns.trend, INK_SOFT, " lately");
    pen_newline(pen);
}

static void draw_word(struct pen *pen, int width, const char *text)
{
    pen_left(pen, int_min(width, 2), INK_SOFT, "");
    pen_left(pen, width - int_min(width, 2), INK_SOFT, text);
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

    widget_look(pen, alive ? look : (struct look){ NULL, U'†', '+', INK_SOFT });
    widget_name(pen, columns.name, alive ? INK_TEXT : INK_SOFT, lineage->name[row]);
    draw_word(pen, columns.label, lineage->label[row]);
    draw_word(pen, columns.diet, diet_names[lineage->diet[row]]);
    pen_right(pen, columns.origin, INK_SOFT, phrase_whole(lineage->origin_tick[row]).text);
    pen_right(pen, COUNT_WIDTH, alive ? INK_TEXT : INK_SOFT,
              (count < 1000000 ? phrase_whole(count) : phrase_number((double)count)).text);
    if (series_row != NO_ROW && columns.trend) {
        series_read(world, series_row, SPAN_RECENT, &series);
        pen->x++;
        widget_sparkline(pen, columns.trend - 1, &series,
                         colour_blend(look.colour, PAPER_PLAIN, 0.25));
    }
}

static void draw_title(const struct inspector *ui, struct frame *frame)
{
    const struct lineage *lineage = &inspector_world(ui)->lineage;
    size_t plants = 0, others = 0;

    for (size_t row = 0; row < lineage->rows.count; row++) {
        plants += lineage->end_tick[row] == STILL_ALIVE && lineage->diet[row] == DIET_PLANT;
        others += lineage->end_tick[row] == STILL_ALIVE && lineage->diet[row] != DIET_PLANT;
    }
    frame_title(frame, "Species");
    if (plants && pen_room(&frame->title) > 21)
        frame_remark(&frame->title, "%zu animal, %zu plant", others, plants);
    else
        frame_remark(&frame->title, "%zu alive", plants + others);
    if (frame->focused)
        frame_remark(&frame->note, "by %s%s%s", order_names[ui->species.order],
                     ui->species.reversed ? ", reversed" : "",
                     ui->species.extinct ? ", with the extinct" : "");
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct world *world = inspector_world(ui);
    struct pen *pen = &frame->pen;
    struct list *list = frame->list;
    int count, kept = -1;
    struct entry *entries = list_species(ui, list->filter, &count);
    const struct columns columns = fit_columns(&world->lineage, entries, count, pen->area.width);

    for (int i = 0; i < count; i++)
        if (world->lineage.id[entries[i].row] == ui->species.id)
            kept = i;
    draw_title(ui, frame);
    if (ui->view == VIEW_SPECIES)
        draw_header(pen, columns);

    const bool moved = list->moved;

    list_place(list, pen, pen->area.height - pen->y, count, kept);
    if (count && (moved || frame->focused || ui->view == VIEW_SPECIES))
        ui->species.id = world->lineage.id[entries[list->at].row];
    ui->species.lit |= moved && ui->view == VIEW_MAP;

    /* Until something is chosen, no line is marked. */
    struct list shown = *list;

    if (!count || world->lineage.id[entries[list->at].row] != ui->species.id)
        shown.at = -1;
    for (int line = list->top; list_begin_line(&shown, pen, line, frame->focused); line++)
        draw_species(pen, world, entries[line].row, columns);
    if (!count)
        pen_wrap(pen, INK_SOFT, list->filter[0] ? " No species matches" : " None is alive");
    free(entries);
}

void species_inspect(struct inspector *ui)
{
    if (ui->species.id && choice_nearest(ui, ui->species.id)) {
        ui->species.lit = true;
        views_descend(ui, VIEW_GENOME);
    }
}

const struct pane species_pane = { .draw = draw, .searchable = true, .enter = species_inspect };

bool species_find(struct inspector *ui, const char *wanted)
{
    const struct lineage *lineage = &inspector_world(ui)->lineage;
    size_t best = NO_ROW;

    for (size_t row = 0; row < lineage->rows.count; row++)
        if (species_matches(lineage, row, wanted) &&
            (best == NO_ROW || lineage->population[row] > lineage->population[best]))
            best = row;
    if (best == NO_ROW)
        return false;
    ui->species.id = lineage->id[best];
    ui->species.lit = lineage->end_tick[best] == STILL_ALIVE;
    if (ui->species.lit) {
        inspector_say(ui, "%s is lit; n goes to its members, and Esc lets go", lineage->name[best]);
    } else {
        ui->species.extinct = true;
        views_descend(ui, VIEW_SPECIES);
    }
    return true;
}

void species_reorder(struct inspector *ui, int reverse)
{
    if (reverse)
        ui->species.reversed = !ui->species.reversed;
    else
        ui->species.order = (enum species_order)((ui->species.order + 1) % ORDER_KINDS);
}

void species_show_extinct(struct inspector *ui, int unused)
{
    (void)unused;
    ui->species.extinct = !ui->species.extinct;
}
