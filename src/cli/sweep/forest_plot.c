#include "cli/sweep/forest_plot.h"

#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <uniwidth.h>

#include "base/maths.h"
#include "base/text.h"

enum { DEFAULT_WIDTH = 80, NARROWEST_AXIS = 16, WIDEST_AXIS = 60 };
enum { INDENT = 2, MEAN_WIDTH = 9, DIFFERENCE_WIDTH = 24, MOST_DECIMALS = 6 };

struct glyphs {
    const char *left, *line, *point, *right, *plus_minus;
};

struct axis {
    double low, high;
    int width;
};

static const struct glyphs *choose_glyphs(void)
{
    static const struct glyphs ascii = { "|", "-", "o", "|", "+/-" };
    static const struct glyphs unicode = { "\u251c", "\u2500", "\u25cf", "\u2524", "\u00b1" };

    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? &unicode : &ascii;
}

static int text_columns(const char *text)
{
    return u8_strwidth((const uint8_t *)text, "UTF-8");
}

/* Rounds to the second digit of `scale`, such as an error bar, or without one to four digits. */
static const char *short_number(char text[TEXT_NUMBER_SIZE], double value, double scale)
{
    const double size = scale > 0 ? scale : fabs(value) / 100;
    const int decimals = size > 0 && size < 10 ? 1 - (int)floor(log10(size)) : 0;

    if (fabs(value) >= 1e8 || decimals > MOST_DECIMALS)
        snprintf(text, TEXT_NUMBER_SIZE, "%.3g", value);
    else
        snprintf(text, TEXT_NUMBER_SIZE, "%.*f",
                 value == floor(value) && !(scale > 0) ? 0 : decimals, value);
    return text;
}

static double margin_or_zero(struct estimate estimate)
{
    return isnan(estimate.margin) ? 0 : estimate.margin;
}

static int cell_of(const struct axis *axis, double value)
{
    const double share =
        axis->high > axis->low ? (value - axis->low) / (axis->high - axis->low) : 0.5;

    return (int)(maths_clamp(share, 0, 1) * (axis->width - 1) + 0.5);
}

static void draw_axis(FILE *to, const struct axis *axis)
{
    char low[TEXT_NUMBER_SIZE] = "", high[TEXT_NUMBER_SIZE] = "";

    if (axis->high > axis->low) {
        short_number(low, axis->low, (axis->high - axis->low) / 10);
        short_number(high, axis->high, (axis->high - axis->low) / 10);
    }
    fprintf(to, "%s %*s", low, axis->width - 1 - (int)strlen(low), high);
}

static void draw_row(FILE *to, const struct axis *axis, const struct forest_row *row)
{
    const struct glyphs *glyphs = choose_glyphs();
    const double mean = row->value.mean, margin = margin_or_zero(row->value);
    const int left = cell_of(axis, mean - margin), right = cell_of(axis, mean + margin);
    char number[TEXT_NUMBER_SIZE];

    for (int x = 0; x < axis->width; x++)
        fputs(isnan(mean) || x < left || x > right ? " "
              : x == cell_of(axis, mean)           ? glyphs->point
              : x == left                          ? glyphs->left
              : x == right                         ? glyphs->right
                                                   : glyphs->line,
              to);
    fprintf(to, " %*s", MEAN_WIDTH, isnan(mean) ? "none" : short_number(number, mean, margin));
    if (!isnan(row->difference.mean))
        fprintf(to, "  %s%s", row->difference.mean > 0 ? "+" : "",
                short_number(number, row->difference.mean, row->difference.margin));
    if (!isnan(row->difference.margin))
        fprintf(to, " %s %s", glyphs->plus_minus,
                short_number(number, row->difference.margin, row->difference.margin));
    fputc('\n', to);
}

void forest_plot(FILE *to, const char *title, const struct forest_row *rows, size_t count)
{
    enum { USUAL_LABEL_WIDTH = 18 };
    struct axis axis = { INFINITY, -INFINITY, 0 };
    double labels = maths_max(USUAL_LABEL_WIDTH, text_columns(title));
    bool compares = false;
    struct winsize terminal;

    for (const struct forest_row *row = rows; row < rows + count; row++) {
        labels = maths_max(labels, INDENT + text_columns(row->label));
        compares |= !isnan(row->difference.mean);
        if (isnan(row->value.mean))
            continue;
        axis.low = maths_min(axis.low, row->value.mean - margin_or_zero(row->value));
        axis.high = maths_max(axis.high, row->value.mean + margin_or_zero(row->value));
    }
    const int label_width = (int)labels + INDENT;
    const int width = ioctl(fileno(to), TIOCGWINSZ, &terminal) == 0 && terminal.ws_col > 0
                          ? terminal.ws_col
                          : DEFAULT_WIDTH;
    axis.width =
        (int)maths_clamp(width - label_width - 1 - MEAN_WIDTH - compares * DIFFERENCE_WIDTH,
                         NARROWEST_AXIS, WIDEST_AXIS);

    fprintf(to, "\n%s%*s", title, label_width - text_columns(title), "");
    draw_axis(to, &axis);
    fprintf(to, " %*s%s\n", MEAN_WIDTH, "mean", compares ? "  from control" : "");
    for (const struct forest_row *row = rows; row < rows + count; row++) {
        fprintf(to, "%*s%s%*s", INDENT, "", row->label,
                label_width - INDENT - text_columns(row->label), "");
        draw_row(to, &axis, row);
    }
}
