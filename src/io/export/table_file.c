#include "io/export/table_file.h"

#include <stdlib.h>
#include <string.h>

#include "io/file.h"

/* Room for the longest header, and the start of the first row. */
enum { START_SIZE = (TABLE_MAX_COLUMNS + 1) * NAME_SIZE };

static bool has_column(const struct table *table, const char *name, size_t length)
{
    for (size_t i = 0; i < table->column_count; i++)
        if (strncmp(table->columns[i].name, name, length) == 0 &&
            strlen(table->columns[i].name) == length)
            return true;
    return false;
}

static bool is_header_of(const char *line, const struct table *table)
{
    bool has_tick = false;

    for (const char *name = line;; name++) {
        const size_t length = strcspn(name, ",\n");

        if (!has_column(table, name, length))
            return false;
        has_tick |= length == strlen("tick") && strncmp(name, "tick", length) == 0;
        name += length;
        if (*name != ',')
            return *name == '\n' && has_tick;
    }
}

bool table_file_is_kind(const char *path, const struct model *const *models, const char *table,
                        const char *header)
{
    struct table *columns = memory_zeroed(1, sizeof *columns);
    struct buffer start = { 0 };
    struct error ignored;

    file_read_start(path, START_SIZE, &start);
    bool is_kind = strncmp(buffer_text(&start), header, strlen(header)) == 0;
    for (; !is_kind && *models; models++)
        is_kind = table_open(columns, *models, table, &ignored) &&
                  is_header_of(buffer_text(&start), columns);
    buffer_free(&start);
    free(columns);
    return is_kind;
}

bool table_file_starts_from(const char *path, int64_t tick)
{
    struct buffer start = { 0 };

    file_read_start(path, START_SIZE, &start);
    const char *text = buffer_text(&start), *end = strchr(text, '\n');
    const bool tick_is_first = strncmp(text, "tick,", 5) == 0 || strncmp(text, "tick\n", 5) == 0;
    const bool starts_from =
        end && (end[1] == '\0' || (tick_is_first && strtoll(end + 1, NULL, 10) >= tick));

    buffer_free(&start);
    return starts_from;
}
