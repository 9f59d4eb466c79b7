/* The selected organism's genes, against those of its species or of another organism. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "engine/view/traits.h"
#include "ui/draw/hex_body.h"
#include "ui/draw/widgets.h"
#include "ui/panes/map.h"
#include "ui/panes/panes.h"

enum { VALUE_WIDTH = 7, PATTERN_WIDTH = 13, BAR_WIDTH = 14, LEAST_AMOUNT_WIDTH = 12 };

/* A width of 0 leaves a column out. */
struct columns {
    int name, alleles, pattern, body, amount, bar, other, spread;
};

struct table_of_genes {
    const struct world *world;
    const struct specimen *one, *other;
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
            filter_matches(name, wanted))
            table->items[table->count++] = item;
    }
}

static struct gene_effect effect_of(const struct table_of_genes *table,
                                    const struct sheet_gene *gene)
{
    return traits_effect(table->world, table->one->population, gene->trait,
                         gene->expressed + gene->noise);
}

static void fit_columns(struct table_of_genes *table, int width)
{
    struct columns *columns = &table->columns;
    int room = width - 2 - VALUE_WIDTH, name = 8, alleles = 0, amount = 0;
    bool patterns = false, noisy = false;

    for (int i = 0; i < table->count; i++) {
        const struct sheet_gene *gene = &table->items[i]->gene;

        if (table->items[i]->part != PART_GENE)
            continue;
        name = int_max(name, canvas_text_width(traits_column(table->world, gene->trait)->name));
        alleles = gene->allele_count > 1 ? 2 * VALUE_WIDTH : alleles;
        amount = int_max(amount, canvas_text_width(effect_of(table, gene).amount));
        patterns |= gene->pattern != NULL;
        noisy |= gene->noise != 0;
    }
    columns->other = table->other ? list_take(&room, 2 * VALUE_WIDTH) : 0;
    columns->name = list_take(&room, int_min(int_min(name, 16), room));
    columns->alleles = list_take(&room, alleles);
    columns->spread = list_take(&room, int_clamp(room, 7, 9));
    columns->amount = amount ? list_take(&room, int_min(amount + 2, LEAST_AMOUNT_WIDTH)) : 0;
    columns->body = noisy ? list_take(&room, VALUE_WIDTH) : 0;
    columns->name += list_take(&room, int_min(int_min(name, 20) - columns->name, room));
    columns->amount +=
        columns->amount ? list_take(&room, int_min(amount + 2 - columns->amount, room)) : 0;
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
    pen_left(pen, columns->name, FG_SOFT, "gene");
    pen_right(pen, columns->alleles / 2, FG_SOFT, "mother");
    pen_right(pen, columns->alleles / 2, FG_SOFT, "father");
    pen_left(pen, columns->pattern, FG_SOFT, "  pattern");
    pen_right(pen, VALUE_WIDTH, FG_SOFT, columns->body ? "genes" : "shown");
    pen_right(pen, columns->body, FG_SOFT, "body");
    pen_left(pen, columns->amount, FG_SOFT, "  gives");
    pen_left(pen, columns->bar, FG_SOFT, "");
    pen_right(pen, int_min(columns->other, VALUE_WIDTH), table->other ? FG_WARM : FG_SOFT, other);
    pen_right(pen, int_max(columns->other - VALUE_WIDTH, 0), FG_SOFT, "change");
    pen_left(pen, columns->spread, FG_SOFT, columns->spread > 11 ? "  in species" : " spread");
    pen_newline(pen);
}

static void draw_value(struct pen *pen, int width, uint32_t fg, double value, bool mutated)
{
    char text[NAME_SIZE + 1];

    snprintf(text, sizeof text, "%s%s", mutated ? "*" : "", format_gene(value).text);
    pen_right(pen, width, mutated ? FG_ALERT | FG_BOLD : fg, text);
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
            pen_glyph(pen, FG_WARM | FG_BOLD, '|');
        else if (share > 0)
            pen_glyph(pen, bin == own ? FG_WARM : 0x5f8787, widget_block(share));
        else
            pen_glyph(pen, FG_TRACK, U'·');
    }
}

