/* The command that a save came from, so that giving it again with --continue repeats nothing. */
#include <string.h>

#include "runner/internal.h"

void errand_write(const struct errand *errand, struct buffer *records)
{
    struct buffer fields = { 0 };

    field_add_number(&fields, (uint64_t)errand->first_tick);
    if (errand->ticks >= 0 && errand->last_tick >= 0) {
        field_add_number(&fields, (uint64_t)errand->ticks);
        field_add_number(&fields, (uint64_t)errand->last_tick);
    }
    record_add(records, "span", &fields);
    buffer_add(records, errand->options.data, errand->options.size);
    buffer_free(&fields);
}

static bool next_option(struct cursor *records, const char **kind, const char **text)
{
    struct cursor fields;

    if (!record_find(records, "option", &fields))
        return false;
    *kind = cursor_text(&fields);
    *text = cursor_text(&fields);
    return true;
}

static void add_option(struct buffer *options, const char *kind, const char *text)
{
    struct buffer fields = { 0 };

    field_add_text(&fields, kind);
    field_add_text(&fields, text);
    record_add(options, "option", &fields);
    buffer_free(&fields);
}

void errand_read(struct errand *errand, struct cursor records)
{
    struct cursor rest = records, fields = cursor_over(NULL, 0);

    record_find(&rest, "span", &fields);
    errand->first_tick = (int64_t)cursor_up_to(&fields, MAX_TICK);
    errand->ticks = (int64_t)cursor_up_to(&fields, MAX_TICK);
    errand->last_tick = (int64_t)cursor_up_to(&fields, MAX_TICK);
    if (fields.broken)
        errand->ticks = RUN_DEFAULT_END;
    for (const char *kind, *text; next_option(&records, &kind, &text);)
        add_option(&errand->options, kind, text);
}

bool errand_has_option(const struct errand *errand, const char *kind, const char *text)
{
    struct cursor records = cursor_over(errand->options.data, errand->options.size);

    for (const char *old_kind, *old; next_option(&records, &old_kind, &old);)
        if (strcmp(old_kind, kind) == 0 && strcmp(old, text) == 0)
            return true;
    return false;
}

/* A seed takes the place of the last, and so does a value for the same key. */
static bool supersedes(const char *kind, const char *text, const char *old)
{
    if (strcmp(kind, "set") == 0)
        return strncmp(old, text, strcspn(text, "=") + 1) == 0;
    return strcmp(kind, "seed") == 0;
}

void errand_add_option(struct errand *errand, const char *kind, const char *text)
{
    struct cursor records = cursor_over(errand->options.data, errand->options.size);
    struct buffer options = { 0 };

    if (strcmp(kind, "at") == 0) {
        add_option(&errand->options, kind, text);
        return;
    }
    for (const char *old_kind, *old; next_option(&records, &old_kind, &old);)
        if (strcmp(old_kind, kind) != 0 || !supersedes(kind, text, old))
            add_option(&options, old_kind, old);
    add_option(&options, kind, text);
    buffer_free(&errand->options);
    errand->options = options;
}
