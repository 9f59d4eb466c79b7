#include "engine/table/condition.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "engine/world.h"

enum { CONDITION_SIZE = 1024, MAX_COMPARISONS = 32 };

/* A comparison accepts a set of outcomes. An empty cell is neither less nor greater. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

struct comparison {
    size_t column, other; /* `other` is NO_ROW where the column is compared with `value`. */
    unsigned accepts;
    struct cell value;
    char text[EVENT_DETAIL_SIZE];
    bool names_a_species;
    bool ends_term; /* An "or", or the end, follows: "and" binds tighter. */
};

struct condition {
    size_t count;
    struct comparison comparisons[MAX_COMPARISONS];
};

static bool read_operator(const char **cursor, unsigned *accepts)
{
    /* clang-format off */
    static const struct { const char *text; unsigned accepts; } operators[] = {
        { "==", EQUAL }, { "!=", LESS | GREATER | UNORDERED }, { "<>", LESS | GREATER | UNORDERED },
        { "<=", LESS | EQUAL }, { ">=", GREATER | EQUAL },
        { "=", EQUAL }, { "<", LESS }, { ">", GREATER },
    };
    /* clang-format on */

    *cursor += strspn(*cursor, " ");
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        const size_t length = strlen(operators[i].text);

        if (strncmp(*cursor, operators[i].text, length) == 0) {
            *cursor += length;
            *accepts = operators[i].accepts;
            return true;
        }
    }
    return false;
}

/* Reads a word, or a text in quotes. False if there is none. */
static bool read_word(const char **cursor, char word[CONDITION_SIZE])
{
    const char *start = *cursor + strspn(*cursor, " ");
    const char *closing = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    const size_t length = closing ? (size_t)(closing + 1 - start) : strcspn(start, " =!<>&|");

    memcpy(word, start, length);
    word[length] = '\0';
    text_unquote(word);
    *cursor = start + length;
    return length > 0;
}

/* In a column of fixed names, a word that is no name may be `none`, or another column of text. */
static bool read_text(const struct table *table, const void *params, const char *word,
                      struct comparison *comparison, struct error *error)
{
    const struct table_column *column = &table->columns[comparison->column];
    struct error ignored;

    text_copy(comparison->text, sizeof comparison->text, word);
    comparison->value =
        (struct cell){ .type = *word ? CELL_TEXT : CELL_EMPTY, .text = comparison->text };
    comparison->names_a_species = column->names->of_species && *word;
    if (!*word || !names_are_fixed(column->names) ||
        names_check(column->names, table->model, params, column->name, word, error))
        return true;
    comparison->value.type = CELL_EMPTY;
    return text_same_name(word, "none") ||
           (table_find_column(table, word, &comparison->other, &ignored) &&
            table->columns[comparison->other].type == FIELD_TEXT);
}

static bool read_value(const struct table *table, const void *params, const char *word,
                       struct comparison *comparison, struct error *error)
{
    const struct table_column *column = &table->columns[comparison->column];
    struct cell *value = &comparison->value;
    struct error ignored;

    comparison->other = NO_ROW;
    if (column->type == FIELD_TEXT)
        return read_text(table, params, word, comparison, error);
    if (!*word || text_same_name(word, "none"))
        value->type = CELL_EMPTY;
    else if (text_to_whole(word, &value->whole, &ignored))
        value->type = CELL_WHOLE;
    else if (text_to_real(word, &value->real, error))
        value->type = CELL_REAL;
    else if (strchr("0123456789+-.", *word))
        return false;
    else
        return table_find_column(table, word, &comparison->other, error) ||
               error_prefix(error, "%s is compared with a number or a column: ", column->name);
    return true;
}

/* Refuses < and > for text, which would put 9 after 10, and for an empty cell. */
static bool check_order(const struct table *table, const struct comparison *comparison,
                        struct error *error)
{
    const struct table_column *column = &table->columns[comparison->column];

    if (comparison->accepts == EQUAL || comparison->accepts & UNORDERED)
        return true;
    if (column->type == FIELD_TEXT)
        return error_input(error, "%s is text, which has no order; write == or !=", column->name);
    return comparison->other != NO_ROW || comparison->value.type != CELL_EMPTY ||
           error_input(error, "an empty cell has no order; write == or !=");
}

static bool malformed(const char *text, struct error *error)
{
    return error_input(error,
                       "cannot read the condition \"%s\"; write COLUMN == VALUE (or !=, <, <=, >, "
                       ">=), with quotes around a value that has spaces, and join several with "
                       "\"and\" or \"or\"",
                       text);
}

