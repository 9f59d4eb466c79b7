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
/* Chooses an organism by its id, or lights a species by a part of its name. */
bool commands_find(struct inspector *ui, const char *text, struct error *error);
/* Writes a file that is new, or with `forced` any. */
bool commands_write_file(const char *path, const struct buffer *bytes, bool forced,
                         struct error *error);
/* Carries out an intervention, and says what came of it. */
bool commands_intervene(struct inspector *ui, const char *action, struct error *error);

void commands_save(struct inspector *ui, int unused);
void commands_quit(struct inspector *ui, int unused);

#endif
