/* One species: its numbers, its traits, what it eats and what eats it. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "ui/draw/portrait.h"
#include "ui/draw/traits.h"
#include "ui/draw/widgets.h"
#include "ui/panes/panes.h"
#include "ui/panes/species.h"

enum { MOST_MEALS = 4 };

static void draw_origin(struct pen *pen, const struct world *world, size_t row)
{
    const struct lineage *lineage = &world->lineage;
    const size_t parent = lineage_row(lineage, lineage->parent[row]);
    const size_t series_row = series_find_species(&world->series, lineage->id[row]);
    struct series series;

    widget_field(pen, "lives as", "%s%s%s", lineage->label[row], lineage->label[row][0] ? ", " : "",
                 diet_names[lineage->diet[row]]);
    widget_field(pen, "count", "%" PRId64 ", at most %" PRId64, lineage->population[row],
                 lineage->peak[row]);
    if (parent == NO_ROW)
        widget_field(pen, "origin", "founded at tick %" PRId64, lineage->origin_tick[row]);
    else
        widget_field(pen, "origin", "tick %" PRId64 ", from %s", lineage->origin_tick[row],
                     lineage->name[parent]);
    if (lineage->end_tick[row] != STILL_ALIVE)
        widget_field(pen, "extinct", "tick %" PRId64, lineage->end_tick[row]);
    if (series_row == NO_ROW)
        return;
    series_read(world, series_row, SPAN_ALL, &series);
    widget_label(pen, "history");
    widget_sparkline(pen, int_min(pen_room(pen), (int)series.count), &series,
                     lineage_look(lineage, row).colour);
    pen_newline(pen);
}

/* Draws the recent links of the food web that have this species at one end, the largest first. */
static void draw_meals(struct pen *pen, const struct world *world, uint32_t species, bool eater)
{
    const struct food_web *web = &world->food_web;
    const uint32_t *own = eater ? web->eater : web->eaten, *other = eater ? web->eaten : web->eater;
    size_t listed[MOST_MEALS], count = 0;
    int64_t total = 0;

    for (size_t link = 0; link < web->rows.count; link++) {
        const int64_t energy = food_web_recent(web, link);

        if (own[link] != species || energy == 0)
            continue;

        size_t at = count < MOST_MEALS ? count++ : MOST_MEALS;

        total += energy;
        for (; at > 0 && food_web_recent(web, listed[at - 1]) < energy; at--)
            if (at < MOST_MEALS)
                listed[at] = listed[at - 1];
        if (at < MOST_MEALS)
            listed[at] = link;
    }
    if (total > 0)
        widget_heading(pen, eater ? "It eats" : "It is eaten by");
    for (size_t i = 0; i < count && total > 0; i++) {
        const size_t row = lineage_row(&world->lineage, other[listed[i]]);
        const double share = (double)food_web_recent(web, listed[i]) / (double)total;
        const int bar = pen->area.width > 56 ? 12 : 0;

        widget_look(pen, row == NO_ROW ? (struct look){ 0 } : lineage_look(&world->lineage, row));
        widget_name(pen, int_min(pen_room(pen) - 16 - bar, 30), FG_TEXT,
                    row == NO_ROW ? "food" : world->lineage.name[row]);
        pen_printf(pen, FG_SOFT, "%-10s %3.0f%% ", feeding_names[web->kind[listed[i]]],
                   100 * share);
        widget_bar(pen, bar, share, eater ? FG_GOOD : FG_ALERT);
        pen_newline(pen);
    }
}

static void draw_sheet(struct pen *pen, const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->item_count; i++) {
        if (i == 0 && sheet->items[i].part != PART_HEADING)
            widget_heading(pen, "Traits");
        widget_item(pen, &sheet->items[i]);
    }
}

static void draw_genes(struct pen *pen, const struct world *world, uint32_t species)
{
    struct organism member = { 0 };
    struct survey survey;

    do {
        if (!traits_count(world) || !organism_next(world, &member))
            return;
    } while (organism_species(member) != species);
    survey_take(&survey, world, member.population, species, 1);
    widget_heading(pen, "Mean of each gene");
    for (size_t trait = 0; trait < traits_count(world); trait++) {
        if (isnan(survey.traits[trait].mean))
            continue;
        widget_trait(pen, world, trait, survey.traits[trait].mean);
        pen_newline(pen);
    }
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const size_t row = lineage_row(&world->lineage, session->selection.species);
    struct pen *pen = &pane->pen;

    if (row == NO_ROW) {
        pane_title(pane, "Species");
        pen_wrap(pen, FG_SOFT, "None is selected");
        return;
    }
    pane_title(pane, "%s", world->lineage.name[row]);
    if (pen_room(&pane->title) > 13)
        pane_remark(&pane->title, "species %" PRIu32, session->selection.species);

    struct sheet *sheet = memory_zeroed(1, sizeof *sheet);
    struct subject subject;

    if (world->model->describe_species)
        world->model->describe_species(world, session->selection.species, sheet);
    if (subject_of_species(world, session->selection.species, &subject))
        portrait_draw(pen, world, &subject, sheet, portrait_lines(pane->area));
    draw_origin(pen, world, row);
    draw_meals(pen, world, session->selection.species, true);
    draw_meals(pen, world, session->selection.species, false);
    draw_sheet(pen, sheet);
    free(sheet);
    draw_genes(pen, world, session->selection.species);
}

const struct pane_type profile_pane = {
    .name = "profile", .draw = draw, .page = true, .enter = species_inspect
};
