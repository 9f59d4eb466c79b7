/* Everything that can be plotted. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/genetics/marker_series.h"
#include "ui/panes/panes.h"
#include "ui/panes/plot.h"

enum group { GROUP_POPULATIONS, GROUP_STATS, GROUP_SPECIES, GROUP_GENES, GROUP_COUNT };

/* The pane's state is the name of the series under its cursor. */
static char *current_series(struct session *session)
{
    static const struct state_type type = { .size = NAME_SIZE };

    return session_state(session, &type);
}

static const struct table_column *column_of(const struct world *world, size_t row)
{
    const struct series_store *store = &world->series;
    const bool stat = store->kind[row] == SERIES_STAT;
    const struct table *table = stat ? world->stats_table : world->genomes_table;
    const char *dot = stat ? NULL : strchr(store->name[row], '.');

    for (size_t i = 0; store->kind[row] != SERIES_SPECIES && i < table->column_count; i++)
        if (strcmp(table->columns[i].name, dot ? dot + 1 : store->name[row]) == 0)
            return &table->columns[i];
    return NULL;
}

static enum group group_of(const struct world *world, size_t row)
{
    if (world->series.kind[row] != SERIES_STAT)
        return world->series.kind[row] == SERIES_SPECIES ? GROUP_SPECIES : GROUP_GENES;

    const struct table_column *column = column_of(world, row);

    return column && column->plotted ? GROUP_POPULATIONS : GROUP_STATS;
}

static void explain(const struct world *world, struct pen pen, size_t row)
{
    const struct table_column *column = column_of(world, row);
    struct buffer text = { 0 };

    if (world->series.kind[row] == SERIES_TRAIT)
        buffer_add_text(&text, "The mean of a gene. ");
    if (world->series.kind[row] == SERIES_MARKER)
        buffer_add_text(&text, marker_series_help(world->series.name[row]));
    else if (!column)
        buffer_printf(&text, "How many of %s are alive", plot_label(world, row));
    else if (column->help)
        buffer_add_text(&text, column->help);
    if (column && column->unit && column->unit[0])
        buffer_printf(&text, " (%s)", column->unit);
    pen_wrap(&pen, FG_SOFT, buffer_text(&text));
    buffer_free(&text);
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct series_store *store = &world->series;
    const struct pen footer = pane_split_footer(pane, 3);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    size_t *rows = memory_zeroed(store->rows.count + 1, sizeof *rows);
    const int trend = pen->area.width > 36 ? 10 : 0;
    int count = 0, kept = -1;
    struct series series;

    for (enum group group = 0; group < GROUP_COUNT; group++) {
        for (size_t row = 0; row < store->rows.count; row++) {
            if (group_of(world, row) != group ||
                !filter_matches(plot_label(world, row), list->filter))
                continue;
            if (strcmp(store->name[row], current_series(session)) == 0)
                kept = count;
            rows[count++] = row;
        }
    }
    pane_title(pane, "Series");
    pane_remark(&pane->note, "Enter adds, removes");
    list_place(list, pen, pen->area.height, count, kept);
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++) {
        const uint32_t fg = plot_colour(session, store->name[rows[line]]);

        pen_text(pen, fg ? fg : FG_FAINT, fg ? "● " : "· ");
        widget_name(pen, pen_room(pen) - trend - 1, fg ? fg : FG_TEXT,
                    plot_label(world, rows[line]));
        series_read(world, rows[line], plot_span(session), &series);
        widget_sparkline(pen, trend, &series, FG_FAINT);
    }
    text_copy(current_series(session), NAME_SIZE, count ? store->name[rows[list->at]] : "");
    if (count)
        explain(world, footer, rows[list->at]);
    free(rows);
}

static void enter(struct session *session, struct pane *pane)
{
    (void)pane;
    if (current_series(session)[0])
        plot_toggle_series(session, current_series(session));
}

const struct pane_type series_pane = {
    .name = "series", .draw = draw, .searchable = true, .enter = enter
};
