/* Formats numbers and names for the screen. */
#ifndef UI_DRAW_FORMAT_H
#define UI_DRAW_FORMAT_H

#include "engine/store.h"

/* It is returned by value, so that a call can stand in an argument list. */
struct short_text {
    char text[NAME_SIZE];
};

/* The result takes at most six columns: 0.25, 1840, 21.4k, 3.1M. */
struct short_text format_number(double value);
struct short_text format_whole(int64_t value);
/* Gives a small value three decimals, so that a column of them lines up. */
struct short_text format_gene(double value);
/* Replaces underscores with spaces. */
struct short_text format_name(const char *name);
/* Gives a species' name whole if it fits in `width` columns, and otherwise with its genus as an
 * initial, as biologists write it: "H. frigidus". That may still be too long. */
struct short_text format_species(const char *name, int width);

/* Tells whether `text` contains `wanted`, ignoring case and taking an underscore for a space. */
bool filter_matches(const char *text, const char *wanted);
/* The same, but only at the start of a word, so that "ice" does not find "price". */
bool filter_matches_word(const char *text, const char *wanted);

#endif
