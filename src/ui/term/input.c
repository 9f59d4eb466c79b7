#include "ui/term/input.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_SEQUENCE = 32, NUMBERS = 3, LARGEST_NUMBER = 9999 };

static struct input mouse_input(int button, int column, int row)
{
    enum { MODIFIERS = 4 | 8 | 16, MOVED = 32, WHEEL = 64 };
    struct input input = { .x = column - 1, .y = row - 1 };

    button &= ~MODIFIERS;
    if (button == 0)
        input.key = INPUT_CLICK;
    else if (button == MOVED)
        input.key = INPUT_DRAG;
    else if (button == WHEEL)
        input.key = INPUT_WHEEL_UP;
    else if (button == WHEEL + 1)
        input.key = INPUT_WHEEL_DOWN;
    return input;
}

static uint32_t sequence_key(unsigned char last, int number)
{
    static const struct {
        unsigned char last;
        int number;
        uint32_t key;
    } keys[] = {
        { 'A', 0, INPUT_UP },          { 'B', 0, INPUT_DOWN },  { 'C', 0, INPUT_RIGHT },
        { 'D', 0, INPUT_LEFT },        { 'H', 0, INPUT_HOME },  { 'F', 0, INPUT_END },
        { 'Z', 0, INPUT_BACK_TAB },    { 'P', 0, INPUT_F1 },    { '~', 1, INPUT_HOME },
        { '~', 3, INPUT_DELETE },      { '~', 4, INPUT_END },   { '~', 5, INPUT_PAGE_UP },
        { '~', 6, INPUT_PAGE_DOWN },   { '~', 7, INPUT_HOME },  { '~', 8, INPUT_END },
        { '~', 11, INPUT_F1 },         { 'M', 0, INPUT_ENTER }, { '~', 200, INPUT_PASTE_START },
        { '~', 201, INPUT_PASTE_END },
    };

    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i].last == last && (last != '~' || keys[i].number == number))
            return keys[i].key;
    return INPUT_NOTHING;
}

/* Decodes what follows "Esc [" or "Esc O": numbers between semicolons, and a final letter. */
static size_t decode_sequence(const unsigned char *bytes, size_t size, struct input *input)
{
    const bool csi = bytes[1] == '[';
    int numbers[NUMBERS] = { 0 };
    size_t at = 2, which = 0;

    for (; at < size && at < LONGEST_SEQUENCE && bytes[at] >= ' ' && bytes[at] < '@'; at++) {
        if (bytes[at] == ';')
            which++;
        else if (bytes[at] >= '0' && bytes[at] <= '9' && which < NUMBERS &&
                 numbers[which] <= LARGEST_NUMBER)
            numbers[which] = 10 * numbers[which] + bytes[at] - '0';
    }
    if (at == size)
        return 0;
    if (bytes[at] < '@' || bytes[at] > '~')
        return at;
    if (csi && bytes[2] == '[') /* A function key of the Linux console. */
        return size < 4 ? 0 : 4;
    if (csi && bytes[2] == 'M') { /* The mouse, on a terminal without the decimal form. */
        if (size < 6)
            return 0;
        *input = mouse_input(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ');
        return 6;
    }
    if (bytes[2] == '<' && bytes[at] == 'M')
        *input = mouse_input(numbers[0], numbers[1], numbers[2]);
    else if (csi && bytes[at] == 'R')
        input->key = INPUT_CURSOR_REPORT;
    else
        input->key = sequence_key(bytes[at], numbers[0]);
    return at + 1;
}

static size_t decode_character(const unsigned char *bytes, size_t size, bool complete,
                               struct input *input)
{
    const size_t length = bytes[0] < 0xc0 ? 1 : 2 + (size_t)(bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    char text[5] = { 0 };
    const char *cursor = text;

    if (size < length && !complete)
        return 0;
    memcpy(text, bytes, size < length ? size : length);
    input->key = text_decode(&cursor);
    if (input->key == '\n')
        input->key = INPUT_ENTER;
    else if (input->key == '\b')
        input->key = INPUT_BACKSPACE;
    else if (input->key == TEXT_REPLACEMENT)
        input->key = INPUT_NOTHING;
    return cursor > text ? (size_t)(cursor - text) : 1;
}

size_t input_decode(const unsigned char *bytes, size_t size, bool complete, struct input *input)
{
    *input = (struct input){ INPUT_NOTHING, 0, 0 };
    if (size == 0 || (bytes[0] == INPUT_ESCAPE && size == 1 && !complete))
        return 0;
    if (bytes[0] == INPUT_ESCAPE && size > 1 && (bytes[1] == '[' || bytes[1] == 'O')) {
        const size_t taken = decode_sequence(bytes, size, input);

        return taken == 0 && complete ? size : taken;
    }
    return decode_character(bytes, size, complete, input);
}
