#include "cli/sweep/statistics.h"

#include "base/maths.h"

#define CONFIDENCE 0.95
#define NORMAL_QUANTILE 1.959963984540054

/* Above this many degrees of freedom, the asymptotic series is right to ten digits. */
enum { MOST_EXACT = 200, BISECTIONS = 60 };

/* Welford's method, which loses no digits when the mean is large beside the spread. */
void sample_add(struct sample *sample, double value)
{
    if (isnan(value))
        return;
    const double deviation = value - sample->mean;

    sample->mean += deviation / (double)++sample->count;
    sample->squared_deviations += deviation * (value - sample->mean);
}

/* P(|T| < sqrt(freedom) tan(angle)): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
static double central_probability(double angle, int freedom)
{
    const int odd = freedom % 2;
    double sine, cosine, sum = 0;

    maths_sincos(angle, &sine, &cosine);
    double term = odd ? cosine : 1;
    for (int power = odd; power <= freedom - 2; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sine * sum) * 2 / MATHS_PI : sine * sum;
}

static double exact_quantile(int freedom)
{
    double low = 0, high = MATHS_PI / 2;

    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;

        *(central_probability(middle, freedom) < CONFIDENCE ? &low : &high) = middle;
    }
    return sqrt(freedom) * maths_sin(low) / maths_cos(low);
}

/* Abramowitz and Stegun, 26.7.5. */
static double asymptotic_quantile(double freedom)
{
    const double z = NORMAL_QUANTILE, s = z * z;
    const double g1 = (s + 1) / 4, g2 = ((5 * s + 16) * s + 3) / 96;
    const double g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    const double g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;

    return z * (1 + (g1 + (g2 + (g3 + g4 / freedom) / freedom) / freedom) / freedom);
}

static double student_quantile(int64_t freedom)
{
    static double known[MOST_EXACT + 1];

    if (freedom > MOST_EXACT)
        return asymptotic_quantile((double)freedom);
    if (known[freedom] == 0)
        known[freedom] = exact_quantile((int)freedom);
    return known[freedom];
}

struct estimate sample_estimate(const struct sample *sample)
{
    struct estimate estimate = { sample->count > 0 ? sample->mean : NAN, NAN, NAN };

    if (sample->count > 1) {
        estimate.sd = sqrt(sample->squared_deviations / (double)(sample->count - 1));
        estimate.margin =
            student_quantile(sample->count - 1) * estimate.sd / sqrt((double)sample->count);
    }
    return estimate;
}
