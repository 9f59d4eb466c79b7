/* Interventions: one grammar for a scenario's events, --at and the prompt. */
#ifndef ENGINE_INTERVENTION_ACTION_H
#define ENGINE_INTERVENTION_ACTION_H

#include "engine/scenario.h"

enum action_kind {
    ACTION_SET,
    ACTION_CULL,
    ACTION_KILL,
    ACTION_RELEASE,
    ACTION_MOVE,
    ACTION_EDIT,
    ACTION_SEED,
    ACTION_EVERY, /* Only a prefix: the action that follows it gives the kind. */
    ACTION_OF_MODEL,
};

enum { ACTION_MAX_RELEASED = 100000, ACTION_ENDLESS = -1 };

/* Which organisms an action is for. All of these must hold. */
struct targets {
    uint64_t id;                 /* 0 for any. */
    uint32_t species;            /* 0 for any. */
    enum diet diet;              /* DIET_COUNT for any. */
    char condition[ACTION_SIZE]; /* Empty for any. */
    double fraction;             /* Of those, the share that is drawn, unless there is a count. */
};

struct action {
    enum action_kind kind;
    const struct action_def *def;
    int64_t every, until;    /* Ticks between repeats, or 0; and the last tick that may have one. */
    int64_t over;            /* The ticks that a `set` takes to reach its value, or 0. */
    char key[ACTION_SIZE];   /* The parameter, the gene, or the genome's file. */
    char value[ACTION_SIZE]; /* Of the parameter or gene. */
    size_t key_start, key_end; /* Where the genome's file stands in the action's plain text. */
    struct targets targets;
    uint64_t count; /* To release or move. */
    uint64_t seed;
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
/* Checks names, ranges and the condition against `params`, which a `set` then changes. */
bool action_check(const struct scenario *scenario, void *params, const struct action *action,
                  struct error *error);
/* Checks that it could act now: that what it names is alive, and that the result is valid. */
bool action_check_subject(const struct world *world, const struct action *action,
                          struct error *error);

/* What an action has done, apart from the deaths that it caused. */
struct outcome {
    int64_t affected;    /* The organisms that it moved or edited. */
    char shortfall[160]; /* Empty, or why it did less than was asked. */
};

/* For the engine: carries it out once and at once, whatever its `every` and `over`. If it fails,
 * nothing has changed: bad input says why it could not act, and a failure is want of memory. */
bool action_apply(struct world *world, const struct action *action, struct outcome *outcome,
                  struct error *error);

#endif
