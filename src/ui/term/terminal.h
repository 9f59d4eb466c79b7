/* The terminal: frames go out as fast as the link allows, and keys come in. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include "ui/term/display.h"
#include "ui/term/input.h"

struct terminal;

struct terminal_options {
    bool ascii, no_color, no_mouse;
};

/* Opens /dev/tty and looks up its type, but changes nothing yet. Returns NULL on failure. */
struct terminal *terminal_open(struct error *error);
/* Takes the terminal over, and notes in the canvas what it can show. */
bool terminal_start(struct terminal *terminal, const struct terminal_options *options,
                    struct canvas *canvas, struct error *error);
/* Restores the terminal to the state in which it was found. */
void terminal_close(struct terminal *terminal);

/* Waits for input or a signal until a time of clock_seconds, which may be INFINITY. It deals with
 * Ctrl-Z and with changes of size, and returns true if the canvas must be drawn again. */
bool terminal_wait(struct terminal *terminal, double until);
bool terminal_take_input(struct terminal *terminal, struct input *input);
/* Removes the presses of one key from the front of the queue, and returns their number. */
int terminal_take_repeats(struct terminal *terminal, uint32_t key);
/* Returns the number of inputs in the queue. */
size_t terminal_waiting(const struct terminal *terminal);
/* Looks for one of these keys in the queue, from an index on. If one is there, it is dropped
 * with all that came before it. */
bool terminal_take_any(struct terminal *terminal, const char *keys, size_t from);
bool terminal_hung_up(const struct terminal *terminal);
struct rect terminal_area(const struct terminal *terminal);
void terminal_repaint(struct terminal *terminal);

/* Returns the time from which more output can be sent. A cursor report may make that sooner. */
double terminal_free_at(const struct terminal *terminal);
/* Sends as much as the link can carry now. */
struct delivery terminal_send(struct terminal *terminal, const struct canvas *canvas,
                              size_t lazy_limit);

#endif
