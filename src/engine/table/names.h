/* The names that a column of text can hold, so that a misspelt one can be refused. */
#ifndef ENGINE_TABLE_NAMES_H
#define ENGINE_TABLE_NAMES_H

#include "base/buffer.h"
#include "base/text.h"
#include "engine/store.h"

struct model;

/* A search for one typed name among those of a column. */
struct name_search {
    const struct model *model;
    const void *params; /* The world's parameters. Only the tables of `export` are given them. */
    struct suggestion nearest;
    bool found;
    size_t offered;
    struct buffer listing; /* The names that were offered, with commas between them. */
};

/* Either an array, written with a macro below, or a function. Zeroed, it stands for free text. */
struct names {
    const char *const *first;
    size_t count, stride;
    void (*offer)(struct name_search *search); /* Calls name_search_offer with each name. */
    /* Species' names are not known before they arise, so they are checked when an export ends. */
    bool of_species;
};

/* clang-format off */
/* For an array of strings, in which NULL is no name. */
#define NAMES(array) { .first = (array), .count = COUNT_OF(array), .stride = sizeof((array)[0]) }
/* For an array of structs that have a member `name`. */
#define NAMES_IN(array) { .first = &(array)[0].name, .count = COUNT_OF(array), .stride = sizeof((array)[0]) }
/* clang-format on */

void name_search_offer(struct name_search *search, const char *name);

static inline bool names_are_fixed(const struct names *names)
{
    return names->first || names->offer;
}

/* Whether `typed` is one of a fixed set, in any letter case. The error calls it a `what`, and
 * suggests the nearest name. */
bool names_check(const struct names *names, const struct model *model, const void *params,
                 const char *what, const char *typed, struct error *error);

#endif
