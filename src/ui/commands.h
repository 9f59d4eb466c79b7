/* What can be typed at the prompt, besides interventions and the names of keys. */
#ifndef UI_COMMANDS_H
#define UI_COMMANDS_H

#include "ui/inspector.h"

/* What an argument can be completed from. */
enum vocabulary {
    WORDS_NONE,
    WORDS_PAUSE_REASONS,
    WORDS_EXPORTS,
    WORDS_FILES,
    WORDS_WORLDS,
    WORDS_LAYERS,
    WORDS_SERIES,
    WORDS_PARAMETERS,
    WORDS_LIVE_PARAMETERS,
    WORDS_GENES,
    WORDS_GROUPS,
};

enum { COMMAND_WORDS = 16 };

struct command_line {
    bool forced;      /* The name ended in '!'. */
    const char *rest; /* All that follows the name. */
    const char *words[COMMAND_WORDS];
    size_t count;
};

struct command {
    const char *name, *arguments, *help;
    bool (*run)(struct inspector *ui, const struct command_line *line, struct error *error);
    size_t least, most; /* Words after the name. */
    enum vocabulary first, later;
};

/* NULL after the last. */
const struct command *commands_at(size_t index);
/* Takes a key while the prompt is open. */
void commands_type(struct inspector *ui, uint32_t key);
/* Opens the prompt on a line that the user can finish. */
void commands_propose(struct inspector *ui, const char *format, ...) PRINTF_LIKE(2);
/* Writes a file that is new, or with `forced` any. */
bool commands_write_file(const char *path, const struct buffer *bytes, bool forced,
                         struct error *error);
/* Carries out an intervention, and says what came of it. */
bool commands_intervene(struct inspector *ui, const char *action, struct error *error);

void commands_prompt(struct inspector *ui, int sign);
void commands_save(struct inspector *ui, int unused);
void commands_quit(struct inspector *ui, int unused);

/* Tab: finishes the last word, or goes round the words that it could be. */
void commands_complete(struct inspector *ui);
/* The line above the prompt: what may come next, and what it does. */
void commands_draw_advice(const struct inspector *ui, struct pen *pen);

#endif
