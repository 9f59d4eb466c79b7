#include "base/maths.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

/* Each constant is split so that its first part times a small whole number is exact. */
static const double ln2_high = 0x1.62e42feep-1, ln2_low = 0x1.a39ef35793c76p-33;
static const double half_pi_high = 0x1.921fb544p+0, half_pi_low = 0x1.0b4611a626331p-34;

static double polynomial(const double *terms, size_t count, double x)
{
    double sum = terms[count - 1];

    for (size_t i = count - 1; i > 0; i--)
        sum = sum * x + terms[i - 1];
    return sum;
}

static int64_t nearest_whole(double x)
{
    return (int64_t)(x < 0 ? x - 0.5 : x + 0.5);
}

static double power_of_two(int64_t exponent)
{
    const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;

    memcpy(&power, &bits, sizeof power);
    return power;
}

double maths_exp(double x)
{
    static const double taylor[] = { 1.0,
                                     1.0,
                                     1.0 / 2,
                                     1.0 / 6,
                                     1.0 / 24,
                                     1.0 / 120,
                                     1.0 / 720,
                                     1.0 / 5040,
                                     1.0 / 40320,
                                     1.0 / 362880,
                                     1.0 / 3628800,
                                     1.0 / 39916800,
                                     1.0 / 479001600 };

    if (isnan(x))
        return x;
    if (x < -708)
        return 0;
    if (x > 709)
        return INFINITY;
    const int64_t twos = nearest_whole(x / (ln2_high + ln2_low));
    const double rest = (x - (double)twos * ln2_high) - (double)twos * ln2_low;
    return polynomial(taylor, COUNT_OF(taylor), rest) * power_of_two(twos);
}

double maths_log(double x)
{
    static const double atanh_series[] = { 1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                           1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19 };
    int64_t twos = 0;
    uint64_t bits;

    if (!(x > 0))
        return x == 0 ? -INFINITY : NAN;
    if (isinf(x))
        return x;
    if (x < 0x1p-1000) {
        x *= 0x1p100;
        twos = -100;
    }
    memcpy(&bits, &x, sizeof bits);
    twos += (int64_t)(bits >> 52) - 1023;
    bits = (bits & ((UINT64_C(1) << 52) - 1)) | (UINT64_C(1023) << 52);
    memcpy(&x, &bits, sizeof x);
    if (x * x > 2) {
        x /= 2;
        twos++;
    }
    const double z = (x - 1) / (x + 1);
    const double rest = 2 * z * polynomial(atanh_series, COUNT_OF(atanh_series), z * z);
    return (double)twos * ln2_high + (rest + (double)twos * ln2_low);
}

double maths_pow(double base, double exponent)
{
    if (exponent == 0)
        return 1;
    return maths_exp(exponent * maths_log(base));
}

double maths_cbrt(double x)
{
    const double size = fabs(x);
    uint64_t bits;
    double root;

    if (!(size > 0x1p-1000 && size < 0x1p1000))
        return (x < 0 ? -1 : 1) * maths_pow(size, 1.0 / 3);
    /* Dividing the exponent by 3 gives a first guess within 6%, and each of Halley's steps triples
     * the digits. */
    memcpy(&bits, &size, sizeof bits);
    bits = bits / 3 + (UINT64_C(682) << 52);
    memcpy(&root, &bits, sizeof root);
    for (int step = 0; step < 3; step++) {
        const double cube = root * root * root;
        root *= (cube + 2 * size) / (2 * cube + size);
    }
    return x < 0 ? -root : root;
}

void maths_sincos(double angle, double *sine, double *cosine)
{
    static const double sine_series[] = {
        1.0,          -1.0 / 6,        1.0 / 120,        -1.0 / 5040,
        1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000
    };
    static const double cosine_series[] = {
        1.0,         -1.0 / 2,       1.0 / 24,        -1.0 / 720,
        1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200
    };

    if (!(fabs(angle) < 1e15))
        angle = 0;
    const int64_t quarters = nearest_whole(angle * (2 / MATHS_PI));
    const double rest = (angle - (double)quarters * half_pi_high) - (double)quarters * half_pi_low;
    const double s = rest * polynomial(sine_series, COUNT_OF(sine_series), rest * rest);
    const double c = polynomial(cosine_series, COUNT_OF(cosine_series), rest * rest);
    const double turns[4] = { s, c, -s, -c };

    *sine = turns[(uint64_t)quarters % 4];
    *cosine = turns[((uint64_t)quarters + 1) % 4];
}

double maths_sin(double angle)
{
    double sine, cosine;

    maths_sincos(angle, &sine, &cosine);
    return sine;
}

double maths_cos(double angle)
{
    double sine, cosine;

    maths_sincos(angle, &sine, &cosine);
    return cosine;
}

/* For a slope from 0 to 1. Halving the angle twice makes the series short. */
static double small_atan(double slope)
{
    static const double series[] = { 1.0,       -1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,
                                     -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19 };

    slope /= 1 + sqrt(1 + slope * slope);
    slope /= 1 + sqrt(1 + slope * slope);
    return 4 * slope * polynomial(series, COUNT_OF(series), slope * slope);
}

double maths_atan2(double y, double x)
{
    const double across = fabs(x), up = fabs(y);

    if (across == 0 && up == 0)
        return 0;
    double angle = up <= across ? small_atan(up / across) : MATHS_PI / 2 - small_atan(across / up);
    if (x < 0)
        angle = MATHS_PI - angle;
    return y < 0 ? -angle : angle;
}

#ifdef __clang__
/* Clang defines no macro for most kinds of unsafe maths, but refuses this pragma under them. */
__attribute__((unused)) static void refuse_unsafe_maths(void)
{
#pragma STDC FENV_ACCESS ON /* An error here means that CFLAGS asks for unsafe maths. */
}
#endif
