/* All that the screen remembers. Panes draw from it and from the world; keys change it. */
#ifndef UI_INSPECTOR_H
#define UI_INSPECTOR_H

#include "ui/chart.h"
#include "ui/list.h"
#include "ui/painter.h"
#include "ui/portrait.h"
#include "ui/prompt.h"
#include "ui/terminal.h"

enum view {
    VIEW_MAP,
    VIEW_SPECIES,
    VIEW_GENOME,
    VIEW_PLOTS,
    VIEW_TREE,
    VIEW_LOG,
    VIEW_NUMBERED, /* Those above have a digit and a tab. */
    VIEW_PARAMETERS = VIEW_NUMBERED,
    VIEW_EDITOR,
    VIEW_HELP,
    VIEW_COUNT,
};

enum pane_id {
    PANE_MAP,
    PANE_KEY,
    PANE_SPECIES,
    PANE_PROFILE,
    PANE_CREATURE,
    PANE_GENOME,
    PANE_PLOT,
    PANE_SERIES,
    PANE_TREE,
    PANE_LOG,
    PANE_PARAMETERS,
    PANE_DRAFT,
    PANE_BODY,
    PANE_HELP,
    PANE_COUNT,
};

enum pause_reason { PAUSE_SPECIATION, PAUSE_EXTINCTION, PAUSE_DEATH, PAUSE_REASONS };

struct pace {
    bool paused;
    double speed; /* Ticks a second. */
    bool pause_on[PAUSE_REASONS];
    enum run_state state;
    double owed, owed_at; /* Ticks that are due, and when that was reckoned. */
    double measured;      /* Ticks a second, lately; 0 until known. */
    double measured_from;
    int64_t measured_ticks;
};

struct map_state {
    struct camera wide;
    struct camera close; /* On the chosen one, beside its genome. */
    struct camera range; /* Beside the list of species. */
    struct layer_choice layer, gene;
    double x, y;    /* The cursor. */
    bool riding;    /* The cursor moves with the chosen one. */
    bool following; /* So does the camera. */
    struct painting painting;
    struct rect picture; /* In its pane. */
};

enum species_order { ORDER_COUNT, ORDER_NAME, ORDER_DIET, ORDER_ORIGIN, ORDER_KINDS };

struct species_state {
    uint32_t id;
    bool lit;
    enum species_order order;
    bool reversed, extinct;
};

struct plot_state {
    char names[CHART_LINES][NAME_SIZE];
    size_t count;
    bool all, phase;
    char pointed[NAME_SIZE]; /* In the list of series. */
    struct chart chart;
};

enum comparison { COMPARE_SPECIES, COMPARE_MOTHER, COMPARE_FATHER, COMPARE_PINNED, COMPARE_KINDS };

/* A genome in the editor. */
struct draft {
    void *values, *original;
    uint64_t source; /* The organism that it was copied from, or 0. */
    char name[NAME_SIZE];
    char file[PROMPT_SIZE / 2]; /* Where it was last written. */
    bool written;               /* That file holds it as it is now. */
    bool releasing;             /* It is being written in order to be released. */
    int column, row;            /* The cursor on its body. */
};

/* A part of the screen that stands for a key when clicked. */
struct button {
    struct rect area;
    uint32_t key;
};

enum { MESSAGE_SIZE = 1024, MAX_BUTTONS = 48 };

struct inspector {
    struct runner *runner;
    const struct run_plan *plan;
    struct owned_plan *opened; /* The plan of a world that was opened at the prompt. */
    struct terminal *terminal;
    struct canvas canvas;
    bool leaving, failed;
    struct error failure;
    bool leapt; /* Much of the map has changed at once, and must not arrive piecemeal. */

    enum view view, last_numbered, back_to;
    enum pane_id focus;
    struct rect areas[PANE_COUNT]; /* Inside their frames; no width when out of sight. */
    struct list lists[PANE_COUNT];
    struct button buttons[MAX_BUTTONS];
    size_t button_count;
    char message[MESSAGE_SIZE];
    uint32_t message_ink;
    double message_at;
    struct prompt prompt;

    struct pace pace;
    struct map_state map;
    struct species_state species;
    struct plot_state plot;
    struct portrait chosen, parents[2], pinned;
    enum comparison comparison;
    size_t gene;        /* The trait under the cursor of the genome, or NO_ROW. */
    int64_t event_tick; /* Of the chosen line of the log, or -1. */
    int64_t event_serial;
    struct events ahead; /* The log as it was before going back, until that future is given up. */
    struct draft draft;
};

static inline const struct world *inspector_world(const struct inspector *ui)
{
    return runner_world(ui->runner);
}

static inline bool inspector_shows(const struct inspector *ui, enum pane_id pane)
{
    return ui->areas[pane].width > 0;
}

/* Forgets the last world, and starts on the runner's. */
void inspector_begin(struct inspector *ui);
void inspector_free(struct inspector *ui);

/* A line at the foot of the screen, until the next key. */
void inspector_say(struct inspector *ui, const char *format, ...) PRINTF_LIKE(2);
void inspector_warn(struct inspector *ui, const char *format, ...) PRINTF_LIKE(2);
void inspector_take_notices(struct inspector *ui);

#endif
