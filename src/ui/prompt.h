/* A line being typed, and the lines typed before. */
#ifndef UI_PROMPT_H
#define UI_PROMPT_H

#include "engine/scenario.h"
#include "ui/canvas.h"

enum { PROMPT_SIZE = ACTION_SIZE, PROMPT_MEMORY = 100 };

struct prompt {
    char sign; /* ':' or '/'; 0 while it is closed. */
    char text[PROMPT_SIZE];
    size_t cursor;
    size_t offered; /* The bytes at its end that the first character typed will replace. */
    char *remembered[PROMPT_MEMORY]; /* Oldest first. */
    size_t remembered_count, recalled;
    char unfinished[PROMPT_SIZE]; /* What was typed before the first line was recalled. */
    size_t tabs;                  /* How many times in a row Tab has been pressed. */
    char stem[PROMPT_SIZE];       /* The line before the first of those. */
};

void prompt_open(struct prompt *prompt, char sign, const char *text);
void prompt_set(struct prompt *prompt, const char *text);
/* Takes a key that edits the line. Up and Down recall the lines that start as this one does. */
void prompt_edit(struct prompt *prompt, uint32_t key);
void prompt_remember(struct prompt *prompt);
void prompt_draw(const struct prompt *prompt, struct pen *pen);
void prompt_free(struct prompt *prompt);

#endif