static void draw_gene(const struct table_of_genes *table, struct pen *pen,
                      const struct sheet_gene *gene)
{
    const struct columns *columns = &table->columns;
    const struct distribution *distribution = &table->survey.traits[gene->trait];
    const bool mutated = gene->mutated[0] || gene->mutated[1];

    pen_left(pen, columns->name,
             model_gene_acts(table->world->model, gene->trait, table->one->population) ? FG_TEXT
                                                                                       : FG_SOFT,
             traits_column(table->world, gene->trait)->name);
    for (size_t i = 0; i < 2 && columns->alleles; i++)
        draw_value(pen, VALUE_WIDTH, FG_SOFT, i < gene->allele_count ? gene->alleles[i] : NAN,
                   gene->mutated[i]);
    pen_left(pen, int_min(columns->pattern, 2), FG_SOFT, "");
    pen_left(pen, int_max(columns->pattern - 2, 0), FG_SOFT, gene->pattern ? gene->pattern : "");
    draw_value(pen, VALUE_WIDTH, FG_BRIGHT, gene->expressed, mutated && !columns->alleles);
    if (columns->body)
        draw_value(pen, VALUE_WIDTH, FG_TEXT, gene->expressed + gene->noise, false);
    if (columns->amount) {
        pen->x += 2;
        pen_left(pen, columns->amount - 2, FG_TEXT, effect_of(table, gene).amount);
    }
    if (columns->bar) {
        pen->x++;
        widget_bar(pen, columns->bar - 1, traits_share(table->world, gene->trait, gene->expressed),
                   FG_ACCENT);
    }
    if (table->other && columns->other) {
        const double difference = gene->expressed - table->other->traits[gene->trait];
        const double size = fabs(difference) / (distribution->high - distribution->low);
        char change[NAME_SIZE + 1] = "=";

        if (size >= 5e-4)
            snprintf(change, sizeof change, "%c%s", difference > 0 ? '+' : '-',
                     format_gene(fabs(difference)).text);
        draw_value(pen, VALUE_WIDTH, FG_TEXT, table->other->traits[gene->trait], false);
        pen_right(pen, VALUE_WIDTH, size > 0.05 ? FG_WARM | FG_BOLD : FG_SOFT, change);
    } else if (columns->other) {
        draw_value(pen, VALUE_WIDTH, FG_SOFT, distribution->mean, false);
    }
    if (columns->spread)
        draw_spread(&table->survey, pen, gene);
}

/* Draws the genes under one heading as a strip, with the mother's copy above the father's. */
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
            pen_put(pen, pen->x, pen->y + 1, i == at ? U'▴' : '*', i == at ? FG_BRIGHT : FG_ALERT);
        pen->bg = colours[1];
        pen_glyph(pen, colours[0], U'▀');
        pen->bg = BG_PLAIN;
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
        pen_printf(pen, at >= first && at < end ? FG_BRIGHT : FG_SOFT, " %d ", ++number);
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
            pen_wrap(&pen, FG_SOFT, item->text);
        return;
    }

    const struct table_column *trait = traits_column(table->world, item->gene.trait);
    const struct gene_effect effect = effect_of(table, &item->gene);
    const struct short_text body = format_gene(item->gene.expressed + item->gene.noise);

    /* A narrow pane has no column for what the gene gives, so that comes first. */
    if (!model_gene_acts(table->world->model, item->gene.trait, table->one->population))
        buffer_printf(&text, "It does nothing in %s. ",
                      table->world->model->populations[table->one->population].name);
    else if (effect.sentence[0])
        buffer_printf(&text, "%s%s gives %c%s ", body.text,
                      item->gene.noise != 0 ? " in the body" : "",
                      tolower((unsigned char)effect.sentence[0]), effect.sentence + 1);
    else if (item->gene.noise != 0)
        buffer_printf(&text, "%s in the body. ", body.text);
    buffer_printf(&text, "%s: %s.", trait->name, trait->help ? trait->help : "");
    if (item->gene.allele_count > 1 && !table->columns.alleles)
        buffer_printf(&text, " Alleles: %s, %s.", format_gene(item->gene.alleles[0]).text,
                      format_gene(item->gene.alleles[1]).text);
    if (item->gene.pattern && !table->columns.pattern)
        buffer_printf(&text, " Pattern: %s.", item->gene.pattern);
    if (item->gene.mutated[0] || item->gene.mutated[1])
        buffer_add_text(&text, " * is a new mutation.");
    pen_wrap(&pen, FG_TEXT, buffer_text(&text));
    buffer_free(&text);
}

