#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "unit/unit.h"

START_TEST(whole_numbers_have_many_spellings)
{
    static const char *const spellings[] = { "300",  "3e2",  "300.0", "+300",    "0x12c",
                                             "3_00", "300L", "0300",  "\"300\"", "\xc2\xa0 300\r" };
    struct error error;
    int64_t value;

    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        value = 0;
        ck_assert_msg(text_to_whole(spellings[i], &value, &error), "%s", spellings[i]);
        ck_assert_int_eq(value, 300);
    }
    ck_assert(text_to_whole("9223372036854775807", &value, &error));
    ck_assert_int_eq(value, INT64_MAX);
    ck_assert(text_to_whole("\xe2\x88\x92"
                            "5",
                            &value, &error));
    ck_assert_int_eq(value, -5);
}
END_TEST

START_TEST(a_bad_number_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        { "2.7", "not a whole" },  { "0,25", "write 0.25" },
        { "10,000", "thousands" }, { "1e999", "too large" },
        { ".", "not a number" },   { "nan", "not a number" },
        { "inf", "not a number" }, { "", "not a number" },
        { "5 6", "not a number" }, { "9223372036854775808", "too large" },
        { "1e19", "too large" },
    };
    struct error error;
    int64_t value;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(!text_to_whole(cases[i][0], &value, &error), "%s", cases[i][0]);
        ck_assert_msg(strstr(error.text, cases[i][1]), "%s", error.text);
    }
}
END_TEST

START_TEST(letter_case_does_not_count_in_any_script)
{
    char *folded = text_fold_case("Gro\u00df \u00c9lan");

    ck_assert_str_eq(folded, "gross \u00e9lan");
    free(folded);
    ck_assert(text_same_name("\u0416\u0443\u043a-1", "\u0436\u0423\u041a_1"));
    ck_assert(text_same_name("\u00c9lan", "e\u0301LAN"));
    ck_assert(text_same_name("STRASSE", "stra\u00dfe"));
    ck_assert(!text_same_name("\u00e9lan", "elan"));
    ck_assert_uint_eq(text_name_hash("STRASSE-1"), text_name_hash("stra\u00dfe_1"));
    ck_assert_uint_ne(text_name_hash("\u00e9lan"), text_name_hash("elan"));
    ck_assert(!text_same_name("caf", "caf\u00e9"));
}
END_TEST

START_TEST(truth_has_many_spellings)
{
    struct error error;
    bool value = false;

    ck_assert(text_to_truth("Yes", &value, &error) && value);
    ck_assert(text_to_truth("OFF", &value, &error) && !value);
    ck_assert(text_to_truth(" \"true\" ", &value, &error) && value);
    ck_assert(!text_to_truth("maybe", &value, &error));
}
END_TEST

START_TEST(reals_read_back_exactly)
{
    struct random stream = { 3 };
    char text[TEXT_NUMBER_SIZE];

    ck_assert_str_eq(text_from_real(text, 0.1), "0.1");
    for (int i = 0; i < 2000; i++) {
        const double value = random_normal(&stream) * 1e-3;

        ck_assert_double_eq(strtod(text_from_real(text, value), NULL), value);
    }
}
END_TEST

START_TEST(copies_end_on_a_character_and_hold_no_controls)
{
    char text[16];

    text_copy(text, 4, "ab\xc3\xa9");
    ck_assert_str_eq(text, "ab");
    text_copy_printable(text, sizeof text, "a\x1b[\xff\xc2\x9b\xc3\xa9\xe2\x80\xa8\xed\xa0\x80");
    ck_assert_str_eq(text, "a?[??\xc3\xa9????");
}
END_TEST

static const char *nearest(struct suggestion *suggestion, const char *typed)
{
    static const char *const names[] = { "food.energy", "food.rate", "world.width", "seed" };

    *suggestion = (struct suggestion){ .typed = typed };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggestion_offer(suggestion, names[i]);
    return suggestion->best;
}

START_TEST(the_nearest_name_is_suggested)
{
    struct suggestion suggestion;

    ck_assert_str_eq(nearest(&suggestion, "food.raet"), "food.rate");
    ck_assert_str_eq(nearest(&suggestion, "width"), "world.width");
    ck_assert_str_eq(nearest(&suggestion, "SEDE"), "seed");
    ck_assert_str_eq(nearest(&suggestion, "banana"), "");
    ck_assert_str_eq(suggestion_phrase(&suggestion, "no idea"), "no idea");
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, whole_numbers_have_many_spellings);
    tcase_add_test(tests, a_bad_number_is_refused_with_the_cause);
    tcase_add_test(tests, letter_case_does_not_count_in_any_script);
    tcase_add_test(tests, truth_has_many_spellings);
    tcase_add_test(tests, reals_read_back_exactly);
    tcase_add_test(tests, copies_end_on_a_character_and_hold_no_controls);
    tcase_add_test(tests, the_nearest_name_is_suggested);
}
