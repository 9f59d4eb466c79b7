/* Stores, and the claims and grids that are built over their rows. */
#include "base/maths.h"
#include "engine/grid.h"
#include "unit/unit.h"

struct things {
    struct rows rows;
    uint32_t *number;
    uint16_t (*wide)[40];
    uint8_t *note;
};

static const struct column columns[] = {
    { COLUMN("number", struct things, number, ROLE_STATE) },
    { ARRAY_COLUMN("wide", struct things, wide, ROLE_STATE) },
    { COLUMN("note", struct things, note, ROLE_RECORD) },
};

static const struct store_def as_set = { "set", 0, STORE_SET, columns, COUNT_OF(columns) };
static const struct store_def as_array = { "array", 0, STORE_ARRAY, columns, COUNT_OF(columns) };

static void fill(struct things *things, const struct store_def *def, uint16_t count)
{
    *things = (struct things){ 0 };
    rows_init(&things->rows, def);
    for (uint16_t i = 0; i < count; i++) {
        const size_t row = rows_add(&things->rows);

        things->number[row] = things->wide[row][39] = i;
    }
}

static void assert_numbers(const struct things *things, const uint32_t *numbers, size_t count)
{
    ck_assert_uint_eq(things->rows.count, count);
    for (size_t row = 0; row < count; row++) {
        ck_assert_uint_eq(things->number[row], numbers[row]);
        ck_assert_uint_eq(things->wide[row][39], numbers[row]);
    }
}

START_TEST(rows_move_whole)
{
    struct things things;

    fill(&things, &as_set, 8);
    ck_assert(rows_permute(&things.rows, 2, (const uint32_t[]){ 1, 2, 0, 3, 5, 4 }));
    assert_numbers(&things, (const uint32_t[]){ 0, 1, 3, 4, 2, 5, 7, 6 }, 8);
    rows_filter(&things.rows, (const uint8_t[]){ 1, 0, 0, 1, 1, 0, 0, 0 });
    assert_numbers(&things, (const uint32_t[]){ 1, 3, 5, 7, 6 }, 5);
    rows_remove(&things.rows, 0);
    rows_insert(&things.rows, 1);
    assert_numbers(&things, (const uint32_t[]){ 6, 0, 3, 5, 7 }, 5);
    rows_erase(&things.rows, 1, 2);
    assert_numbers(&things, (const uint32_t[]){ 6, 5, 7 }, 3);
    ck_assert(!rows_reserve(&things.rows, STORE_MAX_ROWS + 1));
    rows_free(&things.rows);
}
END_TEST

START_TEST(the_hash_sees_state_and_only_state)
{
    const struct store_def *def = _i == 0 ? &as_set : &as_array;
    struct things things;

    fill(&things, def, 3);
    const uint64_t hash = rows_hash(&things.rows);
    things.note[1] = 1;
    ck_assert_uint_eq(rows_hash(&things.rows), hash);
    things.wide[1][17] = 1;
    ck_assert_uint_ne(rows_hash(&things.rows), hash);
    things.wide[1][17] = 0;
    ck_assert(rows_permute(&things.rows, 0, (const uint32_t[]){ 2, 0, 1 }));
    ck_assert_int_eq(rows_hash(&things.rows) == hash, def == &as_set);
    rows_free(&things.rows);
}
END_TEST

START_TEST(claims_sort_by_target_then_lot)
{
    struct random stream = { 1 };
    struct claims claims = { 0 };

    for (uint32_t count = 0; count < 3000; count += 1 + count / 2) {
        uint64_t rows = 0;
        size_t disorder = 0;

        claims.count = 0;
        for (uint32_t row = 0; row < count; row++) {
            const uint64_t target = random_below(&stream, 5);
            claims_add(&claims, (struct claim){ target, random_below(&stream, 40), row, 0 });
            rows += random_mix(row);
        }
        claims_sort(&claims);
        for (size_t i = 0; i < count; i++) {
            const struct claim *claim = &claims.list[i];

            rows -= random_mix(claim->row);
            disorder +=
                i > 0 && claim->target * 40 + claim->draw < claim[-1].target * 40 + claim[-1].draw;
        }
        ck_assert_uint_eq(disorder, 0);
        ck_assert_uint_eq(rows, 0);
    }
    claims_free(&claims);
}
END_TEST

START_TEST(a_search_meets_each_neighbour_once)
{
    enum { POINTS = 300 };
    const struct extent extent = {
        .width = 50, .height = 20, .wraps_x = _i & 1, .wraps_y = _i & 2
    };
    struct random stream = { 5 };
    struct grid grid = { 0 };
    double x[POINTS], y[POINTS];
    size_t wrong = 0;

    for (size_t i = 0; i < POINTS; i++) {
        x[i] = random_uniform(&stream) * extent.width;
        y[i] = random_uniform(&stream) * extent.height;
    }
    ck_assert(grid_shape(&grid, extent, 3) && grid_reserve(&grid, POINTS));
    grid_build(&grid, x, y, POINTS);
    for (size_t centre = 0; centre < POINTS; centre++) {
        const double reach = 70 * maths_square(maths_square(random_uniform(&stream)));
        struct grid_search search = grid_search(&grid, x[centre], y[centre], reach);
        int met[POINTS] = { 0 };

        for (uint32_t row; grid_next(&search, &row);)
            met[row]++;
        for (size_t i = 0; i < POINTS; i++) {
            const double dx = x[i] - x[centre], dy = y[i] - y[centre];
            const double distance = hypot(extent.wraps_x ? remainder(dx, extent.width) : dx,
                                          extent.wraps_y ? remainder(dy, extent.height) : dy);

            wrong += met[i] > 1 || (distance <= reach && !met[i]) ||
                     (distance > 1.5 * (reach + 4) && met[i]);
        }
    }
    ck_assert_uint_eq(wrong, 0);
    grid_free(&grid);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_move_whole);
    tcase_add_loop_test(tests, the_hash_sees_state_and_only_state, 0, 2);
    tcase_add_test(tests, claims_sort_by_target_then_lot);
    tcase_add_loop_test(tests, a_search_meets_each_neighbour_once, 0, 4);
}
