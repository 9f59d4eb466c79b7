#include "ui/panes/plot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/panes/panes.h"

/* The colours follow Okabe and Ito's set, which colour-blind readers can tell apart. */
static const uint32_t colours[CHART_LINES] = { 0x5fd7af, 0xffd75f, 0xd787d7, 0xff875f,
                                               0x5fafff, 0xe4e4e4, 0x8787ff, 0xafaf5f };

enum variant {
    PLOT_SMALL,
    PLOT_LARGE,    /* It explains the marks on its time axis. */
    PLOT_TIMELINE, /* It shows the whole run, and marks the event that is selected in the log. */
};

struct plot_state {
    char names[CHART_LINES][NAME_SIZE];
    size_t count;
    bool all, phase;
    struct chart chart;
};

static void show_populations(void *state, const struct world *world)
{
    const struct table *stats = world->stats_table;
    struct plot_state *plot = state;

    plot->count = 0;
    for (size_t i = 0; i < stats->column_count && plot->count < CHART_LINES; i++)
        if (stats->columns[i].plotted)
            text_copy(plot->names[plot->count++], NAME_SIZE, stats->columns[i].name);
    plot->phase = false;
    plot->chart.cursor = -1;
    /* The levels of a food chain lie orders of magnitude apart. */
    plot->chart.log = plot->count > 2;
    plot->chart.separate = true;
}

static struct plot_state *plot_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct plot_state), show_populations, NULL };

    return session_state(session, &type);
}

enum series_span plot_span(struct session *session)
{
    return plot_of(session)->all ? SPAN_ALL : SPAN_RECENT;
}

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

uint32_t plot_colour(struct session *session, const char *name)
{
    const size_t at = place_of(plot_of(session), name);

    return at < plot_of(session)->count ? colours[at] : 0;
}

void plot_toggle_series(struct session *session, const char *name)
{
    struct plot_state *plot = plot_of(session);
    const size_t at = place_of(plot, name);

    if (at < plot->count)
        memmove(plot->names[at], plot->names + at + 1, (--plot->count - at) * NAME_SIZE);
    else if (plot->count < CHART_LINES)
        text_copy(plot->names[plot->count++], NAME_SIZE, name);
    else
        messages_warn(&session->messages, "A plot holds %d series; take one away first",
                      CHART_LINES);
}

static double latest_sample(const struct world *world, size_t row)
{
    struct series series;

    series_read(world, row, SPAN_RECENT, &series);
    return series.values[series.count - 1];
}

/* Returns "size" for the series "animals.size", or NULL if the series is not the mean of a gene. */
static const char *gene_of(const struct world *world, size_t row)
{
    return world->series.kind[row] == SERIES_TRAIT ? strchr(world->series.name[row], '.') + 1
                                                   : NULL;
}

struct series_rows {
    size_t rows[CHART_LINES];
    size_t count;
};

/* A name is that of a series or a species. A gene's name alone stands for its mean in each
 * population that has the gene. */
static bool find_series(const struct world *world, const char *name, struct series_rows *found,
                        struct error *error)
{
    struct suggestion suggestion = { .typed = name };
    const size_t before = found->count;

    for (size_t row = 0; row < world->series.rows.count; row++) {
        const char *gene = gene_of(world, row);
        const bool exact = text_same_name(world->series.name[row], name) ||
                           text_same_name(plot_label(world, row), name);

        suggestion_offer(&suggestion, gene && !strchr(name, '.') ? gene : world->series.name[row]);
        if (!exact && !(gene && text_same_name(gene, name) && !isnan(latest_sample(world, row))))
            continue;
        if (found->count == CHART_LINES)
            return error_input(error, "a plot holds %d series", CHART_LINES);
        found->rows[found->count++] = row;
        if (exact)
            break;
    }
    return found->count > before ||
           error_input(error, "no series is called '%s'; %s", name,
                       suggestion_phrase(&suggestion, "view 4 lists them"));
}

/* Whether one axis would leave the smaller series flat. Shares always go on one. */
static bool lie_far_apart(const struct world *world, const struct series_rows *found)
{
    double least = INFINITY, most = 0;

    for (size_t i = 0; i < found->count; i++) {
        const double size = fabs(latest_sample(world, found->rows[i]));

        if (size > 0) {
            least = maths_min(size, least);
            most = maths_max(size, most);
        }
    }
    return most > 1 && most > 4 * least;
}

bool plot_choose(struct session *session, const char *const *names, size_t count,
                 struct error *error)
{
    const struct world *world = session_world(session);
    struct series_rows found = { .count = 0 };

