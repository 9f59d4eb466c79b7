#include "cli/sweep/plan_file.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "cli/report.h"
#include "cli/sweep/csv_reader.h"
#include "io/config/encoding.h"

enum { MAX_TITLE_ROWS = 100, CELL_SIZE = 4096 };

enum plan_role { ROLE_UNNAMED, ROLE_NOTES, ROLE_KEY };

struct plan_column {
    enum plan_role role;
    size_t key; /* Its place in the design. */
    /* The latest three numbers and the sum of all the earlier ones, to recognise totals. */
    double latest[3], sum_above;
};

struct plan {
    const char *path;
    struct design *design;
    struct csv_reader csv;
    struct plan_column columns[CSV_MAX_CELLS];
    size_t column_count; /* Up to the last key. */
    size_t row_count;
};

/* A cell without outer spaces or typographic marks. It is empty if it is too long to be a name. */
static const char *plain_cell(const struct plan *plan, size_t column, char text[CELL_SIZE])
{
    if (!text_copy_plain(text, CELL_SIZE, csv_reader_cell(&plan->csv, column)))
        *text = '\0';
    return text;
}

/* The same for a cell that the sweep will use. Notes and titles may hold any bytes. */
static bool checked_cell(const struct plan *plan, size_t column, char text[CELL_SIZE],
                         struct error *error)
{
    const char *cell = csv_reader_cell(&plan->csv, column);

    return encoding_check(plan->path, cell, strlen(cell), error) &&
           (text_copy_plain(text, CELL_SIZE, cell) ||
            error_input(error, "a cell is too long; the limit is %d bytes", CELL_SIZE - 1));
}

static bool is_one_of(const char *text, const char *const *words)
{
    while (*words && !text_same_name(text, *words))
        words++;
    return *words != NULL;
}

/* A comment starts with "# ", whereas #DIV/0! is a value that went wrong. But under a first column
 * of labels, a line that has all its cells is a row whose label starts with #. */
static bool at_comment(const struct plan *plan)
{
    size_t cells = 1;

    if (plan->columns[0].role != ROLE_NOTES)
        return strncmp(plan->csv.next, "# ", 2) == 0;
    for (const char *at = plan->csv.next; *at && *at != '\n'; at++)
        cells += *at == plan->csv.delimiter;
    return *plan->csv.next == '#' && cells < plan->column_count;
}

static bool has_more_rows(struct plan *plan)
{
    while (at_comment(plan))
        csv_reader_skip_line(&plan->csv);
    return *plan->csv.next != '\0';
}

/* No key holds any of these characters, so the first of them in a header is the delimiter. A plan
 * of one column has none, and its commas are decimal. */
static bool read_possible_header(struct csv_reader *csv, struct error *error)
{
    const char found = csv->next[strcspn(csv->next, ",;\t|\n")];

    csv->delimiter = (char)(found == '\n' ? '\0' : found);
    return csv_reader_next_row(csv, error);
}

static bool row_names_a_key(const struct plan *plan)
{
    char text[CELL_SIZE];

    for (size_t column = 0; column < plan->csv.count; column++)
        if (*plain_cell(plan, column, text) && design_knows_key(plan->design, text))
            return true;
    return false;
}

/* Skips any title. If no row names a key, the first is taken, so that the error points at it. */
static bool find_header(struct plan *plan, struct error *error)
{
    struct csv_reader *csv = &plan->csv;
    const char *const start = csv->next;

    for (size_t row = 0; row < MAX_TITLE_ROWS && has_more_rows(plan); row++) {
        if (!read_possible_header(csv, error))
            return false;
        if (row_names_a_key(plan))
            return true;
    }
    csv->next = start;
    csv->line = csv->next_line = 1;
    while (has_more_rows(plan)) {
        if (!read_possible_header(csv, error))
            return false;
        if (!csv->blank)
            return true;
    }
    return error_input(error, "the plan is empty; its first row names the keys");
}

static bool take_header(struct plan *plan, struct error *error)
{
    static const char *const notes[] = { "note",    "notes", "comment",     "comments", "remark",
                                         "remarks", "label", "description", NULL };
    const size_t first_key = plan->design->key_count;
    char heading[CELL_SIZE];

    for (size_t i = 0; i < plan->csv.count; i++) {
        const size_t key = plan->design->key_count;

        if (!checked_cell(plan, i, heading, error))
            return false;
        /* R and pandas number the rows in a first column that has no name. */
        if (is_one_of(heading, notes) || (i == 0 && !*heading)) {
            plan->columns[i].role = ROLE_NOTES;
        } else if (*heading) {
            if (!design_add_key(plan->design, heading, first_key, error))
                return false;
            plan->columns[i] = (struct plan_column){ .role = ROLE_KEY, .key = key };
            plan->column_count = i + 1;
        }
    }
    return plan->column_count > 0 || error_input(error, "the header names no key");
}

/* Turns 0,25 into 0.25. A number that could be thousands or a fraction is refused. */
static bool fix_decimal_comma(char *number, char delimiter, struct error *error)
{
    const size_t whole = strspn(number, "+-0123456789");
    char *mark = number + whole;
    const bool may_be_thousands = *mark && whole <= 3 && strspn(number, "+-0") < whole &&
                                  strspn(mark + 1, "0123456789") == 3 && !mark[4];

    if (*mark == ',' && !may_be_thousands && !strpbrk(mark + 1, ",."))
        *mark = '.';
    else if (*mark == '.' && may_be_thousands && delimiter == ';')
        return error_input(error,
                           "\"%s\" could be thousands or a fraction; write thousands with no "
                           "mark, or add a 0 to the fraction",
                           number);
    return true;
}

