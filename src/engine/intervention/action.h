/* Interventions: one grammar for a scenario's events, --at and the prompt. */
#ifndef ENGINE_INTERVENTION_ACTION_H
#define ENGINE_INTERVENTION_ACTION_H

#include "engine/scenario.h"

enum action_kind {
    ACTION_SET,
    ACTION_CULL,
    ACTION_KILL,
    ACTION_RELEASE,
    ACTION_EDIT,
    ACTION_SEED,
    ACTION_OF_MODEL,
};

enum { ACTION_MAX_RELEASED = 100000 };

struct action {
    enum action_kind kind;
    const struct action_def *def;
    char key[ACTION_SIZE];   /* The parameter, the gene, or the genome's file. */
    char value[ACTION_SIZE]; /* Of the parameter or gene. */
    uint64_t subject;        /* An organism, a species (0 for all), a count or a seed. */
    enum diet diet;          /* DIET_COUNT for all. */
    double numbers[ACTION_MAX_NUMBERS];
};

/* The engine's actions, then the model's, for help and completion. NULL after the last. */
const struct action_def *action_def_at(const struct model *model, size_t index);

/* Splits "TICK ACTION". */
bool action_split_tick(const char *line, int64_t *tick, char action[ACTION_SIZE],
                       struct error *error);
/* Reads the grammar alone. A file name with spaces stands in double quotes. */
bool action_parse(const struct model *model, const char *text, struct action *action,
                  struct error *error);
/* Checks names and ranges against `params`, which a `set` then changes. */
bool action_check(const struct scenario *scenario, void *params, const struct action *action,
                  struct error *error);
/* Checks that it could act now: that what it names is alive, and that the result is valid. */
bool action_check_subject(const struct world *world, const struct action *action,
                          struct error *error);

/* For the engine: carries one out and logs it. One that cannot act is logged with the reason.
 * False, with nothing changed, for want of memory: a history must not depend on the machine. */
bool action_apply(struct world *world, const char *text);

#endif