static bool read_condition(const struct table *table, const void *params, const char *text,
                           struct condition *condition, struct error *error)
{
    char name[CONDITION_SIZE], word[CONDITION_SIZE];

    for (const char *cursor = text; condition->count < MAX_COMPARISONS;) {
        struct comparison *comparison = &condition->comparisons[condition->count++];

        if (!read_word(&cursor, name) || !read_operator(&cursor, &comparison->accepts) ||
            !read_word(&cursor, word))
            return malformed(text, error);
        if (!table_find_column(table, name, &comparison->column, error) ||
            !read_value(table, params, word, comparison, error) ||
            !check_order(table, comparison, error))
            return false;
        cursor += strspn(cursor, " ");
        comparison->ends_term = *cursor != '&';
        if (!*cursor)
            return true;
        if (strncmp(cursor, "&&", 2) == 0 || strncmp(cursor, "||", 2) == 0)
            cursor += 2;
        else if (read_word(&cursor, word) && text_same_name(word, "and"))
            comparison->ends_term = false;
        else if (!text_same_name(word, "or"))
            return malformed(text, error);
    }
    return error_input(error, "the condition has too many comparisons; the limit is %d",
                       MAX_COMPARISONS);
}

struct condition *condition_parse(const struct table *table, const void *params, const char *text,
                                  struct error *error)
{
    struct condition *condition = memory_zeroed(1, sizeof *condition);
    char plain[CONDITION_SIZE];

    if (!text_copy_plain(plain, sizeof plain, text))
        error_report(error, EXIT_BAD_INPUT, "", "the condition is too long; the limit is %d bytes",
                     CONDITION_SIZE - 1);
    else if (read_condition(table, params, plain, condition, error))
        return condition;
    free(condition);
    return NULL;
}

void condition_describe_unknown_species(const struct condition *condition,
                                        const struct lineage *lineage, struct buffer *text)
{
    for (size_t i = 0; i < condition->count; i++) {
        const struct comparison *comparison = &condition->comparisons[i];
        struct suggestion nearest = { .typed = comparison->text };

        if (!comparison->names_a_species || lineage_has_name(lineage, comparison->text))
            continue;
        for (size_t row = 0; row < lineage->rows.count; row++)
            suggestion_offer(&nearest, lineage->name[row]);
        buffer_printf(text, "no species has had the name \"%s\"; %s", comparison->text,
                      suggestion_phrase(&nearest, "`biotope export lineage` lists them"));
        return;
    }
}

static bool is_empty(const struct cell *cell)
{
    return cell->type == CELL_EMPTY || (cell->type == CELL_TEXT && !*cell->text);
}

static unsigned compare(const struct cell *a, const struct cell *b)
{
    if (is_empty(a) || is_empty(b))
        return is_empty(a) && is_empty(b) ? EQUAL : UNORDERED;
    if (a->type == CELL_TEXT && b->type == CELL_TEXT)
        return text_same_name(a->text, b->text) ? EQUAL : UNORDERED;
    if (a->type == CELL_WHOLE && b->type == CELL_WHOLE)
        return a->whole < b->whole ? LESS : a->whole > b->whole ? GREATER : EQUAL;
    const double x = cell_number(a), y = cell_number(b);
    return x < y ? LESS : x > y ? GREATER : x == y ? EQUAL : UNORDERED;
}

static bool may_be_true(const struct comparison *comparison, cell_source *source, void *context)
{
    const struct cell *cell = source(context, comparison->column);
    const struct cell *other =
        comparison->other == NO_ROW ? &comparison->value : source(context, comparison->other);

    return !cell || !other || (compare(cell, other) & comparison->accepts);
}

bool condition_may_hold(const struct condition *condition, cell_source *source, void *context)
{
    bool holds = true;

    for (size_t i = 0; i < condition->count; i++) {
        const struct comparison *comparison = &condition->comparisons[i];

        holds = holds && may_be_true(comparison, source, context);
        if (comparison->ends_term && holds)
            return true;
        holds = holds || comparison->ends_term;
    }
    return false;
}

static const struct cell *cell_of_row(void *context, size_t column)
{
    const struct row *const *row = context;

    return &(*row)->cells[column];
}

bool condition_holds(const struct condition *condition, const struct row *row)
{
    return condition_may_hold(condition, cell_of_row, &row);
}

bool condition_reads(const struct condition *condition, size_t column)
{
    for (size_t i = 0; i < condition->count; i++)
        if (condition->comparisons[i].column == column || condition->comparisons[i].other == column)
            return true;
    return false;
}
