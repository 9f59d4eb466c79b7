/* What a pane is, and the frame, keys and mouse that all panes share. */
#ifndef UI_PANES_PANE_H
#define UI_PANES_PANE_H

#include "ui/inspector.h"

struct frame {
    struct pen pen;         /* Inside. */
    struct pen title, note; /* On the upper and the lower edge. */
    struct list *list;
    bool focused;
};

/* The length of a move to the top or the bottom. */
enum { ALL_THE_WAY = 1 << 20 };

struct pane {
    void (*draw)(struct inspector *ui, struct frame *frame);
    /* It is a page of text that scrolls, and not a list to choose from. */
    bool page;
    bool searchable;
    /* Optional. Without the first two, the keys and the mouse work its list. */
    void (*move)(struct inspector *ui, int across, int down);
    void (*point)(struct inspector *ui, int x, int y, uint32_t input);
    void (*enter)(struct inspector *ui);
};

extern const struct pane map_pane, key_pane, species_pane, profile_pane, creature_pane, genome_pane,
    plot_pane, series_pane, tree_pane, log_pane, parameters_pane, draft_pane, body_pane, help_pane;

enum move {
    MOVE_UP,
    MOVE_DOWN,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_PAGE_UP,
    MOVE_PAGE_DOWN,
    MOVE_PAGE_LEFT,
    MOVE_PAGE_RIGHT,
    MOVE_TOP,
    MOVE_BOTTOM,
};

void pane_draw(struct inspector *ui, enum pane_id pane, struct rect outline);
/* A pane's name, or a remark beside it or on the lower edge. */
void frame_title(struct frame *frame, const char *format, ...) PRINTF_LIKE(2);
void frame_remark(struct pen *edge, const char *format, ...) PRINTF_LIKE(2);
/* Rules off the last lines of a pane, and returns a pen on them. */
struct pen frame_cut_foot(struct frame *frame, int lines);

bool pane_is_searchable(enum pane_id pane);
void pane_move(struct inspector *ui, int move);
void pane_enter(struct inspector *ui, int unused);
void pane_mouse(struct inspector *ui, struct input input);

#endif
