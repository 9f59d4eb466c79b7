#include "ui/panes/plot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/pace.h"
#include "ui/panes/pane.h"
#include "ui/views.h"

/* After Okabe and Ito's set, whose members differ for the colour-blind too. */
static const uint32_t inks[CHART_LINES] = { 0x5fd7af, 0xffd75f, 0xd787d7, 0xff875f,
                                            0x5fafff, 0xe4e4e4, 0x8787ff, 0xafaf5f };

const char *plot_label(const struct world *world, size_t row)
{
    const struct series_store *store = &world->series;
    const size_t species = store->kind[row] == SERIES_SPECIES
                               ? lineage_row(&world->lineage, store->species[row])
                               : NO_ROW;

    return species == NO_ROW ? store->name[row] : world->lineage.name[species];
}

static size_t place_of(const struct plot_state *plot, const char *name)
{
    size_t at = 0;

    while (at < plot->count && strcmp(plot->names[at], name) != 0)
        at++;
    return at;
}

uint32_t plot_ink(const struct inspector *ui, const char *name)
{
    const size_t at = place_of(&ui->plot, name);

    return at < ui->plot.count ? inks[at] : 0;
}

void plot_switch_series(struct inspector *ui, const char *name)
{
    struct plot_state *plot = &ui->plot;
    const size_t at = place_of(plot, name);

    if (at < plot->count)
        memmove(plot->names[at], plot->names + at + 1, (--plot->count - at) * NAME_SIZE);
    else if (plot->count < CHART_LINES)
        text_copy(plot->names[plot->count++], NAME_SIZE, name);
    else
        inspector_warn(ui, "A plot holds %d series; take one away first", CHART_LINES);
}

/* A row of the history, by its name or by that of its species. */
static bool find_series(const struct world *world, const char *name, size_t *row,
                        struct error *error)
{
    struct suggestion suggestion = { .typed = name };

    for (*row = 0; *row < world->series.rows.count; ++*row) {
        if (text_same_name(world->series.name[*row], name) ||
            text_same_name(plot_label(world, *row), name))
            return true;
        suggestion_offer(&suggestion, world->series.name[*row]);
    }
    return error_input(error, "no series is called '%s'; %s", name,
                       suggestion_phrase(&suggestion, "view 4 lists them"));
}

bool plot_choose(struct inspector *ui, const char *const *names, size_t count, struct error *error)
{
    const struct world *world = inspector_world(ui);
    size_t rows[CHART_LINES];

    for (size_t i = 0; i < count; i++)
        if (!find_series(world, names[i], &rows[i], error))
            return false;
    ui->plot.count = 0;
    ui->plot.chart.log = false;
    for (size_t i = 0; i < count; i++)
        if (!plot_ink(ui, world->series.name[rows[i]]))
            plot_switch_series(ui, world->series.name[rows[i]]);
    if (!inspector_shows(ui, PANE_PLOT))
        views_descend(ui, VIEW_PLOTS);
    return true;
}

void plot_reset(struct inspector *ui, int unused)
{
    const struct table *stats = inspector_world(ui)->stats_table;
    struct plot_state *plot = &ui->plot;

    (void)unused;
    plot->count = 0;
    for (size_t i = 0; i < stats->column_count && plot->count < CHART_LINES; i++)
        if (stats->columns[i].plotted)
            plot_switch_series(ui, stats->columns[i].name);
    plot->phase = false;
    plot->chart.cursor = -1;
    /* The levels of a food chain lie orders of magnitude apart. */
    plot->chart.log = plot->count > 2;
}

void plot_toggle(struct inspector *ui, int which)
{
    bool *const switches[] = { &ui->plot.chart.log, &ui->plot.all, &ui->plot.phase };

    *switches[which] = !*switches[which];
    if (!inspector_shows(ui, PANE_PLOT))
        views_descend(ui, VIEW_PLOTS);
}

void plot_track(struct inspector *ui, int unused)
{
    const struct world *world = inspector_world(ui);
    const bool gene = ui->focus == PANE_GENOME && ui->gene < traits_count(world);
    char name[2 * NAME_SIZE];
    struct error error;

    (void)unused;
    if (gene)
        snprintf(name, sizeof name, "%s.%s", world->model->populations[ui->chosen.population].name,
                 traits_column(world, ui->gene)->name);
    else
        snprintf(name, sizeof name, "species.%" PRIu32, ui->species.id);
    if (!plot_choose(ui, (const char *const[]){ name }, 1, &error))
        inspector_say(ui, ui->species.id ? "It has no plotted history" : "Choose a species first");
    else
        ui->plot.phase = false;
}

