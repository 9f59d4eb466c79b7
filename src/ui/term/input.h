/* Decodes the bytes from a terminal into keys, mouse events and reports. */
#ifndef UI_TERM_INPUT_H
#define UI_TERM_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CONTROL(letter) ((letter)&0x1f)

/* A key is a Unicode character, or one of these. */
enum {
    INPUT_NOTHING = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1b,
    INPUT_BACKSPACE = 0x7f,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_RIGHT,
    INPUT_LEFT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_DELETE,
    INPUT_BACK_TAB,
    INPUT_F1,
    INPUT_CLICK,
    INPUT_DRAG,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_CURSOR_REPORT, /* The terminal's answer to a request for the cursor's position. */
    INPUT_PASTE_START,
    INPUT_PASTE_END,
    INPUT_PASTED = 1 << 30, /* This flag is on each character between those two. */
};

struct input {
    uint32_t key;
    int x, y; /* The position of the mouse, counted from 0. */
};

/* Reads one input and returns the bytes that it took, or 0 if more are needed. With `complete`,
 * no more will come, so a lone Esc is that key. */
size_t input_decode(const unsigned char *bytes, size_t size, bool complete, struct input *input);

#endif
