#include "ui/draw/chart.h"

#include "base/maths.h"
#include "ui/draw/axis.h"

enum { AXIS_WIDTH = 6, VALUE_WIDTH = 6, LONGEST_LABEL = 26 };
/* In a narrower pane, a line that has its own axis is named above it, and not beside it. */
enum { LEAST_BESIDE = 44 };

struct look chart_event_look(unsigned kind)
{
    static const struct look looks[EVENT_KINDS] = {
        [EVENT_SPECIATION] = { NULL, U'+', '+', FG_GOOD },
        [EVENT_EXTINCTION] = { NULL, U'×', 'x', FG_ALERT },
        [EVENT_INTERVENTION] = { NULL, U'▲', '^', FG_WARM },
        [EVENT_CLIMATE] = { NULL, U'◆', '*', FG_ACCENT },
        [EVENT_MERGER] = { NULL, U'»', '>', FG_SOFT },
    };

    return looks[kind % EVENT_KINDS];
}

int64_t chart_tick_step(int64_t span, int width)
{
    return (int64_t)axis_round_step(maths_max((double)span / int_max(width / 9, 2), 1));
}

static double peak(const struct series *series)
{
    double most = 0;

    for (size_t i = 0; i < series->count; i++)
        most = maths_max(series->values[i], most);
    return most;
}

/* On a log axis, a tiny series that keeps falling to zero would squash all the others. */
static bool is_fleeting(const struct chart *chart, const struct series *series)
{
    bool was_absent = false, is_dwarfed = false;

    for (size_t i = 0; i < series->count; i++)
        was_absent |= series->values[i] == 0;
    for (size_t i = 0; i < chart->count; i++)
        is_dwarfed |= peak(&chart->lines[i].now) > 300 * peak(series);
    return was_absent && is_dwarfed;
}

static double dot_y(const struct pen *field, const struct axis *axis, double value)
{
    return (1 - axis_position(axis, value)) * (4 * field->area.height - 1) + 0.5;
}

static void draw_value_axis(struct pen pen, const struct pen *field, const struct axis *axis)
{
    const int height = field->area.height;

    for (int y = 0; y < height; y++)
        pen_put(&pen, AXIS_WIDTH - 1, y, U'│', FG_FAINT);
    for (int i = 0; i < axis->label_count; i++) {
        pen_move(&pen, 0, (int)maths_clamp(dot_y(field, axis, axis->labels[i]) / 4, 0, height));
        pen_right(&pen, AXIS_WIDTH - 1, FG_SOFT, format_number(axis->labels[i]).text);
        pen_glyph(&pen, FG_FAINT, U'┤');
    }
}

static void draw_baseline(struct pen pen, const struct pen *field)
{
    pen_move(&pen, AXIS_WIDTH - 1, field->area.height);
    pen_glyph(&pen, FG_FAINT, U'╰');
    pen_repeat(&pen, FG_FAINT, U'─', field->area.width);
}

/* Writes a label under the axis, or on it where there is no room, and returns where it ends. */
static int label_below(struct pen pen, const struct pen *field, int column, int free_from,
                       const char *text)
{
    const int width = canvas_text_width(text), height = field->area.height;
    const int x = int_min(AXIS_WIDTH + column - width / 2, AXIS_WIDTH + field->area.width - width);

    if (x < free_from)
        return free_from;
    pen_put(&pen, AXIS_WIDTH + column, height, U'┬', FG_FAINT);
    pen_move(&pen, x, int_min(height + 1, pen.area.height - 1));
    pen_text(&pen, FG_SOFT, text);
    return pen.x + 2;
}

static double dot_x(const struct chart *chart, int64_t tick)
{
    return (double)(tick - chart->first_tick) / (double)(chart->last_tick - chart->first_tick) *
               (2 * chart->width - 1) +
           0.5;
}

static void draw_time_axis(const struct chart *chart, const struct pen *pen,
                           const struct pen *field)
{
    const int64_t step = chart_tick_step(chart->last_tick - chart->first_tick, chart->width);
    int free_from = 0;

    for (int64_t tick = (chart->first_tick + step - 1) / step * step; tick <= chart->last_tick;
         tick += step) {
        const bool short_form = step * 100 >= chart->last_tick;

        free_from =
            label_below(*pen, field, (int)(dot_x(chart, tick) / 2), free_from,
                        (short_form ? format_number((double)tick) : format_whole(tick)).text);
    }
}