static bool read_value(const struct plan *plan, size_t column, char text[CELL_SIZE],
                       struct error *error)
{
    const struct param *param = plan->design->keys[plan->columns[column].key].setting.param;

    return checked_cell(plan, column, text, error) &&
           ((param && param->type == PARAM_TEXT) ||
            fix_decimal_comma(text, plan->csv.delimiter, error));
}

/* What the latest row's cells say about it. */
struct row_signs {
    size_t values, numbers;
    size_t sums;      /* Numbers that equal the sum of their column above. */
    bool even_steps;  /* Every number continues a series, as the 3 of 1, 2, 3 does. */
    bool named_total; /* Its label is a word for a total. */
};

static bool nearly_equal(double a, double b)
{
    return fabs(a - b) <= 1e-9 * fabs(a);
}

static bool names_a_total(char *label)
{
    static const char *const words[] = { "total",  "totals", "grand total", "subtotal",
                                         "sum",    "sums",   "\u03a3",      "summe",
                                         "gesamt", "somme",  "suma",        "soma",
                                         "somma",  "totale", "totaal",      NULL };

    label[strcspn(label, ":")] = '\0';
    return is_one_of(label, words);
}

static struct row_signs examine_row(struct plan *plan)
{
    struct row_signs signs = { .even_steps = true };
    struct error ignored;
    char text[CELL_SIZE];
    double number;

    for (size_t i = 0; i < plan->csv.count; i++) {
        struct plan_column *column = &plan->columns[i];
        double *latest = column->latest;

        if (!*plain_cell(plan, i, text))
            continue;
        signs.named_total |= column->role == ROLE_NOTES && names_a_total(text);
        signs.values += column->role == ROLE_KEY;
        if (column->role != ROLE_KEY || !read_value(plan, i, text, &ignored) ||
            !text_to_real(text, &number, &ignored))
            continue;
        column->sum_above += latest[0];
        memmove(latest + 1, latest, 2 * sizeof *latest);
        latest[0] = number;
        signs.numbers++;
        signs.sums += nearly_equal(number, column->sum_above);
        signs.even_steps &= nearly_equal(latest[0] - latest[1], latest[1] - latest[2]);
    }
    return signs;
}

static bool take_values(struct plan *plan, struct error *error)
{
    char text[CELL_SIZE];

    for (size_t i = 0; i < plan->csv.count; i++) {
        const struct plan_column *column = &plan->columns[i];

        if (column->role == ROLE_UNNAMED && *plain_cell(plan, i, text))
            return error_input(error,
                               "\"%.40s\" stands under no key; name its column, or write a "
                               "fraction with a point",
                               text);
        if (column->role == ROLE_KEY &&
            !(read_value(plan, i, text, error) &&
              design_add_value(plan->design, column->key, *text ? text : NULL, error)))
            return false;
    }
    plan->row_count++;
    return true;
}

static bool take_row(struct plan *plan, struct error *error)
{
    const struct csv_reader *csv = &plan->csv;
    const struct row_signs signs = examine_row(plan);
    const bool adds_up = plan->row_count > 0 && signs.numbers > 0 && signs.sums == signs.numbers;
    const bool may_be_total = adds_up && plan->row_count > 1 && !signs.even_steps &&
                              !csv->next[strspn(csv->next, ",;\t| \n")];

    if (csv->count < plan->column_count)
        return error_input(error, "the row has %zu of the header's %zu cells", csv->count,
                           plan->column_count);
    if (signs.named_total && adds_up) {
        report_note("%s:%zu: this row of totals is left out", plan->path, csv->line);
        return true;
    }
    if (signs.named_total)
        return error_input(error, "the label says that this is a row of totals; remove the row, "
                                  "or give it another label to run it");
    if (may_be_total && signs.sums > 1)
        return error_input(error, "the last row is the sum of those above; remove it if it is a "
                                  "row of totals, or move it up to run it");
    /* In one column it may well be chance, as in 10, 20, 30, 60. */
    if (may_be_total)
        report_note("%s:%zu: the last row is the sum of those above; it is run, so remove it if it "
                    "is a total",
                    plan->path, csv->line);
    if (signs.values == 0 && *csv_reader_cell(csv, 0) == '#')
        return error_input(error, "this could be a comment, or a row that keeps the scenario's "
                                  "values; remove the line, or its #");
    return take_values(plan, error);
}

static bool read_rows(struct plan *plan, struct error *error)
{
    if (!find_header(plan, error) || !take_header(plan, error))
        return false;
    while (has_more_rows(plan))
        if (!csv_reader_next_row(&plan->csv, error) || (!plan->csv.blank && !take_row(plan, error)))
            return false;
    return plan->row_count > 0 || error_input(error, "the plan has no rows under its header");
}

bool plan_read(struct design *design, const char *path, const void *bytes, size_t size,
               struct error *error)
{
    struct buffer text = { 0 };
    bool done = encoding_normalise(path, bytes, size, &text, error);

    buffer_add_char(&text, '\n');
    struct plan plan = { .path = path, .design = design, .csv = { text.data, .next_line = 1 } };
    done =
        done && (read_rows(&plan, error) || error_prefix(error, "%s:%zu: ", path, plan.csv.line));
    buffer_free(&plan.csv.texts);
    buffer_free(&text);
    return done;
}