static void read_lines(struct inspector *ui)
{
    const struct world *world = inspector_world(ui);
    const enum series_span span = ui->plot.all || ui->view == VIEW_LOG ? SPAN_ALL : SPAN_RECENT;
    struct chart *chart = &ui->plot.chart;

    chart->count = 0;
    chart->events = &world->events;
    for (size_t i = 0; i < ui->plot.count; i++) {
        const size_t row = series_find(&world->series, ui->plot.names[i]);
        struct chart_line *line = &chart->lines[chart->count];

        if (row == NO_ROW)
            continue;
        chart->count++;
        line->ink = inks[i];
        text_copy(line->label, sizeof line->label, plot_label(world, row));
        series_read(world, row, span, &line->now);
        if (!runner_old_future(ui->runner, ui->plot.names[i], span, &line->old))
            line->old.count = 0;
    }
}

/* Leaves two lines: prey and predators if they are among them, and otherwise the last two. */
static void pick_pair(struct chart *chart)
{
    const enum diet diets[2] = { DIET_HERBIVORE, DIET_CARNIVORE };
    size_t picks[2] = { chart->count - 2, chart->count - 1 }, found[2] = { NO_ROW, NO_ROW };

    for (size_t i = chart->count; i-- > 0;)
        for (size_t side = 0; side < 2; side++)
            if (phrase_matches(chart->lines[i].label, diet_names[diets[side]]))
                found[side] = i;
    if (found[0] != NO_ROW && found[1] != NO_ROW)
        memcpy(picks, found, sizeof picks);

    const struct chart_line second = chart->lines[picks[1]];

    memmove(&chart->lines[0], &chart->lines[picks[0]], sizeof second);
    chart->lines[1] = second;
}

static void draw(struct inspector *ui, struct frame *frame)
{
    struct chart *chart = &ui->plot.chart;
    const int64_t cursor = chart->cursor;

    read_lines(ui);

    const bool phase = ui->plot.phase && ui->view != VIEW_LOG;

    frame_title(frame, phase ? "Phase plot" : "Plot");
    frame_remark(&frame->title, "%s%s",
                 ui->plot.all || ui->view == VIEW_LOG ? "all time" : "recent",
                 phase ? "" : (chart->log ? ", log" : ", linear"));
    chart->width = 0;
    if (chart->count < 1 + (size_t)phase) {
        frame->pen.x = 1;
        pen_wrap(&frame->pen, INK_SOFT, "Choose series in view 4, or press T for the populations");
        return;
    }
    if (chart->lines[0].old.count)
        frame_remark(&frame->title, "old future dim");
    if (phase) {
        pick_pair(chart);
        chart_draw_phase(chart, &frame->pen);
        return;
    }
    if (!frame->focused)
        chart->cursor = ui->view == VIEW_LOG ? ui->event_tick : -1;
    chart_draw(chart, &frame->pen);
    if (chart->cursor >= 0 && frame->focused)
        frame_remark(&frame->note, "at tick %" PRId64 "; Enter goes there", chart->cursor);
    else if (ui->view == VIEW_PLOTS)
        frame_remark(&frame->note, "+ origin  × extinction  ▲ intervention  ◆ climate");
    chart->cursor = frame->focused ? cursor : -1;
}

static void place_cursor(struct chart *chart, double tick)
{
    const int64_t interval = chart->lines[0].now.interval;

    tick = maths_clamp(tick, (double)chart->first_tick, (double)chart->last_tick);
    chart->cursor = (int64_t)(tick / (double)interval + 0.5) * interval;
}

static double ticks_a_column(const struct chart *chart)
{
    return (double)(chart->last_tick - chart->first_tick) / (chart->width - 1);
}

static void move(struct inspector *ui, int across, int down)
{
    struct chart *chart = &ui->plot.chart;
    const int64_t from = chart->cursor < 0 ? inspector_world(ui)->now.tick : chart->cursor;

    (void)down;
    if (chart->width && across)
        place_cursor(chart,
                     (double)from + across * maths_max(ticks_a_column(chart),
                                                       (double)chart->lines[0].now.interval));
}

static void point(struct inspector *ui, int x, int y, uint32_t input)
{
    struct chart *chart = &ui->plot.chart;

    (void)y;
    if (chart->width && (input == INPUT_CLICK || input == INPUT_DRAG))
        place_cursor(chart, (double)chart->first_tick + (x - chart->left) * ticks_a_column(chart));
}

static void enter(struct inspector *ui)
{
    const int64_t tick = ui->plot.chart.cursor;

    ui->plot.chart.cursor = -1;
    if (tick >= 0)
        pace_go_to(ui, tick);
    else
        views_descend(ui, VIEW_PLOTS);
}

const struct pane plot_pane = { .draw = draw, .move = move, .point = point, .enter = enter };