/* The rarer kinds of event are drawn last, on top. An axis that holds labels shows only those. */
static void mark_events(const struct chart *chart, const struct pen *pen, int height)
{
    const struct events *events = chart->events;

    for (int pass = pen->area.height > height + 1 ? 0 : 1; pass < 2; pass++) {
        for (size_t i = 0; i < events->rows.count; i++) {
            const unsigned kind = events->kind[i];
            const struct look look = chart_event_look(kind);

            if ((kind == EVENT_INTERVENTION || kind == EVENT_CLIMATE) == pass &&
                events->tick[i] >= chart->first_tick && events->tick[i] <= chart->last_tick)
                pen_put(pen, AXIS_WIDTH + (int)(dot_x(chart, events->tick[i]) / 2), height,
                        canvas_glyph(pen->canvas, look), look.colour);
        }
    }
}

static void draw_series(const struct chart *chart, const struct pen *field, const struct axis *axis,
                        const struct series *series, uint32_t fg, bool dotted)
{
    double last_x = NAN, last_y = NAN;

    for (size_t i = 0; i < series->count; i++) {
        const double x = dot_x(chart, series->first_tick + (int64_t)i * series->interval);
        const double y = dot_y(field, axis, series->values[i]);
        const bool joined = isfinite(last_y);

        /* The old future has gaps, so that it differs without colour too. */
        if (isfinite(y) && (!dotted || (int)(x / 2) % 2 == 0))
            pen_dotted_line(field, joined ? last_x : x, joined ? last_y : y, x, y, fg);
        last_x = x;
        last_y = y;
    }
}

static double value_at(const struct chart_line *line, int64_t tick)
{
    const struct series *series = &line->now;

    if (tick < 0)
        return line->present;
    if (!series->count || tick < series->first_tick)
        return NAN;

    const size_t index = (size_t)((tick - series->first_tick) / series->interval);

    return index < series->count ? series->values[index] : NAN;
}

/* Each name is level with the end of its line, so that it can be matched without colour. */
static void draw_legend(const struct chart *chart, struct pen pen, const struct pen *field,
                        const struct axis *axis, int lines)
{
    const int count = (int)chart->count;
    bool placed[CHART_LINES] = { false };
    int free_row = 0;

    for (int done = 0; done < count; done++) {
        double highest = -INFINITY;
        int next = -1;

        for (int i = 0; i < count; i++) {
            const double value = maths_max(value_at(&chart->lines[i], chart->cursor), -1e300);

            if (!placed[i] && (next < 0 || value > highest)) {
                highest = value;
                next = i;
            }
        }
        if (next < 0)
            break;
        placed[next] = true;

        const struct chart_line *line = &chart->lines[next];
        const struct short_text value = format_number(value_at(line, chart->cursor));
        const int level =
            (int)maths_max(maths_min(dot_y(field, axis, highest) / 4, field->area.height), 0);

        pen_move(&pen, 1, int_clamp(level, free_row, pen.area.height - lines * (count - done)));
        widget_name(&pen, pen_room(&pen) - (lines > 1 ? 0 : VALUE_WIDTH), line->fg, line->label);
        if (lines > 1)
            pen_move(&pen, 1, pen.y + 1);
        pen_right(&pen, lines > 1 ? canvas_text_width(value.text) : VALUE_WIDTH, FG_TEXT,
                  value.text);
        free_row = pen.y + 1;
    }
}

static void find_span(struct chart *chart)
{
    const struct series *first = &chart->lines[0].now;
    int64_t last = first->first_tick + 16 * first->interval + 1;

    chart->first_tick = first->first_tick;
    for (size_t i = 0; i < chart->count; i++) {
        const struct series *now = &chart->lines[i].now, *old = &chart->lines[i].old;
        const int64_t end = now->first_tick + ((int64_t)now->count - 1) * now->interval;
        const int64_t old_end = old->first_tick + ((int64_t)old->count - 1) * old->interval;
        const int64_t reach = now->first_tick + 2 * now->interval * SERIES_POINTS;

        last = end > last ? end : last;
        if (old->count && old_end > last && last < reach)
            last = old_end < reach ? old_end : reach;
    }
    chart->last_tick = last;
}

