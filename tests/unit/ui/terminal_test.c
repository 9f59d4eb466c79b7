#include <string.h>

#include "ui/draw/palette.h"
#include "ui/draw/widgets.h"
#include "ui/term/flow_control.h"
#include "ui/term/input.h"
#include "unit/unit.h"

static const struct {
    const char *bytes;
    uint32_t key;
    int x, y;
} sequences[] = {
    { "q", 'q', 0, 0 },
    { "é", 0xe9, 0, 0 },
    { "\033[A", INPUT_UP, 0, 0 },
    { "\033OD", INPUT_LEFT, 0, 0 },
    { "\033[1;5C", INPUT_RIGHT, 0, 0 },
    { "\033[6~", INPUT_PAGE_DOWN, 0, 0 },
    { "\033[15~", INPUT_NOTHING, 0, 0 },
    { "\033[[A", INPUT_NOTHING, 0, 0 },
    { "\033[24;80R", INPUT_CURSOR_REPORT, 0, 0 },
    { "\033[<0;300;7M", INPUT_CLICK, 299, 6 },
    { "\033[<0;300;7m", INPUT_NOTHING, 0, 0 },
    { "\033[<65;2;3M", INPUT_WHEEL_DOWN, 1, 2 },
    { "\033[M !#", INPUT_CLICK, 0, 2 },
};

START_TEST(a_sequence_is_read_whole_however_the_link_splits_it)
{
    const unsigned char *bytes = (const unsigned char *)sequences[_i].bytes;
    const size_t size = strlen(sequences[_i].bytes);
    struct input input;

    for (size_t arrived = 0; arrived < size; arrived++)
        ck_assert_uint_eq(input_decode(bytes, arrived, false, &input), 0);
    ck_assert_uint_eq(input_decode(bytes, size, false, &input), size);
    ck_assert_uint_eq(input.key, sequences[_i].key);
    ck_assert_int_eq(input.x, sequences[_i].x);
    ck_assert_int_eq(input.y, sequences[_i].y);
}
END_TEST

START_TEST(any_bytes_are_used_up_once_no_more_will_come)
{
    static const char alphabet[] = "\033\033[[O<;0123M~A\303\251\360\377";
    struct random stream = random_stream(1, 1);
    unsigned char bytes[40];
    struct input input;

    for (int trial = 0; trial < 2000; trial++) {
        const size_t size = 1 + random_below(&stream, sizeof bytes);

        for (size_t i = 0; i < size; i++)
            bytes[i] = (unsigned char)alphabet[random_below(&stream, sizeof alphabet)];

        const size_t taken = input_decode(bytes, size, true, &input);

        ck_assert(taken >= 1 && taken <= size);
    }
}
END_TEST

static size_t settled_window(double bytes_a_second, double trip)
{
    struct flow_control flow = { 0 };
    double now = 1;

    for (int piece = 0; piece < 10; piece++) {
        const size_t bytes = piece ? flow_window(&flow) : 0;

        flow_asked(&flow, bytes, now);
        ck_assert(flow_free_at(&flow) > now);
        now += trip + (double)bytes / bytes_a_second;
        flow_answered(&flow, now);
        ck_assert(flow_free_at(&flow) <= now);
    }
    return flow_window(&flow);
}

START_TEST(pieces_follow_the_rate_of_a_link_and_not_its_length)
{
    ck_assert_double_eq_tol((double)settled_window(10e3, 0.01), 1000, 10);
    ck_assert_double_eq_tol((double)settled_window(10e3, 0.3), 1000, 10);
    ck_assert_uint_gt(settled_window(10e6, 0.3), 40000);
}
END_TEST

START_TEST(a_dark_sea_stays_blue_and_a_grey_stays_grey)
{
    static struct palette palette;

    palette_init(&palette);
    ck_assert_int_eq(palette_nearest(&palette, 0x142c4c), 17);
    ck_assert_int_eq(palette_nearest(&palette, BG_PLAIN), 233);
    ck_assert_int_eq(palette_nearest(&palette, FG_WARM), 221);
}
END_TEST

START_TEST(text_is_cut_to_its_place_and_cannot_steer_the_terminal)
{
    struct canvas canvas = { 0 };

    canvas_reset(&canvas, 8, 1);

    struct pen pen = pen_on(&canvas, (struct rect){ 1, 0, 5, 1 });

    pen_text(&pen, FG_TEXT, "\033[2Jand more");
    for (size_t x = 0; x < 8; x++)
        ck_assert_uint_eq(canvas.cells[x].glyph, U" ?[2J…  "[x]);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_name_that_is_cut_keeps_its_epithet)
{
    struct canvas canvas = { 0 };

    canvas_reset(&canvas, 12, 1);

    struct pen pen = pen_on(&canvas, (struct rect){ 0, 0, 12, 1 });

    widget_name(&pen, 11, FG_TEXT, "Herbocursor minor");
    for (size_t x = 0; x < 12; x++)
        ck_assert_uint_eq(canvas.cells[x].glyph, U"H. minor    "[x]);
    canvas_free(&canvas);
}
END_TEST

START_TEST(numbers_fit_six_columns)
{
    ck_assert_str_eq(format_number(1840).text, "1840");
    ck_assert_str_eq(format_number(21402).text, "21.4k");
    ck_assert_str_eq(format_number(999999).text, "1M");
    for (int power = -30; power < 60; power++) {
        const double value =
            power < 0 ? 0.987654 / (double)(1 << -power) : 1.37 * (double)(1LL << power);

        ck_assert_uint_le(strlen(format_number(value).text), 6);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sequence_is_read_whole_however_the_link_splits_it, 0,
                        COUNT_OF(sequences));
    tcase_add_test(tests, any_bytes_are_used_up_once_no_more_will_come);
    tcase_add_test(tests, pieces_follow_the_rate_of_a_link_and_not_its_length);
    tcase_add_test(tests, a_dark_sea_stays_blue_and_a_grey_stays_grey);
    tcase_add_test(tests, text_is_cut_to_its_place_and_cannot_steer_the_terminal);
    tcase_add_test(tests, a_name_that_is_cut_keeps_its_epithet);
    tcase_add_test(tests, numbers_fit_six_columns);
}
