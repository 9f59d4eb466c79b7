/* The status line and the tabs at the top; the hints, the message or the prompt at the bottom. */
#ifndef UI_BARS_H
#define UI_BARS_H

#include "ui/session/session.h"

enum { MAX_BUTTONS = 48 };

/* A part of a bar that stands for a key when it is clicked. */
struct button {
    struct rect area;
    uint32_t key;
};

struct bars {
    struct session *session;
    struct canvas *canvas;
    struct button buttons[MAX_BUTTONS];
    size_t button_count;
};

/* Returns the number of lines that it took. It is drawn first. */
int bars_draw_top(struct bars *bars);
/* Draws the news or a caption above the last line, and returns the number of lines that it took. */
int bars_draw_news(struct bars *bars);
void bars_draw_bottom(struct bars *bars);
/* Turns a click on a button into its key, and returns any other input as it is. */
struct input bars_translate_click(const struct bars *bars, struct input input);

#endif