    for (size_t i = 0; i < count; i++)
        if (!find_series(world, names[i], &found, error))
            return false;
    plot_of(session)->count = 0;
    plot_of(session)->chart.log = false;
    plot_of(session)->chart.separate = lie_far_apart(world, &found);
    for (size_t i = 0; i < found.count; i++)
        if (!plot_colour(session, world->series.name[found.rows[i]]))
            plot_toggle_series(session, world->series.name[found.rows[i]]);
    if (!layout_visible(&session->layout, "plot"))
        layout_open_view(&session->layout, "plots");
    return true;
}

void plot_reset(struct session *session, int unused)
{
    (void)unused;
    show_populations(plot_of(session), session_world(session));
}

bool plot_check_name(const struct world *world, const char *name, struct error *error)
{
    struct series_rows found = { .count = 0 };
    struct error ignored;

    for (size_t row = 0; row < world->series.rows.count; row++)
        if (gene_of(world, row) && text_same_name(gene_of(world, row), name))
            return true;
    return names_check(&(struct names){ .offer = series_offer_names }, world->model, NULL, "series",
                       name, &ignored) ||
           find_series(world, name, &found, error);
}

const char *const plot_style_names[PLOT_STYLES] = { "linear", "log",   "recent", "all",
                                                    "time",   "phase", "shared", "separate" };

static bool *switch_of(struct session *session, size_t which)
{
    struct plot_state *plot = plot_of(session);
    /* cppcheck-suppress constVariable ; The caller writes through the pointer. */
    bool *const switches[] = { &plot->chart.log, &plot->all, &plot->phase, &plot->chart.separate };

    return switches[which];
}

void plot_set_style(struct session *session, size_t style)
{
    *switch_of(session, style / 2) = style % 2;
    plot_of(session)->chart.separate &= style / 2 != PLOT_LOG;
}

void plot_write_commands(struct session *session, struct buffer *lines)
{
    const struct plot_state *plot = plot_of(session);
    const size_t before = lines->size;

    for (size_t i = 0; i < plot->count; i++)
        if (series_find(&session_world(session)->series, plot->names[i]) != NO_ROW)
            buffer_printf(lines, "%s \"%s\"", lines->size == before ? "plot" : "", plot->names[i]);
    buffer_add_text(lines, lines->size == before ? "plot-style" : "\nplot-style");
    for (size_t which = 0; which < PLOT_STYLES / 2; which++)
        buffer_printf(lines, " %s", plot_style_names[2 * which + *switch_of(session, which)]);
    buffer_add_char(lines, '\n');
}

void plot_toggle(struct session *session, int which)
{
    struct chart *chart = &plot_of(session)->chart;

    /* The scale goes round: separate axes, a shared log one, a shared linear one. */
    if (which == PLOT_LOG && !plot_of(session)->phase && (chart->separate || !chart->log)) {
        chart->log = chart->separate;
        chart->separate = !chart->separate;
    } else {
        *switch_of(session, (size_t)which) = !*switch_of(session, (size_t)which);
    }
    if (!layout_visible(&session->layout, "plot"))
        layout_open_view(&session->layout, "plots");
}

void plot_track(struct session *session, int unused)
{
    const struct world *world = session_world(session);
    const bool gene = pane_is_listed(session->layout.focus->type, "genome") &&
                      session->selection.gene < traits_count(world);
    char name[2 * NAME_SIZE];
    struct error error;

    (void)unused;
    if (gene)
        snprintf(name, sizeof name, "%s.%s",
                 world->model->populations[session->selection.organism.population].name,
                 traits_column(world, session->selection.gene)->name);
    else
        snprintf(name, sizeof name, "species.%" PRIu32, session->selection.species);
    if (!plot_choose(session, (const char *const[]){ name }, 1, &error))
        messages_say(&session->messages, session->selection.species ? "It has no plotted history"
                                                                    : "Choose a species first");
    else
        plot_of(session)->phase = false;
}

/* Counts are taken afresh, so that the legend agrees with the other panes between samples. */
static double present_value(const struct world *world, size_t row, const struct row *stats)
{
    if (world->series.kind[row] == SERIES_SPECIES) {
        const size_t species = lineage_row(&world->lineage, world->series.species[row]);

        return species == NO_ROW ? 0 : (double)world->lineage.population[species];
    }
    for (size_t i = 0; i < world->stats_table->column_count; i++)
        if (strcmp(world->stats_table->columns[i].name, world->series.name[row]) == 0)
            return cell_number(&stats->cells[i]);
    return latest_sample(world, row);
}

