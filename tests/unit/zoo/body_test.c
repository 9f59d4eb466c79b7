#include <math.h>
#include <string.h>

#include "base/text.h"
#include "models/zoo/body.h"
#include "unit/unit.h"

static struct body body_of(const char *cells, const char *tuned)
{
    struct drawing drawing = { 0 };
    struct error error;
    struct body body;

    text_copy(drawing.cells, sizeof drawing.cells, cells);
    text_copy(drawing.tuned, sizeof drawing.tuned, tuned);
    ck_assert_msg(body_read(&body, &drawing, &error), "%s", error.text);
    return body;
}

static uint64_t signature_of(const char *cells, const char *tuned)
{
    const struct body body = body_of(cells, tuned);

    return body_signature(&body);
}

START_TEST(a_species_is_its_cells_up_to_translation)
{
    const uint64_t duck = signature_of("D / . N G / D", "");

    ck_assert_uint_eq(duck, signature_of(". / . D / . N G / . D", ""));
    ck_assert_uint_eq(duck, signature_of("//..D/...NG/..D/", ""));
    ck_assert_uint_eq(duck, signature_of("a / . N G / D", "a 0.997 0.003 0 0 0"));
    ck_assert_uint_ne(duck, signature_of("a / . N G / D", "a 0.99 0.01 0 0 0"));
    ck_assert_uint_ne(duck, signature_of("D / N G / D", ""));
}
END_TEST

static double distance(const struct body_cell *one, const struct body_cell *other)
{
    return hypot(one->column - other->column - 0.5 * (one->row % 2 - other->row % 2),
                 (one->row - other->row) * sqrt(0.75));
}

static double distance_to_nearest(const struct body *body, size_t cell)
{
    double nearest = INFINITY;

    for (size_t i = 0; i < body->count; i++)
        if (i != cell)
            nearest = fmin(nearest, distance(&body->cells[i], &body->cells[cell]));
    return nearest;
}

START_TEST(the_three_mutations_are_equally_likely)
{
    const struct body parent = body_of("H H / H H H / H H", "");
    struct random stream = random_stream(1, 0);
    int by_size[3] = { 0 }, added[STANDARD_CELLS] = { 0 };
    double longest_step = 0;

    for (int trial = 0; trial < 9000; trial++) {
        struct body child = parent;
        struct mutation mutation;

        if (!body_mutate(&child, 0.4, &stream, &mutation))
            continue;
        by_size[child.count - 6]++;
        if (child.count == 8)
            added[standard_cell_of(child.cells[mutation.cell].abilities)]++;
        for (size_t i = 0; child.count == 7 && i < ABILITIES; i++)
            longest_step = fmax(longest_step, child.cells[mutation.cell].abilities[i] / 1e4 - 0.2);
    }
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq_tol(by_size[i], 3000, 150);
    for (int i = 0; i < STANDARD_CELLS; i++)
        ck_assert_double_eq_tol(added[i], 500, 75);
    ck_assert_double_eq_tol(longest_step, 0.395, 0.0051);
}
END_TEST

START_TEST(a_cell_can_be_added_on_each_of_six_sides)
{
    const struct body parent = body_of("a", "a 0 0 0 0 0");
    struct random stream = random_stream(1, 0);
    int sides[3][5] = { 0 }, used = 0;

    for (int trial = 0; trial < 300; trial++) {
        struct body child = parent;
        struct mutation mutation;

        if (!body_mutate(&child, 0, &stream, &mutation))
            continue;
        const struct body_cell *new = &child.cells[mutation.cell];
        const struct body_cell *old = &child.cells[1 - mutation.cell];
        const int across = 2 * (new->column - old->column) - new->row + old->row;
        ck_assert_uint_lt(standard_cell_of(new->abilities), STANDARD_CELLS);
        ck_assert_double_eq_tol(distance(new, old), 1, 1e-9);
        used += sides[new->row - old->row + 1][across + 2]++ == 0;
    }
    ck_assert_int_eq(used, 6);
}
END_TEST

static bool same_cells(const struct body *one, const struct body *other)
{
    bool same = one->count == other->count;

    for (size_t i = 0; same && i < one->count; i++)
        same = one->cells[i].column == other->cells[i].column &&
               one->cells[i].row == other->cells[i].row &&
               memcmp(one->cells[i].abilities, other->cells[i].abilities,
                      sizeof one->cells[i].abilities) == 0;
    return same;
}

/* Losses are kept only now and then, so that the bodies grow to their limit. */
START_TEST(every_mutant_is_a_body_that_its_drawing_gives_back)
{
    struct random stream = random_stream(1, (uint64_t)_i);
    struct body body = body_of("H", "");
    char letters[BODY_MAX_CELLS];
    struct drawing drawing;
    size_t largest = 0;

    for (int step = 0; step < 1200; step++) {
        struct body child = body;
        struct mutation mutation;

        if (!body_mutate(&child, 0.4, &stream, &mutation) ||
            (child.count < body.count && random_chance(&stream, 0.5)))
            continue;
        if (child.count > body.count)
            ck_assert_double_eq_tol(distance_to_nearest(&child, mutation.cell), 1, 1e-9);
        body_draw(&child, &drawing, letters);
        body = body_of(drawing.cells, drawing.tuned);
        /* The last letter is used only when there may be too few. */
        ck_assert(strchr(drawing.cells, '9') || same_cells(&body, &child));
        largest = body.count > largest ? body.count : largest;
    }
    ck_assert_uint_eq(largest, BODY_MAX_CELLS);
}
END_TEST

START_TEST(the_rim_shows_the_senses_and_the_core_the_rest)
{
    const struct body body = body_of("D N E G T a", "a 0 0.5 0 0 0.5");
    const uint32_t none = cell_rim_colour(body.cells[0].abilities);
    const uint32_t cores[] = { BODY_GREEN, none, none, BODY_BLUE, BODY_RED };
    const uint32_t rims[] = { none, BODY_BLUE, BODY_RED, none, none };

    for (size_t i = 0; i < ABILITIES; i++) {
        ck_assert_uint_eq(cell_core_colour(body.cells[i].abilities), cores[i]);
        ck_assert_uint_eq(cell_rim_colour(body.cells[i].abilities), rims[i]);
    }
    ck_assert_uint_eq(cell_core_colour(body.cells[5].abilities),
                      colour_blend(none, BODY_RED, sqrt(0.5)));
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_species_is_its_cells_up_to_translation);
    tcase_add_test(tests, the_three_mutations_are_equally_likely);
    tcase_add_test(tests, a_cell_can_be_added_on_each_of_six_sides);
    tcase_add_loop_test(tests, every_mutant_is_a_body_that_its_drawing_gives_back, 0, 3);
    tcase_add_test(tests, the_rim_shows_the_senses_and_the_core_the_rest);
}