static void draw_items(struct session *session, struct pane *pane,
                       const struct table_of_genes *table)
{
    static const char *const others[COMPARE_KINDS] = { "mean", "mother", "father", "pinned" };
    const struct pen footer = pane_split_footer(pane, pane->pen.area.width < 70 ? 3 : 2);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    int kept = -1, genes = 0;

    for (int i = table->count - 1; i >= 0; i--) {
        const bool gene = table->items[i]->part == PART_GENE;

        genes += gene;
        if (gene && (table->items[i]->gene.trait == session->selection.gene ||
                     session->selection.gene == NO_ROW))
            kept = i;
    }
    list->at = int_clamp(list->moved || kept < 0 ? list->at : kept, 0, table->count - 1);
    if (table->items[list->at]->part == PART_HEADING && list->at + 1 < table->count)
        list->at += kept == list->at + 1 && list->at > 0 ? -1 : 1;
    if (canvas_has_pixels(pen->canvas) && pen->area.height >= 20 && !list->filter[0])
        draw_chromosomes(table, pen, list->at);
    if (genes)
        draw_header(table, pen,
                    others[table->other ? session->selection.comparison : COMPARE_SPECIES]);
    list_place(list, pen, pen->area.height - pen->y, table->count, -1);
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++) {
        const struct sheet_item *item = table->items[line];

        if (item->part == PART_GENE) {
            draw_gene(table, pen, &item->gene);
        } else if (item->part == PART_HEADING) {
            widget_item(pen, item);
        } else {
            pen_left(pen, int_max(table->columns.name, canvas_text_width(item->label)) + 2, FG_TEXT,
                     item->label);
            pen_text(pen, FG_SOFT, item->text);
        }
    }
    session->selection.gene =
        table->items[list->at]->part == PART_GENE ? table->items[list->at]->gene.trait : MAX_TRAITS;
    explain(table, footer, table->items[list->at]);
}

static void draw(struct session *session, struct pane *pane)
{
    struct table_of_genes *table = memory_zeroed(1, sizeof *table);

    table->world = session_world(session);
    table->one = &session->selection.organism;
    selection_refresh_compared(&session->selection);
    table->other = selection_compared(&session->selection);
    pane_title(pane, "Genome");
    if (session->selection.organism.id) {
        pane_remark(&pane->title, "of %s",
                    selection_label(&session->selection, table->one->id).text);
        if (table->other)
            pane_remark(&pane->title, "against %s",
                        selection_label(&session->selection, table->other->id).text);
        list_items(table, pane->list.filter);
        fit_columns(table, pane->pen.area.width);
        survey_take(&table->survey, table->world, session->selection.organism.population,
                    session->selection.organism.species,
                    int_clamp(table->columns.spread - 1, 1, SURVEY_BINS));
        hex_body_draw(&pane->pen, &session->selection.organism.sheet,
                      int_min(pane->pen.area.height / 2, pane->pen.area.height - 10));
    }
    if (table->count) {
        draw_items(session, pane, table);
    } else {
        pane->list.count = 0;
        session->selection.gene = NO_ROW;
        pane->pen.x = 1;
        pen_wrap(&pane->pen, FG_SOFT,
                 !session->selection.organism.id ? "Nobody is selected"
                 : pane->list.filter[0]          ? "No gene matches"
                 : specimen_is_known(table->one) ? "It has no genes"
                                                 : "Its genes are not known yet");
    }
    free(table);
}

static void move(struct session *session, struct pane *pane, int across, int down)
{
    const int step = int_clamp(across, -1, 1);
    struct list *list = &pane->list;
    struct table_of_genes *table = memory_zeroed(1, sizeof *table);

    table->world = session_world(session);
    table->one = &session->selection.organism;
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

static void enter(struct session *session, struct pane *pane)
{
    (void)pane;
    if (session->selection.gene >= traits_count(session_world(session)))
        return;
    /* The geography of a gene needs the whole map, and not the close-up. */
    layout_open_view(&session->layout, "map");
    session->selection.highlighted = false;
    map_show_layer(session, (struct map_layer){ LAYER_GENE, session->selection.gene,
                                                session->selection.organism.population });
}

const struct pane_type genome_pane = {
    .name = "genome", .draw = draw, .searchable = true, .move = move, .enter = enter
};
