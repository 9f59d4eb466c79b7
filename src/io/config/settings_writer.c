#include "io/config/settings_writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/token.h"

struct writer {
    struct buffer *text;
    int depth;
    bool commented;
    char open[PARAM_KEY_SIZE]; /* The groups that are open, as "plant.seed.". */
};

static void indent(const struct writer *writer)
{
    buffer_printf(writer->text, "%*s", writer->depth * SETTINGS_INDENT, "");
}

static void write_line(const struct writer *writer, const char *line)
{
    indent(writer);
    buffer_printf(writer->text, "%s\n", line);
}

/* The length of the groups that two keys share, with the last dot. */
static size_t shared_groups(const char *a, const char *b)
{
    size_t shared = 0;

    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '.')
            shared = i + 1;
    return shared;
}

/* Closes and opens groups until it stands in that of `key`, and returns the key's last part. */
static const char *move_to(struct writer *writer, const char *key)
{
    const size_t shared = shared_groups(writer->open, key);
    const char *name = key + shared;

    for (const char *dot = writer->open + shared; (dot = strchr(dot, '.')); dot++) {
        writer->depth--;
        write_line(writer, "};");
    }
    for (const char *dot; (dot = strchr(name, '.')); name = dot + 1) {
        if (writer->depth == 0)
            buffer_add_char(writer->text, '\n');
        indent(writer);
        buffer_printf(writer->text, "%.*s = {\n", (int)(dot - name), name);
        writer->depth++;
    }
    text_copy(writer->open, (size_t)(name - key) + 1, key);
    return name;
}

static void write_comment(const struct writer *writer, const struct setting *setting)
{
    const struct param *param = setting->param;

    indent(writer);
    buffer_printf(writer->text, "# %s [", setting->help ? setting->help : setting->key);
    setting_format_range(setting, writer->text);
    if (param->unit && *param->unit)
        buffer_printf(writer->text, "; %s", param->unit);
    buffer_add_text(writer->text, param->live ? "; live]\n" : "]\n");
}

static void write_rows(const struct writer *writer, char *rows)
{
    buffer_add_text(writer->text, "(\n");
    for (char *row; (row = strsep(&rows, "/"));) {
        buffer_printf(writer->text, "%*s", (writer->depth + 1) * SETTINGS_INDENT, "");
        token_quote(writer->text, row);
        buffer_add_text(writer->text, rows ? ",\n" : "\n");
    }
    indent(writer);
    buffer_add_char(writer->text, ')');
}

static bool is_long(int64_t value)
{
    return value > INT32_MAX || value < INT32_MIN;
}

static void write_value(const struct writer *writer, const struct param *param, char *value)
{
    const bool numeric =
        param->type == PARAM_REAL || param->type == PARAM_WHOLE || param->type == PARAM_PAIR;
    char *end;
    const long long whole = strtoll(value, &end, 10);

    if (param->cells)
        write_rows(writer, value);
    else if (numeric && *end == '\0' && is_long(whole))
        buffer_printf(writer->text, "%s%s", value, param->type == PARAM_WHOLE ? "L" : ".0");
    else if (param->type == PARAM_TRUTH || (numeric && !strpbrk(value, "/n")))
        buffer_add_text(writer->text, value);
    else
        token_quote(writer->text, value);
}

static void write_setting(struct writer *writer, const struct setting *setting, const void *values)
{
    const char *name = move_to(writer, setting->key);
    struct buffer value = { 0 };

    if (writer->commented)
        write_comment(writer, setting);
    indent(writer);
    buffer_printf(writer->text, "%s = ", name);
    buffer_add_text(&value, "");
    setting_format(setting, values, &value);
    write_value(writer, setting->param, value.data);
    buffer_add_text(writer->text, ";\n");
    buffer_free(&value);
}

/* Writes what is in no list: in the table's order, but with each group's members together. */
static void write_plain(struct writer *writer, const struct param_table *table, const void *values)
{
    struct setting *left = NULL;
    size_t count = 0, capacity = 0;

    for (struct setting setting = { 0 }; params_next(table, values, &setting);) {
        if (!memory_reserve(&left, &capacity, count + 1, sizeof *left))
            memory_exhausted();
        if (!setting.list)
            left[count++] = setting;
    }
    while (count > 0) {
        size_t next = 0;

        for (size_t i = 1; i < count; i++)
            if (shared_groups(writer->open, left[i].key) >
                shared_groups(writer->open, left[next].key))
                next = i;
        write_setting(writer, &left[next], values);
        memmove(left + next, left + next + 1, (--count - next) * sizeof *left);
    }
    move_to(writer, "");
    free(left);
}

static void write_list(const struct writer *writer, const struct param *list, const char *values)
{
    const size_t count = params_list_count(list, values);

    if (writer->commented && list->help) {
        buffer_add_char(writer->text, '\n');
        indent(writer);
        buffer_printf(writer->text, "# %s\n", list->help);
    }
    indent(writer);
    buffer_printf(writer->text, "%s = (\n", list->name);
    for (size_t i = 0; i < count; i++) {
        const struct writer braces = { .text = writer->text, .depth = writer->depth + 1 };
        struct writer member = { writer->text, writer->depth + 2, writer->commented && i == 0, "" };

        write_line(&braces, "{");
        write_plain(&member, list->group, values + params_group_offset(list, i));
        write_line(&braces, i + 1 < count ? "}," : "}");
    }
    write_line(writer, ");");
}

void settings_write(const struct param_table *table, const void *values, int depth, bool commented,
                    struct buffer *text)
{
    struct writer writer = { text, depth, commented, "" };

    write_plain(&writer, table, values);
    for (size_t i = 0; i < table->count; i++)
        if (table->params[i].type == PARAM_LIST)
            write_list(&writer, &table->params[i], values);
}

void settings_write_text(const char *name, const char *value, int depth, struct buffer *text)
{
    buffer_printf(text, "%*s%s = ", depth * SETTINGS_INDENT, "", name);
    token_quote(text, value);
    buffer_add_text(text, ";\n");
}

void settings_write_whole(const char *name, int64_t value, struct buffer *text)
{
    buffer_printf(text, "%s = %" PRId64 "%s;\n", name, value, is_long(value) ? "L" : "");
}
