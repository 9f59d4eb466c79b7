/* Sends the cells in which a canvas differs from the terminal, within a budget of bytes. */
#ifndef UI_TERM_DISPLAY_H
#define UI_TERM_DISPLAY_H

#include "ui/draw/canvas.h"

struct display;

struct delivery {
    size_t bytes; /* It is an estimate, on the high side. */
    bool complete;
};

/* Curses must have been started. It notes in the canvas what the terminal can show. */
struct display *display_create(struct canvas *canvas, bool ascii, bool colour);
void display_free(struct display *display);
/* Blanks the terminal, so that everything will be sent again. */
void display_clear(struct display *display, int width, int height);
/* The top and bottom lines go first, and lazy cells last, with a limit of their own. */
struct delivery display_send(struct display *display, const struct canvas *canvas, size_t limit,
                             size_t lazy_limit);

#endif
