#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "unit/unit.h"

struct pet {
    char name[8];
    int64_t legs;
};

struct values {
    double pins[2];
    double genes[2][2];
    int64_t mood;
    struct pet pets[2];
    size_t pet_count;
};

static void letter(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%c", (char)('a' + index));
}

static const char *const moods[] = { "calm", "wild", NULL };

static const struct param pet_params[] = {
    { .name = "name", TEXT(struct pet, name) },
    { .name = "legs", WHOLE(struct pet, legs), .max = 8, .initial = 4 },
};

static const struct param_table pet_table = PARAM_TABLE(struct pet, pet_params);

static const struct param params[] = {
    { .name = "pin",
      REALS(struct values, pins, letter),
      .max = 1,
      .initial = NAN,
      .optional = true },
    { .name = "pets", LIST(struct values, pets, pet_count, &pet_table) },
    { .name = "", PAIRS(struct values, genes, letter), .max = 1, .initial = 0.5 },
    { .name = "mood", CHOICE(struct values, mood, moods) },
};

static const struct param_table table = PARAM_TABLE(struct values, params);

static void assert_listing(const struct values *values, const char *expected)
{
    struct buffer text = { 0 };

    for (struct setting setting = { 0 }; params_next(&table, values, &setting);) {
        buffer_printf(&text, " %s=", setting.key);
        setting_format(&setting, values, &text);
    }
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
}

START_TEST(every_kind_of_setting_is_listed_set_and_written)
{
    struct values *values = params_create(&table);
    struct error error;

    assert_listing(values, " pin.a=none pin.b=none a=0.5 b=0.5 mood=calm");
    ck_assert(params_list_add(params_list(&table, "Pets"), values, "cat", &error));
    ck_assert(params_list_add(params_list(&table, "pets"), values, "a.b", &error));
    ck_assert(params_set(&table, values, "PETS.a.b.legs", "2e0", &error));
    ck_assert(params_set(&table, values, "pin.b", "0.25", &error));
    ck_assert(params_set(&table, values, "b", "0.1 / 1", &error));
    ck_assert(params_set(&table, values, "mood", "\"Wild\"", &error));
    assert_listing(values, " pin.a=none pin.b=0.25 pets.cat.name=cat pets.cat.legs=4"
                           " pets.a.b.name=a.b pets.a.b.legs=2 a=0.5 b=0.1/1 mood=wild");
    free(values);
}
END_TEST

START_TEST(a_refusal_names_the_cause_and_changes_nothing)
{
    static const char *const cases[][3] = {
        { "pin.a", "2", "from 0 to 1, or none" },
        { "a", "0.1/7", "7 is too large" },
        { "a", "none", "not a number" },
        { "mood", "sad", "calm or wild" },
        { "modd", "calm", "did you mean mood?" },
        { "pets.cat.legs", "2.5", "whole number" },
        { "pets", "1", "list of groups" },
        { "pets.cat.name", "DOG", "two of pets" },
        { "pets.cat.name", "elephants", "7 bytes" },
    };
    struct values *values = params_create(&table);
    struct error error;

    ck_assert(params_list_add(&params[1], values, "cat", &error));
    ck_assert(!params_list_add(&params[1], values, "Cat", &error));
    ck_assert(params_list_add(&params[1], values, "dog", &error));
    ck_assert(!params_list_add(&params[1], values, "ant", &error));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!params_set(&table, values, cases[i][0], cases[i][1], &error));
        ck_assert_msg(strstr(error.text, cases[i][2]), "%s", error.text);
    }
    assert_listing(values, " pin.a=none pin.b=none pets.cat.name=cat pets.cat.legs=4"
                           " pets.dog.name=dog pets.dog.legs=4 a=0.5 b=0.5 mood=calm");
    free(values);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, every_kind_of_setting_is_listed_set_and_written);
    tcase_add_test(tests, a_refusal_names_the_cause_and_changes_nothing);
}