/* `field` is the pen's part for this line, or for all of them. */
static void draw_lines(const struct chart *chart, const struct pen *field, const struct axis *axis,
                       const struct chart_line *lines, size_t count)
{
    const bool rich = field->canvas->rich;

    if (chart->cursor >= chart->first_tick && chart->cursor <= chart->last_tick)
        for (int y = 0; y < field->area.height; y++)
            pen_put(field, (int)(dot_x(chart, chart->cursor) / 2), y, U'│', FG_SOFT);
    for (size_t i = 0; i < count; i++)
        draw_series(chart, field, axis, &lines[i].old,
                    rich ? colour_blend(lines[i].fg, BG_PLAIN, 0.55) : FG_FAINT, !rich);
    for (size_t i = 0; i < count; i++)
        draw_series(chart, field, axis, &lines[i].now, lines[i].fg, false);
}

static void fit_line(const struct chart *chart, const struct chart_line *line, struct axis *axis)
{
    axis_widen(axis, &line->now, chart->first_tick, chart->last_tick);
    axis_widen(axis, &line->old, chart->first_tick, chart->last_tick);
}

static void draw_together(const struct chart *chart, const struct pen *pen, const struct pen *field,
                          int label_lines)
{
    struct axis axis = { .low = INFINITY, .high = -INFINITY, .log = chart->log };
    const int height = field->area.height;

    for (size_t i = 0; i < chart->count; i++)
        if (!chart->log || !is_fleeting(chart, &chart->lines[i].now) || chart->lines[i].old.count)
            fit_line(chart, &chart->lines[i], &axis);
    axis_round(&axis, chart->log ? height - 1 : int_min(height / 2, 8));
    draw_value_axis(*pen, field, &axis);
    draw_lines(chart, field, &axis, chart->lines, chart->count);
    draw_legend(chart,
                pen_within(pen, (struct rect){ AXIS_WIDTH + chart->width, 0, pen->area.width,
                                               int_max(height, (int)chart->count) }),
                field, &axis, label_lines);
}

static void draw_lane(const struct chart *chart, const struct chart_line *line, struct pen lane,
                      bool empty)
{
    const bool beside = lane.area.width > AXIS_WIDTH + chart->width;
    const int top = !beside, height = empty ? 0 : lane.area.height - top;
    const struct pen field =
        pen_within(&lane, (struct rect){ AXIS_WIDTH, top, chart->width, height });
    struct axis axis = { .low = INFINITY, .high = -INFINITY };

    fit_line(chart, line, &axis);
    axis_round(&axis, height >= 6 ? height / 2 : 1);
    if (height > 0) {
        draw_value_axis(pen_within(&lane, (struct rect){ 0, top, AXIS_WIDTH, height }), &field,
                        &axis);
        draw_lines(chart, &field, &axis, line, 1);
    }
    pen_move(&lane, beside ? AXIS_WIDTH + chart->width + 1 : 1, beside ? (height - 1) / 2 : 0);
    widget_name(&lane, pen_room(&lane) - VALUE_WIDTH, line->fg, line->label);
    pen_right(&lane, VALUE_WIDTH, FG_TEXT, format_number(value_at(line, chart->cursor)).text);
}

/* Tells whether a line is 0 throughout or, where room is short, is now 0 and was never much more.
 */
static bool is_empty(const struct chart *chart, const struct chart_line *line, int height)
{
    if (height < 4 * (int)chart->count && line->present == 0 && is_fleeting(chart, &line->now))
        return true;
    for (size_t i = 0; i < line->now.count; i++)
        if (line->now.values[i] != 0)
            return false;
    return line->present == 0 && peak(&line->old) == 0;
}

/* An empty line gets only its name, and not even that if the room is short. */
static void draw_lanes(const struct chart *chart, const struct pen *pen, int height)
{
    int lanes = 0, y = 0;

    for (size_t i = 0; i < chart->count; i++)
        lanes += !is_empty(chart, &chart->lines[i], height);

    const int zeros = (int)chart->count - lanes;
    const int zero_height = lanes == 0 || height - zeros >= 3 * lanes;
    int room = height - zeros * zero_height;

    for (size_t i = 0; i < chart->count && y < height; i++) {
        const bool zero = is_empty(chart, &chart->lines[i], height);
        const int rows = zero ? zero_height : int_max(room / int_max(lanes--, 1), 1);
        const int gap = rows > 4 && lanes > 0;

        if (rows > 0)
            draw_lane(chart, &chart->lines[i],
                      pen_within(pen, (struct rect){ 0, y, pen->area.width, rows - gap }), zero);
        room -= zero ? 0 : rows;
        y += rows;
    }
}

