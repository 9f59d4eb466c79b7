/* The chosen organism's genes, against those of its species or of another organism. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "ui/cells.h"
#include "ui/choice.h"
#include "ui/panes/map.h"
#include "ui/panes/pane.h"
#include "ui/views.h"

enum { VALUE_WIDTH = 7, PATTERN_WIDTH = 13, BAR_WIDTH = 14 };

/* A width of 0 leaves a column out. */
struct columns {
    int name, alleles, pattern, bar, other, spread;
};

struct table_of_genes {
    const struct world *world;
    const struct portrait *one, *other;
    const struct sheet_item *items[SHEET_MAX_ITEMS];
    int count;
    struct columns columns;
    struct survey survey;
};

static void list_items(struct table_of_genes *table, const char *wanted)
{
    const struct sheet *sheet = &table->one->sheet;

    for (size_t i = 0; i < sheet->item_count; i++) {
        const struct sheet_item *item = &sheet->items[i];
        const char *name = item->part == PART_GENE
                               ? traits_column(table->world, item->gene.trait)->name
                               : item->label;

        if (item->section == SHEET_GENOME && item->part != PART_CELLS &&
            phrase_matches(name, wanted))
            table->items[table->count++] = item;
    }
}

static void fit_columns(struct table_of_genes *table, int width)
{
    struct columns *columns = &table->columns;
    int room = width - 2 - VALUE_WIDTH, name = 8, alleles = 0;
    bool patterns = false;

    for (int i = 0; i < table->count; i++) {
        const struct sheet_gene *gene = &table->items[i]->gene;

        if (table->items[i]->part != PART_GENE)
            continue;
        name = int_max(name, canvas_text_width(traits_column(table->world, gene->trait)->name));
        alleles = gene->allele_count > 1 ? 2 * VALUE_WIDTH : alleles;
        patterns |= gene->pattern != NULL;
    }
    columns->other = table->other ? list_take(&room, 2 * VALUE_WIDTH) : 0;
    columns->name = list_take(&room, int_min(int_min(name, 16), room));
    columns->alleles = list_take(&room, alleles);
    columns->spread = list_take(&room, int_clamp(room, 7, 9));
    columns->name += list_take(&room, int_min(name - columns->name, room));
    columns->pattern = patterns ? list_take(&room, PATTERN_WIDTH) : 0;
    columns->other += table->other ? 0 : list_take(&room, VALUE_WIDTH);
    columns->spread += list_take(&room, int_min(room, 4));
    columns->bar = list_take(&room, BAR_WIDTH);
    columns->spread += list_take(&room, int_min(room, SURVEY_BINS + 1 - columns->spread));
}

static void draw_header(const struct table_of_genes *table, struct pen *pen, const char *other)
{
    const struct columns *columns = &table->columns;

    pen->x = 1;
    pen_left(pen, columns->name, INK_SOFT, "gene");
    pen_right(pen, columns->alleles / 2, INK_SOFT, "mother");
    pen_right(pen, columns->alleles / 2, INK_SOFT, "father");
    pen_left(pen, columns->pattern, INK_SOFT, "  pattern");
    pen_right(pen, VALUE_WIDTH, INK_SOFT, "shown");
    pen_left(pen, columns->bar, INK_SOFT, "");
    pen_right(pen, int_min(columns->other, VALUE_WIDTH), table->other ? INK_WARM : INK_SOFT, other);
    pen_right(pen, int_max(columns->other - VALUE_WIDTH, 0), INK_SOFT, "change");
    pen_left(pen, columns->spread, INK_SOFT, columns->spread > 11 ? "  in species" : " spread");
    pen_newline(pen);
}

static void draw_value(struct pen *pen, int width, uint32_t ink, double value, bool mutated)
{
    char text[NAME_SIZE + 1];

    snprintf(text, sizeof text, "%s%s", mutated ? "*" : "", phrase_gene(value).text);
    pen_right(pen, width, mutated ? INK_ALERT | INK_BOLD : ink, text);
}

static void draw_spread(const struct survey *survey, struct pen *pen, const struct sheet_gene *gene)
{
    const int *counts = survey->traits[gene->trait].counts;
    const int own = survey_bin(survey, gene->trait, gene->expressed);
    int most = 1;

    for (int bin = 0; bin < survey->bins; bin++)
        most = int_max(most, counts[bin]);
    pen->x++;
    for (int bin = 0; bin < survey->bins; bin++) {
        const double share = maths_max((double)counts[bin] / most, bin == own ? 1e-3 : 0);

        if (bin == own && !pen->canvas->rich)
            pen_glyph(pen, INK_WARM | INK_BOLD, '|');
        else if (share > 0)
            pen_glyph(pen, bin == own ? INK_WARM : 0x5f8787, widget_block(share));
        else
            pen_glyph(pen, INK_TRACK, U'·');
    }
}

