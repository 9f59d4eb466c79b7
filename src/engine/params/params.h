/*
 * Parameters. One table gives a model's defaults, ranges, --set, live edits, its commented scenario
 * and its manual. The values are a plain struct with no pointers, so memcpy copies them.
 */
#ifndef ENGINE_PARAMS_PARAMS_H
#define ENGINE_PARAMS_PARAMS_H

#include "base/buffer.h"
#include "engine/store.h"
#include "engine/view/look.h"

enum param_type {
    PARAM_REAL,   /* double */
    PARAM_WHOLE,  /* int64_t */
    PARAM_TRUTH,  /* bool */
    PARAM_CHOICE, /* int64_t: an index into `choices` */
    PARAM_PAIR,   /* double[2]: two alleles, written 0.3/0.4, or 0.3 for both */
    PARAM_TEXT,   /* char[size] */
    PARAM_LIST,   /* An array of groups, and a size_t that counts them. */
};

enum { PARAM_KEY_SIZE = 128, MAP_FILE_SIZE = 1024 };

struct param_table {
    const struct param *params;
    size_t count;
    size_t size; /* Of the struct of values. */
};

/* What a map holds, for a text parameter that names the map's file. */
struct map_def {
    const char *column; /* Of a CSV of tiles. */
    const char *unit;
    double min, max;      /* A value outside these shows that the map is of something else. */
    double steps_in_unit; /* Values are rounded to these steps. */
    bool has_shore;       /* Values up to 0 are sea. */
};

struct param {
    const char *name; /* A dotted path. */
    size_t offset, size;
    double min, max, initial;
    double step; /* Optional: by how much the screen's menu changes it at a key. */
    const char *unit, *help;
    enum param_type type;
    bool live;          /* May change during a run. */
    bool founders_only; /* Read only when founders are made or released. */
    bool optional;      /* A real that may be "none", which is NaN. */

    const char *const *choices; /* Ends with NULL. */
    const char *initial_text;
    /* Text that names a map's file, or is empty. The parameters NAME_low and NAME_high give the
     * values of black and white in a picture. */
    const struct map_def *map;

    /* Text that draws a body on a hexagonal lattice has a look for each letter (its `ascii`),
     * ending with a NULL name. Rows are parted by '/' and cells by spaces; '.' is an empty site;
     * odd rows lie half a cell to the left. A scenario may give the rows as a list of strings. */
    const struct look *cells;

    /* An array of reals or pairs is a family, whose keys are NAME.ELEMENT, or just ELEMENT if the
     * name is empty. */
    size_t family;
    element_namer *element_name;
    const char *(*element_help)(size_t index);
    double (*element_initial)(size_t index);

    /* A list's group has a text "name" as its first parameter, and keys LIST.NAME.PARAMETER. */
    const struct param_table *group;
    size_t count_offset;
    const void *initial_groups; /* Optional: what the list holds by default. */
    size_t initial_count;
};

/* clang-format off */
#define PARAM_AT(values, member, param_type) \
    .type = (param_type), .offset = offsetof(values, member), .size = sizeof MEMBER_OF(values, member)
#define REAL(values, member) \
    PARAM_AT(values, member, _Generic(MEMBER_OF(values, member), double: PARAM_REAL))
#define WHOLE(values, member) \
    PARAM_AT(values, member, _Generic(MEMBER_OF(values, member), int64_t: PARAM_WHOLE))
#define TRUTH(values, member) \
    PARAM_AT(values, member, _Generic(MEMBER_OF(values, member), bool: PARAM_TRUTH))
#define CHOICE(values, member, names) \
    PARAM_AT(values, member, _Generic(MEMBER_OF(values, member), int64_t: PARAM_CHOICE)), \
    .choices = (names)
#define TEXT(values, member) PARAM_AT(values, member, PARAM_TEXT)
#define REALS(values, member, namer) PARAM_AT(values, member, PARAM_REAL), \
    .family = COUNT_OF(MEMBER_OF(values, member)), .element_name = (namer)
#define PAIRS(values, member, namer) PARAM_AT(values, member, PARAM_PAIR), \
    .family = COUNT_OF(MEMBER_OF(values, member)), .element_name = (namer)
#define LIST(values, member, counter, table) PARAM_AT(values, member, PARAM_LIST), \
    .count_offset = offsetof(values, counter), .group = (table)
#define PARAM_TABLE(values, list) { .params = (list), .count = COUNT_OF(list), .size = sizeof(values) }
/* clang-format on */

/* One value: a plain parameter, an element of a family, or a parameter of a list's group. */
struct setting {
    char key[PARAM_KEY_SIZE];
    const struct param *param;
    const char *help;
    double initial;
    size_t offset;            /* Where the value lies, from the start of all the values. */
    const struct param *list; /* The list that it is in, or NULL. */
    size_t group;             /* Which group of that list. */
    size_t next_param, next_element;
};

/* New values, all at their defaults. Free them with free(). */
void *params_create(const struct param_table *table);

/* Steps through every setting in the table's order. Start from a zeroed one. */
bool params_next(const struct param_table *table, const void *values, struct setting *setting);
/* Finds a setting in any letter case. The error suggests the nearest key. */
bool params_find(const struct param_table *table, const void *values, const char *key,
                 struct setting *setting, struct error *error);
/* Finds a setting, and reads and checks its value. On failure nothing changes. */
bool params_set(const struct param_table *table, void *values, const char *key, const char *text,
                struct error *error);

/* The list with this name, or NULL. */
const struct param *params_list(const struct param_table *table, const char *key);
size_t params_list_count(const struct param *list, const void *values);
/* Where a group lies, from the start of all the values. */
size_t params_group_offset(const struct param *list, size_t group);
const char *params_group_name(const struct param *list, const void *values, size_t group);
void params_list_clear(const struct param *list, void *values);
/* Appends a group of defaults. Its name must be new, and may hold any printable text. */
bool params_list_add(const struct param *list, void *values, const char *name, struct error *error);

/* Whether one group of a list could take this name. */
bool params_list_check_name(const struct param *list, const void *values, size_t group,
                            const char *name, struct error *error);

/* Whether a setting is the parameter with this name. In a list, that is its name within a group. */
bool setting_is(const struct setting *setting, const char *name);
void setting_reset(const struct setting *setting, void *values);
bool setting_parse(const struct setting *setting, void *values, const char *text,
                   struct error *error);
/* The value of a real or whole number. NaN for "none", and for any other type. */
double setting_number(const struct setting *setting, const void *values);
/* Appends the value, in a form that setting_parse reads back exactly. */
void setting_format(const struct setting *setting, const void *values, struct buffer *text);
void setting_format_initial(const struct setting *setting, struct buffer *text);
/* Appends what it accepts: "a number from 0 to 1". */
void setting_format_range(const struct setting *setting, struct buffer *text);

#endif