void chart_draw(struct chart *chart, const struct pen *pen)
{
    const int height = pen->area.height - (pen->area.height >= 12 ? 2 : 1);
    const bool separate = chart->separate || pen->area.width < CHART_LEAST_SHARED;
    /* In a narrow pane, each value goes under its name. */
    const bool stacked = !separate && pen->area.width < 80 && height >= 2 * (int)chart->count;
    int legend = 0;

    for (size_t i = 0; i < chart->count; i++)
        legend = int_max(legend, int_min(canvas_text_width(chart->lines[i].label), LONGEST_LABEL));
    legend = int_min((stacked ? int_max(legend, VALUE_WIDTH) : legend + VALUE_WIDTH) + 2,
                     int_max(pen->area.width * 2 / 5, 17));
    chart->left = AXIS_WIDTH;
    chart->width =
        pen->area.width - AXIS_WIDTH - (separate && pen->area.width < LEAST_BESIDE ? 0 : legend);
    if (!chart->count || chart->width < 2 || height < 1) {
        chart->width = 0;
        return;
    }
    find_span(chart);

    const struct pen field = pen_within(pen, (struct rect){ AXIS_WIDTH, 0, chart->width, height });

    draw_baseline(*pen, &field);
    draw_time_axis(chart, pen, &field);
    mark_events(chart, pen, height);
    if (separate)
        draw_lanes(chart, pen, height);
    else
        draw_together(chart, pen, &field, 1 + stacked);
}

static void draw_orbit(const struct pen *field, const struct axis axes[2], const struct series *xs,
                       const struct series *ys, bool old)
{
    double last_x = NAN, last_y = NAN;

    for (size_t i = 0; i < xs->count && i < ys->count; i++) {
        const double x = axis_position(&axes[0], xs->values[i]) * (2 * field->area.width - 1) + 0.5;
        const double y = dot_y(field, &axes[1], ys->values[i]);
        const double age = (double)(i + 1) / (double)xs->count;

        if (isfinite(last_x + last_y + x + y))
            pen_dotted_line(field, last_x, last_y, x, y,
                            old ? FG_TRACK : ramp_colour(RAMP_VIRIDIS, 0.3 + 0.7 * age));
        last_x = x;
        last_y = y;
    }
    if (!old && isfinite(last_x + last_y))
        pen_put(field, (int)last_x / 2, (int)last_y / 4, U'●', FG_BRIGHT);
}

void chart_draw_phase(const struct chart *chart, const struct pen *whole)
{
    const struct chart_line *lines = chart->lines;
    struct pen names = *whole;
    const struct pen pen =
        pen_within(whole, (struct rect){ 0, 1, whole->area.width, whole->area.height });
    const struct pen field = pen_within(
        &pen, (struct rect){ AXIS_WIDTH, 0, pen.area.width - AXIS_WIDTH - 1, pen.area.height - 2 });
    struct axis axes[2];
    int free_from = 0;

    if (chart->count < 2 || field.area.width < 2 || field.area.height < 1)
        return;
    for (size_t i = 0; i < 2; i++) {
        axes[i] = (struct axis){ .low = INFINITY, .high = -INFINITY, .log = chart->log };
        axis_widen(&axes[i], &lines[i].now, 0, INT64_MAX);
        axis_widen(&axes[i], &lines[i].old, 0, INT64_MAX);
        axes[i].log &= axes[i].high > 20 * axes[i].low;
        axis_round(&axes[i], int_min(i ? field.area.height / 2 : field.area.width / 9, 8));
    }
    draw_value_axis(pen, &field, &axes[1]);
    draw_baseline(pen, &field);
    for (int i = 0; i < axes[0].label_count; i++) {
        const double value = axes[0].labels[i];

        free_from = label_below(
            pen, &field, (int)(axis_position(&axes[0], value) * (field.area.width - 1) + 0.5),
            free_from, format_number(value).text);
    }
    draw_orbit(&field, axes, &lines[0].old, &lines[1].old, true);
    draw_orbit(&field, axes, &lines[0].now, &lines[1].now, false);
    pen_move(&names, AXIS_WIDTH - 1, 0);
    pen_printf(&names, lines[1].fg, "↑ %s  ", lines[1].label);
    pen_printf(&names, lines[0].fg, "→ %s  ", lines[0].label);
    pen_text(&names, FG_BRIGHT, "● ");
    pen_text(&names, FG_SOFT, "now");
}
