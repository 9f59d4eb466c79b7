#include "io/save/records.h"

#include <string.h>

enum { NUMBER_SIZE = 8 };

void field_add_number(struct buffer *fields, uint64_t number)
{
    uint8_t bytes[NUMBER_SIZE];

    for (int i = 0; i < NUMBER_SIZE; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
    buffer_add(fields, bytes, sizeof bytes);
}

void field_add_text(struct buffer *fields, const char *text)
{
    buffer_add(fields, text, strlen(text) + 1);
}

struct cursor cursor_over(const void *bytes, size_t size)
{
    return (struct cursor){ .at = bytes ? bytes : "", .left = size };
}

const uint8_t *cursor_bytes(struct cursor *cursor, uint64_t size)
{
    const uint8_t *bytes = cursor->at;

    if (cursor->broken || size > cursor->left) {
        cursor->broken = true;
        return NULL;
    }
    cursor->at += size;
    cursor->left -= size;
    return bytes;
}

uint64_t cursor_number(struct cursor *cursor)
{
    const uint8_t *bytes = cursor_bytes(cursor, NUMBER_SIZE);
    uint64_t number = 0;

    for (int i = 0; bytes && i < NUMBER_SIZE; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

uint64_t cursor_up_to(struct cursor *cursor, uint64_t most)
{
    const uint64_t number = cursor_number(cursor);

    cursor->broken |= number > most;
    return cursor->broken ? 0 : number;
}

const char *cursor_text(struct cursor *cursor)
{
    const uint8_t *text = cursor_bytes(cursor, strnlen((const char *)cursor->at, cursor->left) + 1);

    return text ? (const char *)text : "";
}

bool record_next(struct cursor *cursor, struct record *record)
{
    if (cursor->left == 0)
        return false;
    record->name = cursor_text(cursor);
    const uint64_t size = cursor_number(cursor);
    record->fields = cursor_over(cursor_bytes(cursor, size), size);
    return !cursor->broken;
}

bool record_find(struct cursor *cursor, const char *name, struct cursor *fields)
{
    for (struct record record; record_next(cursor, &record);)
        if (record_is(&record, name)) {
            *fields = record.fields;
            return true;
        }
    return false;
}

bool record_is(const struct record *record, const char *name)
{
    return strcmp(record->name, name) == 0;
}

void record_add_head(struct buffer *bytes, const char *name, uint64_t size)
{
    field_add_text(bytes, name);
    field_add_number(bytes, size);
}

void record_add(struct buffer *bytes, const char *name, struct buffer *fields)
{
    record_add_head(bytes, name, fields->size);
    buffer_add(bytes, fields->data, fields->size);
    buffer_clear(fields);
}
