/* The words that could finish a line at the prompt. */
#ifndef UI_COMPLETION_H
#define UI_COMPLETION_H

#include "ui/inspector.h"

/* Tab: finishes the last word, or goes round the words that it could be. */
void completion_next(struct inspector *ui);
/* The line above the prompt: what may come next, and what it does. */
void completion_draw_advice(const struct inspector *ui, struct pen *pen);

#endif