static void read_lines(struct session *session, enum series_span span)
{
    const struct world *world = session_world(session);
    struct chart *chart = &plot_of(session)->chart;
    struct row stats;

    table_stats(world, &stats);
    chart->count = 0;
    chart->events = &world->events;
    for (size_t i = 0; i < plot_of(session)->count; i++) {
        const size_t row = series_find(&world->series, plot_of(session)->names[i]);
        struct chart_line *line = &chart->lines[chart->count];

        if (row == NO_ROW)
            continue;
        chart->count++;
        line->fg = colours[i];
        line->present = present_value(world, row, &stats);
        text_copy(line->label, sizeof line->label, plot_label(world, row));
        series_read(world, row, span, &line->now);
        if (!runner_old_future(session->runner, plot_of(session)->names[i], span, &line->old))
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
            if (filter_matches(chart->lines[i].label, diet_names[diets[side]]))
                found[side] = i;
    if (found[0] != NO_ROW && found[1] != NO_ROW)
        memcpy(picks, found, sizeof picks);

    const struct chart_line second = chart->lines[picks[1]];

    memmove(&chart->lines[0], &chart->lines[picks[0]], sizeof second);
    chart->lines[1] = second;
}

static void draw(struct session *session, struct pane *pane)
{
    struct chart *chart = &plot_of(session)->chart;
    const int64_t cursor = chart->cursor;
    const bool timeline = pane->type->variant == PLOT_TIMELINE;
    const bool phase = plot_of(session)->phase && !timeline;

    read_lines(session, timeline ? SPAN_ALL : plot_span(session));
    pane_title(pane, phase ? "Phase plot" : "Plot");
    pane_remark(&pane->title, "%s%s", plot_of(session)->all || timeline ? "all time" : "recent",
                phase || pane->area.width < CHART_LEAST_SHARED ? ""
                : chart->separate                              ? ", separate"
                : chart->log                                   ? ", log"
                                                               : ", linear");
    chart->width = 0;
    if (chart->count < 1 + (size_t)phase) {
        pane->pen.x = 1;
        pen_wrap(&pane->pen, FG_SOFT, "Choose series in view 4, or press T for the populations");
        return;
    }
    if (chart->lines[0].old.count)
        pane_remark(&pane->title, "old future dim");
    if (phase) {
        pick_pair(chart);
        chart_draw_phase(chart, &pane->pen);
        return;
    }
    if (!pane->focused)
        chart->cursor = timeline ? session->selection.tick : -1;
    chart_draw(chart, &pane->pen);
    if (chart->cursor >= 0 && pane->focused)
        pane_remark(&pane->note, "at tick %" PRId64 "; Enter goes there", chart->cursor);
    else if (pane->type->variant == PLOT_LARGE)
        pane_remark(&pane->note, "+ origin  × extinction  ▲ intervention  ◆ climate");
    chart->cursor = pane->focused ? cursor : -1;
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

static void move(struct session *session, struct pane *pane, int across, int down)
{
    struct chart *chart = &plot_of(session)->chart;
    const int64_t from = chart->cursor < 0 ? session_world(session)->now.tick : chart->cursor;

    (void)pane;
    (void)down;
    if (chart->width && across)
        place_cursor(chart,
                     (double)from + across * maths_max(ticks_a_column(chart),
                                                       (double)chart->lines[0].now.interval));
}

static void point(struct session *session, struct pane *pane, int x, int y, uint32_t input)
{
    struct chart *chart = &plot_of(session)->chart;

    (void)pane;
    (void)y;
    if (chart->width && (input == INPUT_CLICK || input == INPUT_DRAG))
        place_cursor(chart, (double)chart->first_tick + (x - chart->left) * ticks_a_column(chart));
}

static void enter(struct session *session, struct pane *pane)
{
    const int64_t tick = plot_of(session)->chart.cursor;

    (void)pane;
    plot_of(session)->chart.cursor = -1;
    if (tick >= 0)
        playback_go_to(&session->playback, tick);
    else
        layout_open_view(&session->layout, "plots");
}

static bool cancel(struct session *session, struct pane *pane)
{
    struct chart *chart = &plot_of(session)->chart;
    const bool had_cursor = chart->cursor >= 0;

    (void)pane;
    chart->cursor = -1;
    return had_cursor;
}

#define PLOT_PANE(kind)                                                                            \
    {                                                                                              \
        .name = "plot", .variant = (kind), .draw = draw, .move = move, .point = point,             \
        .enter = enter, .cancel = cancel                                                           \
    }

const struct pane_type plot_pane = PLOT_PANE(PLOT_SMALL);
const struct pane_type large_plot_pane = PLOT_PANE(PLOT_LARGE);
const struct pane_type timeline_pane = PLOT_PANE(PLOT_TIMELINE);
