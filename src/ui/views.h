/* The views: which panes each has, and the ways from one to another. */
#ifndef UI_VIEWS_H
#define UI_VIEWS_H

#include "ui/inspector.h"

extern const char *const view_names[VIEW_COUNT];

enum { VIEW_PANES = 4 };

struct round {
    int count;
    enum pane_id panes[VIEW_PANES];
};

/* A view's panes, in the order of Tab. */
struct round views_panes(const struct inspector *ui, enum view view);

/* Asked for again, a numbered view goes on to its next pane, and any other closes. */
void views_show(struct inspector *ui, int view);
/* Opens a view from within another, so that Esc leads back. */
void views_descend(struct inspector *ui, enum view view);
void views_next_pane(struct inspector *ui, int direction);
/* Undoes one thing: a search, a view, a highlight, following, or the choice. */
void views_back(struct inspector *ui, int unused);

#endif
