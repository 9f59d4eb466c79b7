/* The tables that a world can be read as. Columns are fixed by the model, never by the run. */
#ifndef ENGINE_TABLE_TABLE_H
#define ENGINE_TABLE_TABLE_H

#include "base/error.h"
#include "engine/organism.h"
#include "engine/table/names.h"

struct divergence_query;
struct model;
struct table;

enum field_type { FIELD_WHOLE, FIELD_REAL, FIELD_TEXT };

/* A column, or a family of columns. */
struct field {
    const char *name;
    enum field_type type;
    bool plotted; /* In `stats`: a population, to be shown first and plotted by default. */
    const char *unit, *help;
    struct names names; /* What a column of text can hold, unless it is free text. */
    size_t family;
    element_namer *element_name;
    const char *(*element_help)(size_t index);
};

struct fields {
    const struct field *list;
    size_t count;
};

/* clang-format off */
#define FIELDS(array) { .list = (array), .count = COUNT_OF(array) }
/* clang-format on */

enum cell_type { CELL_EMPTY, CELL_WHOLE, CELL_REAL, CELL_TEXT };

struct cell {
    enum cell_type type;
    int64_t whole;
    double real;
    const char *text; /* It is valid until the row has been taken. */
};

enum { TABLE_MAX_COLUMNS = 384 };

/* Tick, id and species start each row about an organism. In `genomes`, the traits follow. */
enum { ORGANISM_PREFIX_COLUMNS = 3 };

/* A row that is filled from left to right. When it is complete, `take` is called with it. */
struct row {
    void (*take)(struct row *row);
    bool (*may_take)(struct row *row); /* Optional: see row_drop_if_unwanted. */
    void *context;
    int64_t since; /* For TABLE_OCCURRENCES: the first serial number that is wanted. */
    const struct divergence_query *divergence; /* Optional, for the table `divergence`. */
    size_t count;
    struct cell cells[TABLE_MAX_COLUMNS];
};

void row_whole(struct row *row, int64_t value);
/* A NaN is an empty cell. */
void row_real(struct row *row, double value);
void row_text(struct row *row, const char *text);
/* An id, with 0 as an empty cell. */
void row_id(struct row *row, uint64_t id);
void row_empty(struct row *row);
void row_empty_cells(struct row *row, size_t count);
/* A real, rounded to so many decimal places. */
void row_decimals(struct row *row, double value, int places);
/* The tick, and the organism's id and species. */
void row_identity(struct row *row, const struct world *world, struct organism organism);
/* Drops the row, and returns true, if its cells so far show that nobody wants it. Call it before
 * cells that are slow to work out. */
bool row_drop_if_unwanted(struct row *row);
/* Hands the row over and starts the next. */
void row_end(struct row *row);

enum table_kind {
    TABLE_SAMPLED,     /* The world as it is now. */
    TABLE_OCCURRENCES, /* Things that happen, each once. */
    TABLE_FIXED,       /* Has no tick: a stream writes it once. */
};

/* In a table with a row for each birth or death, and a column `id`: which of the two. */
enum vital_event { VITAL_NONE, VITAL_BIRTH, VITAL_DEATH };

/* A table of a model's own. It gives one of the two functions. */
struct table_def {
    const char *name, *help;
    enum table_kind kind;
    enum vital_event vital_event;
    struct fields fields;
    /* Optional: adds, with table_add_fields, the columns that depend on the model, and any later.
     */
    void (*more_columns)(struct table *table);
    /* For TABLE_OCCURRENCES: the serial number that the next one will have. */
    int64_t (*next_serial)(const struct world *world);
    /* Makes every row, in an order that does not depend on that of any store. */
    void (*emit)(const struct world *world, struct row *row);
    /* Adds to a row that starts with tick, id and species; the engine ends it. Its texts must
     * outlast the row. */
    void (*each_organism)(const struct world *world, struct organism organism, struct row *row);
};

struct table_column {
    char name[NAME_SIZE];
    const char *unit, *help;
    const struct names *names;
    enum field_type type;
    bool plotted;
};

/* A table of one model, with its families of columns spelt out. */
struct table {
    const struct model *model;
    const struct table_def *def;
    size_t column_count;
    struct table_column columns[TABLE_MAX_COLUMNS];
};

/* For the engine: the tables of every model. */
enum { COMMON_TABLE_COUNT = 11 };
extern const struct table_def *const common_tables[COMMON_TABLE_COUNT];
void table_add_fields(struct table *table, struct fields fields);

/* The engine's tables, and then the model's. NULL after the last. */
const struct table_def *table_def_at(const struct model *model, size_t index);
/* Errors suggest the nearest name. */
bool table_open(struct table *table, const struct model *model, const char *name,
                struct error *error);
/* Opens a table that the model need not list. */
void table_open_def(struct table *table, const struct model *model, const struct table_def *def);
bool table_find_column(const struct table *table, const char *name, size_t *column,
                       struct error *error);
void table_emit(const struct table *table, const struct world *world, struct row *row);
/* For TABLE_OCCURRENCES: the serial number that the next one will have. */
int64_t table_next_serial(const struct table *table, const struct world *world);

/* Fills `row` with the one row of `stats`, without calling its `take`. */
void table_stats(const struct world *world, struct row *row);
/* NaN for text or an empty cell. */
double cell_number(const struct cell *cell);

#endif
