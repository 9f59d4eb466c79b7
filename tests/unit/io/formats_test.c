#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/export/csv.h"
#include "io/export/newick.h"
#include "unit/unit.h"

static void assert_real(double value, const char *expected)
{
    struct buffer csv = { 0 };

    csv_real(&csv, value);
    ck_assert_str_eq(buffer_text(&csv), expected);
    buffer_free(&csv);
}

START_TEST(reals_at_the_edges)
{
    assert_real(-0.0, "0");
    assert_real(0.1 + 0.2, "0.3");
    assert_real(-0.00012, "-0.00012");
    assert_real(9.9999999996, "10");
    assert_real(123456789012.25, "123456789012");
    assert_real(2.5e-300, "2.5e-300");
    assert_real(NAN, "");
    assert_real(INFINITY, "");
}
END_TEST

START_TEST(reals_keep_nine_digits_and_wholes_all)
{
    struct random stream = random_stream(1, 1);
    struct buffer csv = { 0 };

    for (int i = 0; i < 20000; i++) {
        const int exponent = (int)random_below(&stream, 100) - 40;
        const double value = ldexp(random_between(&stream, -1, 1), exponent);
        const int64_t whole = i == 0 ? INT64_MIN : (int64_t)random_next(&stream) / i / i;

        buffer_clear(&csv);
        csv_real(&csv, value);
        if (!(fabs(strtod(csv.data, NULL) - value) <= 5.0001e-9 * fabs(value)))
            ck_abort_msg("%.17g is written as %s", value, csv.data);
        buffer_clear(&csv);
        csv_whole(&csv, whole);
        if (strtoll(csv.data, NULL, 10) != whole)
            ck_abort_msg("%lld is written as %s", (long long)whole, csv.data);
    }
    buffer_free(&csv);
}
END_TEST

START_TEST(text_is_quoted_and_never_a_formula)
{
    static const char *const cases[][2] = {
        { "plain", "plain" }, { "a\"b,\n", "\"a\"\"b,\n\"" }, { "-1.5", "-1.5" },
        { "-1+2", "'-1+2" },  { " =A1,", "\"' =A1,\"" },      { "+inf", "'+inf" },
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer csv = { 0 };

        csv_text(&csv, cases[i][0]);
        ck_assert_str_eq(csv.data, cases[i][1]);
        buffer_free(&csv);
    }
}
END_TEST

enum { DEEP = 100000 };

static struct {
    uint32_t id[DEEP], parent[DEEP];
    int64_t origin[DEEP], end[DEEP];
    char name[DEEP][NAME_SIZE];
} species;

static void set_species(uint32_t id, uint32_t parent, int64_t origin, int64_t end, const char *name)
{
    species.id[id - 1] = id;
    species.parent[id - 1] = parent;
    species.origin[id - 1] = origin;
    species.end[id - 1] = end;
    text_copy(species.name[id - 1], NAME_SIZE, name);
}

static void write_tree(size_t count, int64_t now, struct buffer *text)
{
    const struct lineage lineage = { .rows.count = count,
                                     .id = species.id,
                                     .parent = species.parent,
                                     .origin_tick = species.origin,
                                     .end_tick = species.end,
                                     .name = species.name };

    newick_write(&lineage, now, text);
}

START_TEST(a_tree_forks_where_species_bud)
{
    struct buffer text = { 0 };

    set_species(1, 0, 0, STILL_ALIVE, "A");
    set_species(2, 0, 0, 40, "B");
    set_species(3, 1, 10, 50, "C");
    set_species(4, 1, 30, STILL_ALIVE, "D");
    set_species(5, 2, 70, STILL_ALIVE, "E'"); /* Through a species that has been forgotten. */
    write_tree(5, 100, &text);
    ck_assert_str_eq(text.data,
                     "(('C':40,('D':70,'A':70):20):10,('E\u2019':60.5,'B':0.5):39.5);\n");
    buffer_free(&text);
}
END_TEST

START_TEST(no_tip_is_empty_and_every_fork_has_two_branches)
{
    struct buffer text = { 0 };

    set_species(1, 0, 0, STILL_ALIVE, "A a");
    set_species(2, 0, 0, STILL_ALIVE, "B");
    set_species(3, 0, 0, STILL_ALIVE, "C");
    write_tree(3, 0, &text);
    ck_assert_str_eq(text.data, "(('A a':0.5,'B':0.5):0,'C':0.5);\n");
    buffer_clear(&text);
    set_species(4, 3, 9, STILL_ALIVE, "D");
    set_species(5, 4, 9, 9, "E");
    write_tree(5, 20, &text);
    ck_assert_str_eq(text.data, "(('A a':20,'B':20):0,(('E':0.5,'D':11.5):0,'C':11.5):8.5);\n");
    buffer_free(&text);
}
END_TEST

START_TEST(a_tree_may_be_very_deep)
{
    struct buffer text = { 0 };

    for (uint32_t id = 1; id <= DEEP; id++)
        set_species(id, id - 1, id, STILL_ALIVE, "S");
    write_tree(DEEP, DEEP, &text);
    ck_assert_uint_eq(strspn(text.data, "("), DEEP - 1);
    buffer_free(&text);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, reals_at_the_edges);
    tcase_add_test(tests, reals_keep_nine_digits_and_wholes_all);
    tcase_add_test(tests, text_is_quoted_and_never_a_formula);
    tcase_add_test(tests, a_tree_forks_where_species_bud);
    tcase_add_test(tests, no_tip_is_empty_and_every_fork_has_two_branches);
    tcase_add_test(tests, a_tree_may_be_very_deep);
}
