#include "ui/draw/axis.h"

#include "base/maths.h"
#include "ui/draw/canvas.h"

static double log_ten(double value)
{
    return maths_log(value) / maths_log(10);
}

double axis_round_step(double least)
{
    double power = 1;

    while (power > least && power > 1e-30)
        power /= 10;
    while (10 * power <= least && power < 1e30)
        power *= 10;
    if (least <= 2 * power)
        return least <= power ? power : 2 * power;
    return least <= 5 * power ? 5 * power : 10 * power;
}

void axis_widen(struct axis *axis, const struct series *series, int64_t first, int64_t last)
{
    for (size_t i = 0; i < series->count; i++) {
        const int64_t tick = series->first_tick + (int64_t)i * series->interval;
        const double value = series->values[i];

        if (tick >= first && tick <= last && isfinite(value) && (!axis->log || value > 0)) {
            axis->low = maths_min(axis->low, value);
            axis->high = maths_max(axis->high, value);
        }
    }
}

static void add_label(struct axis *axis, double value)
{
    if (axis->label_count < MOST_LABELS)
        axis->labels[axis->label_count++] = value;
}

static void round_log_axis(struct axis *axis, int labels)
{
    static const double steps[] = { 1, 2, 5 };
    const double low = log_ten(axis->low), high = log_ten(axis->high);

    axis->low = floor(4 * low) / 4;
    axis->high = maths_max(ceil(4 * high + 0.1) / 4, axis->low + 1);

    const double span = axis->high - axis->low;
    const int stride = (int)ceil(span / int_max(labels, 1));
    const size_t within = 6 * span <= labels ? COUNT_OF(steps) : 1;

    for (int power = (int)floor(axis->low); power <= axis->high; power++) {
        for (size_t i = 0; i < within && power % stride == 0; i++) {
            const double exponent = power + log_ten(steps[i]);

            if (exponent >= axis->low && exponent <= axis->high)
                add_label(axis, steps[i] * maths_pow(10, power));
        }
    }
}

void axis_round(struct axis *axis, int labels)
{
    if (axis->low > axis->high)
        axis->low = axis->high = axis->log;
    if (axis->log) {
        round_log_axis(axis, labels);
        return;
    }
    if (axis->low > 0 && axis->low < 0.15 * axis->high)
        axis->low = 0;

    const double size = maths_max(fabs(axis->low), fabs(axis->high));
    const bool counts =
        size > 1 && axis->low == floor(axis->low) && axis->high == floor(axis->high);
    const double span =
        maths_max(maths_max(axis->high - axis->low, counts), size > 0 ? size / 50 : 1);
    /* The ends are round enough to hold still, and close enough that the lines fill the height. */
    const double step = axis_round_step(span / int_max(labels, 2));
    const double fine = axis_round_step(maths_max(span / 12, counts));
    const double low = floor(axis->low / fine) * fine;

    axis->high = maths_max(ceil(axis->high / fine), floor((low + span) / fine + 0.5)) * fine;
    axis->low = low;
    for (int i = 0; i < MOST_LABELS && (ceil(low / step) + i) * step <= axis->high + fine / 9; i++)
        add_label(axis, (ceil(low / step) + i) * step);
    if (labels < 2 || axis->label_count < 2) {
        axis->label_count = 0;
        add_label(axis, axis->low);
        add_label(axis, axis->high);
    }
}

double axis_position(const struct axis *axis, double value)
{
    if (axis->log)
        value = value > 0 ? log_ten(value) : NAN;
    return (value - axis->low) / (axis->high - axis->low);
}
