/* Fills in a table of parameters from a group of a file. */
#ifndef IO_CONFIG_SETTINGS_READER_H
#define IO_CONFIG_SETTINGS_READER_H

#include "engine/params/params.h"
#include "io/config/document.h"

struct origin {
    char key[PARAM_KEY_SIZE];
    size_t offset;
    const struct node *node;
};

/* Set the first four members, and zero the rest. */
struct settings_reader {
    const struct param_table *table;
    void *values;
    const char *const *other_names; /* What else the group may hold, for suggestions; NULL ends. */
    const char *advice;             /* Said of a wrong name when there is no suggestion. */
    const struct node *group;
    struct origin *origins;
    size_t origin_count, origin_capacity;
};

/* Reads every child that has not been taken. A list replaces the one that was there. */
bool settings_read(struct settings_reader *reader, struct node *group, struct error *error);
/* Prefixes the error with the file and line that set its key. Returns false. */
bool settings_blame(const struct settings_reader *reader, struct error *error);
void settings_reader_free(struct settings_reader *reader);

#endif
