/* Numbers and names as the screen writes them. */
#ifndef UI_PHRASE_H
#define UI_PHRASE_H

#include "engine/store.h"

/* Returned by value, so that it can stand in an argument list. */
struct phrase {
    char text[NAME_SIZE];
};

/* In at most six columns: 0.25, 1840, 21.4k, 3.1M. */
struct phrase phrase_number(double value);
struct phrase phrase_whole(int64_t value);
/* To three decimals where it is small, so that a column of them lines up. */
struct phrase phrase_gene(double value);
/* With spaces for underscores. */
struct phrase phrase_name(const char *name);

/* Whether `text` holds `wanted`, in any letter case and with a space for an underscore. */
bool phrase_matches(const char *text, const char *wanted);

#endif