static void draw_gene(const struct table_of_genes *table, struct pen *pen,
                      const struct sheet_gene *gene)
{
    const struct columns *columns = &table->columns;
    const struct spread *spread = &table->survey.traits[gene->trait];
    const bool mutated = gene->mutated[0] || gene->mutated[1];

    pen_left(pen, columns->name, INK_TEXT, traits_column(table->world, gene->trait)->name);
    for (size_t i = 0; i < 2 && columns->alleles; i++)
        draw_value(pen, VALUE_WIDTH, INK_SOFT, i < gene->allele_count ? gene->alleles[i] : NAN,
                   gene->mutated[i]);
    pen_left(pen, int_min(columns->pattern, 2), INK_SOFT, "");
    pen_left(pen, int_max(columns->pattern - 2, 0), INK_SOFT, gene->pattern ? gene->pattern : "");
    draw_value(pen, VALUE_WIDTH, INK_BRIGHT, gene->expressed, mutated && !columns->alleles);
    if (columns->bar) {
        pen->x++;
        widget_bar(pen, columns->bar - 1, traits_share(table->world, gene->trait, gene->expressed),
                   INK_ACCENT);
    }
    if (table->other && columns->other) {
        const double difference = gene->expressed - table->other->traits[gene->trait];
        const double size = fabs(difference) / (spread->high - spread->low);
        char change[NAME_SIZE + 1] = "=";

        if (size >= 5e-4)
            snprintf(change, sizeof change, "%c%s", difference > 0 ? '+' : '-',
                     phrase_gene(fabs(difference)).text);
        draw_value(pen, VALUE_WIDTH, INK_TEXT, table->other->traits[gene->trait], false);
        pen_right(pen, VALUE_WIDTH, size > 0.05 ? INK_WARM | INK_BOLD : INK_SOFT, change);
    } else if (columns->other) {
        draw_value(pen, VALUE_WIDTH, INK_SOFT, spread->mean, false);
    }
    if (columns->spread)
        draw_spread(&table->survey, pen, gene);
}

/* The genes of one heading, as a strip: the mother's copy above, and the father's below. */
static void draw_strip(const struct table_of_genes *table, struct pen *pen, int first, int end,
                       int at)
{
    for (int i = first; i < end; i++) {
        const struct sheet_gene *gene = &table->items[i]->gene;
        uint32_t colours[2];

        if (table->items[i]->part != PART_GENE)
            continue;
        for (size_t copy = 0; copy < 2; copy++)
            colours[copy] = ramp_colour(
                RAMP_VIRIDIS, traits_share(table->world, gene->trait,
                                           gene->alleles[copy < gene->allele_count ? copy : 0]));
        if (i == at || gene->mutated[0] || gene->mutated[1])
            pen_put(pen, pen->x, pen->y + 1, i == at ? U'▴' : '*',
                    i == at ? INK_BRIGHT : INK_ALERT);
        pen->paper = colours[1];
        pen_glyph(pen, colours[0], U'▀');
        pen->paper = PAPER_PLAIN;
    }
}

static void draw_chromosomes(const struct table_of_genes *table, struct pen *pen, int at)
{
    int number = 0;

    for (int first = 0, end; first < table->count; first = end) {
        int genes = 0;

        for (end = first + 1; end < table->count && table->items[end]->part != PART_HEADING; end++)
            genes += table->items[end]->part == PART_GENE;
        if (genes < 2 || table->items[first]->part != PART_HEADING)
            continue;
        if (genes + 3 > pen_room(pen))
            pen_move(pen, 0, pen->y + 2);
        pen_printf(pen, at >= first && at < end ? INK_BRIGHT : INK_SOFT, " %d ", ++number);
        draw_strip(table, pen, first, end, at);
    }
    if (number)
        pen_move(pen, 0, pen->y + 2);
}

