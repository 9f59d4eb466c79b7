/* Named texts that a save keeps for the screen. No rule reads them. */
#include <string.h>

#include "runner/internal.h"

/* Copies the notes among some records, leaving out the one of this name. */
static struct buffer copy_notes(struct cursor records, const char *left_out)
{
    struct buffer notes = { 0 };

    for (struct cursor fields; record_find(&records, "note", &fields);) {
        const struct cursor whole = fields;

        if (left_out && strcmp(cursor_text(&fields), left_out) == 0)
            continue;
        record_add_head(&notes, "note", whole.left);
        buffer_add(&notes, whole.at, whole.left);
    }
    return notes;
}

void notes_read(struct runner *runner, struct cursor records)
{
    runner->notes = copy_notes(records, NULL);
}

const char *runner_note(const struct runner *runner, const char *name)
{
    struct cursor records = cursor_over(runner->notes.data, runner->notes.size);

    for (struct cursor fields; record_find(&records, "note", &fields);)
        if (strcmp(cursor_text(&fields), name) == 0)
            return cursor_text(&fields);
    return "";
}

void runner_set_note(struct runner *runner, const char *name, const char *text, bool is_work)
{
    if (strcmp(runner_note(runner, name), text) == 0)
        return;
    struct buffer notes = copy_notes(cursor_over(runner->notes.data, runner->notes.size), name);
    struct buffer fields = { 0 };

    field_add_text(&fields, name);
    field_add_text(&fields, text);
    record_add(&notes, "note", &fields);
    buffer_free(&fields);
    buffer_free(&runner->notes);
    runner->notes = notes;
    runner->saved_in_place = false;
    if (is_work) {
        saving_note_change(runner);
        runner->played = true;
    }
}
