#include "base/maths.h"
#include "unit/unit.h"

static double relative_error(double value, double right)
{
    return fabs(value - right) / fabs(right);
}

START_TEST(functions_agree_with_libm)
{
    struct random stream = { 1 };
    double worst = 0;

    for (int i = 0; i < 50000; i++) {
        const double x = random_between(&stream, -700, 700), y = random_between(&stream, -3, 3);
        const double positive = exp(x);

        worst = fmax(worst, relative_error(maths_exp(x), positive));
        worst = fmax(worst, relative_error(maths_log(positive), log(positive)));
        worst = fmax(worst, relative_error(maths_cbrt(-positive), cbrt(-positive)));
        worst = fmax(worst, relative_error(maths_pow(fabs(x), y), pow(fabs(x), y)));
        worst = fmax(worst, relative_error(maths_pow34(fabs(x)), pow(fabs(x), 0.75)));
        worst = fmax(worst, fabs(maths_sin(x) - sin(x)) + fabs(maths_cos(x) - cos(x)));
        worst = fmax(worst, fabs(maths_atan2(y, x / 100) - atan2(y, x / 100)));
    }
    ck_assert_double_lt(worst, 1e-13);
}
END_TEST

START_TEST(edges_are_defined)
{
    ck_assert_double_eq(maths_exp(0), 1);
    ck_assert_double_eq(maths_exp(-1e9), 0);
    ck_assert_double_eq(maths_log(1), 0);
    ck_assert_double_eq(maths_pow(0, 1.2), 0);
    ck_assert_double_eq(maths_pow(0, 0), 1);
    ck_assert_double_eq(maths_cbrt(0), 0);
    ck_assert_double_eq(maths_atan2(0, 0), 0);
    ck_assert_double_eq(maths_clamp(NAN, 2, 3), 2);
    ck_assert_double_eq(maths_wrap(-1e-20, 600), 0);
    ck_assert_double_eq(maths_wrap(-1, 600), 599);
    ck_assert_double_eq(maths_wrap_delta(598, 600), -2);
}
END_TEST

START_TEST(draws_have_their_distributions)
{
    enum { DRAWS = 200000 };
    struct random stream = { 2 };
    double sum = 0, squares = 0, fourths = 0, rounded = 0, sixes = 0;

    for (int i = 0; i < DRAWS; i++) {
        const double normal = random_normal(&stream);

        sum += normal;
        squares += normal * normal;
        fourths += pow(normal, 4);
        rounded += (double)random_round(&stream, 2.25);
        sixes += random_below(&stream, 6) == 5;
    }
    ck_assert_double_eq_tol(sum / DRAWS, 0, 0.01);
    ck_assert_double_eq_tol(squares / DRAWS, 1, 0.02);
    ck_assert_double_eq_tol(fourths / DRAWS, 3, 0.1);
    ck_assert_double_eq_tol(rounded / DRAWS, 2.25, 0.005);
    ck_assert_double_eq_tol(sixes / DRAWS, 1.0 / 6, 0.004);
}
END_TEST

START_TEST(neighbouring_keys_give_unrelated_draws)
{
    enum { DRAWS = 100000 };
    double products[4] = { 0 };

    for (uint32_t i = 0; i < DRAWS; i++) {
        const uint64_t seed = i % 7, id = i / 700;
        const int64_t tick = i / 7 % 100;
        const double draw = random_unit(random_bits(random_key(seed, tick, 3), id)) - 0.5;
        const uint64_t neighbours[4] = {
            random_bits(random_key(seed + 1, tick, 3), id),
            random_bits(random_key(seed, tick + 1, 3), id),
            random_bits(random_key(seed, tick, 4), id),
            random_bits(random_key(seed, tick, 3), id + 1),
        };

        for (int j = 0; j < 4; j++)
            products[j] += 12 * draw * (random_unit(neighbours[j]) - 0.5) / DRAWS;
    }
    for (int j = 0; j < 4; j++)
        ck_assert_double_eq_tol(products[j], 0, 0.015);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, functions_agree_with_libm);
    tcase_add_test(tests, edges_are_defined);
    tcase_add_test(tests, draws_have_their_distributions);
    tcase_add_test(tests, neighbouring_keys_give_unrelated_draws);
}
