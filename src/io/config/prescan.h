/*
 * Rewrites a file as people type it into the strict form that libconfig reads without surprises,
 * line for line. The library would cut large numbers short, drop all that follows an open comment,
 * and call most slips just "syntax error".
 *
 * Every value becomes a string, so that numbers are read as in --set. A name becomes "nN-NAME"
 * with '*' for '.', so that keys may be dotted, and one that is set twice can be named.
 */
#ifndef IO_CONFIG_PRESCAN_H
#define IO_CONFIG_PRESCAN_H

#include "base/buffer.h"

enum { PRESCAN_MAX_DEPTH = 16, PRESCAN_MAX_IN_GROUP = 500, PRESCAN_MAX_VALUES = 1000000 };

bool prescan(const char *path, const char *text, struct buffer *strict, struct error *error);
/* The name that was typed, from the one that libconfig holds. Free it. */
char *prescan_typed_name(const char *name);

#endif
