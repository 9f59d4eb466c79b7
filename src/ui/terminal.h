/* The terminal: a canvas goes out at the pace of the link, and keys come in. */
#ifndef UI_TERMINAL_H
#define UI_TERMINAL_H

#include "ui/display.h"
#include "ui/input.h"
#include "ui/ui.h"

struct terminal;

/* Finds /dev/tty and its type, and changes nothing yet. NULL on failure. */
struct terminal *terminal_open(struct error *error);
/* Takes the terminal over, and notes in the canvas what it can show. */
bool terminal_start(struct terminal *terminal, const struct ui_options *options,
                    struct canvas *canvas, struct error *error);
/* Gives it back as it was found. */
void terminal_close(struct terminal *terminal);

/* Waits for input or a signal until a time of clock_seconds, which may be INFINITY. It deals with
 * Ctrl-Z and with changes of size, and returns true if the canvas must be drawn again. */
bool terminal_wait(struct terminal *terminal, double until);
bool terminal_take_input(struct terminal *terminal, struct input *input);
/* Takes the presses of one key that stand next in line, and counts them. */
int terminal_take_repeats(struct terminal *terminal, uint32_t key);
/* How many inputs stand in line. */
size_t terminal_waiting(const struct terminal *terminal);
/* Whether one of these keys stands at a place in the line or later. If so, it is dropped with all
 * that came before it. */
bool terminal_take_any(struct terminal *terminal, const char *keys, size_t from);
bool terminal_hung_up(const struct terminal *terminal);
struct rect terminal_area(const struct terminal *terminal);
void terminal_repaint(struct terminal *terminal);

/* The time from which it can take more output; an answer may make that sooner. */
double terminal_free_at(const struct terminal *terminal);
/* Sends as much as the link can carry now. */
struct delivery terminal_send(struct terminal *terminal, const struct canvas *canvas,
                              size_t lazy_limit);

#endif
