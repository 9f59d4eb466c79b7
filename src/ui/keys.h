/* The table of keys: each names an action and its handler. Help and hints are made from it. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/inspector.h"

#define IN(pane) (1U << (pane))

enum { BINDING_KEYS = 3, KEYS_LIMIT = 96, HINT_RANKS = 5 };

struct binding {
    const char *section; /* On the first row of each. */
    const char *name;    /* It can also be typed at the prompt. */
    const char *help;
    void (*handler)(struct inspector *ui, int argument);
    int argument;
    uint32_t keys[BINDING_KEYS];
    const char *hint;   /* Optional: for the foot of the screen. Its first word is the key. */
    int rank;           /* Of the hint: 1 is the last to be left out. */
    unsigned hinted_in; /* Panes; 0 is all in which it works. */
    unsigned panes;     /* In which it works; 0 is all. */
};

/* NULL after the last. */
const struct binding *keys_at(size_t index);
/* What a key does in a pane, or NULL. */
const struct binding *keys_find(enum pane_id pane, uint32_t key);
/* All the keys of a binding, parted by spaces. */
struct phrase keys_labels(const struct binding *binding);

/* Acts on a key or a click. */
void keys_dispatch(struct inspector *ui, struct input input);

#endif