static void explain(const struct table_of_genes *table, struct pen pen,
                    const struct sheet_item *item)
{
    struct buffer text = { 0 };

    if (item->part != PART_GENE) {
        if (item->part != PART_HEADING)
            pen_wrap(&pen, INK_SOFT, item->text);
        return;
    }

    const struct table_column *trait = traits_column(table->world, item->gene.trait);

    buffer_printf(&text, "%s: %s.", trait->name, trait->help ? trait->help : "");
    if (item->gene.allele_count > 1 && !table->columns.alleles)
        buffer_printf(&text, " Alleles: %s, %s.", phrase_gene(item->gene.alleles[0]).text,
                      phrase_gene(item->gene.alleles[1]).text);
    if (item->gene.pattern && !table->columns.pattern)
        buffer_printf(&text, " Pattern: %s.", item->gene.pattern);
    if (item->gene.mutated[0] || item->gene.mutated[1])
        buffer_add_text(&text, " * is a new mutation.");
    pen_wrap(&pen, INK_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void draw_items(struct inspector *ui, struct frame *frame,
                       const struct table_of_genes *table)
{
    static const char *const others[COMPARE_KINDS] = { "mean", "mother", "father", "pinned" };
    const struct pen foot = frame_cut_foot(frame, frame->pen.area.width < 70 ? 3 : 2);
    struct pen *pen = &frame->pen;
    struct list *list = frame->list;
    int kept = -1, genes = 0;

    for (int i = table->count - 1; i >= 0; i--) {
        const bool gene = table->items[i]->part == PART_GENE;

        genes += gene;
        if (gene && (table->items[i]->gene.trait == ui->gene || ui->gene == NO_ROW))
            kept = i;
    }
    list->at = int_clamp(list->moved || kept < 0 ? list->at : kept, 0, table->count - 1);
    if (table->items[list->at]->part == PART_HEADING && list->at + 1 < table->count)
        list->at += kept == list->at + 1 && list->at > 0 ? -1 : 1;
    if (canvas_has_pixels(pen->canvas) && pen->area.height >= 20 && !list->filter[0])
        draw_chromosomes(table, pen, list->at);
    if (genes)
        draw_header(table, pen, others[table->other ? ui->comparison : COMPARE_SPECIES]);
    list_place(list, pen, pen->area.height - pen->y, table->count, -1);
    for (int line = list->top; list_begin_line(list, pen, line, frame->focused); line++) {
        const struct sheet_item *item = table->items[line];

        if (item->part == PART_GENE) {
            draw_gene(table, pen, &item->gene);
        } else if (item->part == PART_HEADING) {
            widget_item(pen, item);
        } else {
            pen_left(pen, int_max(table->columns.name, canvas_text_width(item->label)) + 2,
                     INK_TEXT, item->label);
            pen_text(pen, INK_SOFT, item->text);
        }
    }
    ui->gene =
        table->items[list->at]->part == PART_GENE ? table->items[list->at]->gene.trait : MAX_TRAITS;
    explain(table, foot, table->items[list->at]);
}

static void draw(struct inspector *ui, struct frame *frame)
{
    struct table_of_genes *table = memory_zeroed(1, sizeof *table);

    table->world = inspector_world(ui);
    table->one = &ui->chosen;
    table->other = choice_compared(ui);
    frame_title(frame, "Genome");
    if (ui->chosen.id) {
        frame_remark(&frame->title, "of #%" PRIu64, ui->chosen.id);
        if (table->other)
            frame_remark(&frame->title, "against #%" PRIu64, table->other->id);
        list_items(table, frame->list->filter);
        fit_columns(table, frame->pen.area.width);
        survey_take(&table->survey, table->world, ui->chosen.population, ui->chosen.species,
                    int_clamp(table->columns.spread - 1, 1, SURVEY_BINS));
        cells_draw_body(&frame->pen, &ui->chosen.sheet,
                        int_min(frame->pen.area.height / 2, frame->pen.area.height - 10));
    }
    if (table->count) {
        draw_items(ui, frame, table);
    } else {
        frame->list->count = 0;
        ui->gene = NO_ROW;
        frame->pen.x = 1;
        pen_wrap(&frame->pen, INK_SOFT,
                 !ui->chosen.id           ? "Nobody is chosen"
                 : frame->list->filter[0] ? "No gene matches"
                                          : "It has no genes");
    }
    free(table);
}

static void move(struct inspector *ui, int across, int down)
{
    const int step = int_clamp(across, -1, 1);
    struct list *list = &ui->lists[PANE_GENOME];
    struct table_of_genes *table = memory_zeroed(1, sizeof *table);

    table->world = inspector_world(ui);
    table->one = &ui->chosen;
    list_items(table, list->filter);
    list_move(list, down);
    /* Left and right go by chromosomes, to the first gene of each. */
    for (int at = list->at + (step > 0 ? 1 : -2); step && at >= 0 && at < table->count;
         at += step) {
        if (table->items[at]->part == PART_HEADING) {
            list->at = at + 1;
            list->top = at;
            break;
        }
    }
    free(table);
}

static void enter(struct inspector *ui)
{
    if (ui->gene >= traits_count(inspector_world(ui)))
        return;
    /* A gene's spread needs the whole map, and not the close view. */
    views_descend(ui, VIEW_MAP);
    ui->species.lit = false;
    map_show_layer(ui, (struct layer_choice){ LAYER_GENE, ui->gene, ui->chosen.population });
}

const struct pane genome_pane = { .draw = draw, .searchable = true, .move = move, .enter = enter };
