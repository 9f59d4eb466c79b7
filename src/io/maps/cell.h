/* One value of a map that is written as text. */
#ifndef IO_MAPS_CELL_H
#define IO_MAPS_CELL_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Reads a number with a decimal point or, as programs in many countries write it, a comma. */
static inline bool cell_to_number(const char *text, size_t length, double *value)
{
    char copy[64], *end;

    if (length == 0 || length >= sizeof copy)
        return false;
    memcpy(copy, text, length);
    copy[length] = '\0';

    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '.';
    *value = strtod(copy, &end);
    return *end == '\0';
}

#endif
