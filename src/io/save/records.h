/* Named, length-prefixed records of little-endian fields. biotope-save(5) describes them. */
#ifndef IO_SAVE_RECORDS_H
#define IO_SAVE_RECORDS_H

#include <stdint.h>

#include "base/buffer.h"

void field_add_number(struct buffer *fields, uint64_t number);
void field_add_text(struct buffer *fields, const char *text);

/* Bytes not yet read. A read past the end gives 0 or "" and sets `broken`, which stays set. */
struct cursor {
    const uint8_t *at;
    size_t left;
    bool broken;
};

struct cursor cursor_over(const void *bytes, size_t size);
/* NULL if there are not so many. */
const uint8_t *cursor_bytes(struct cursor *cursor, uint64_t size);
uint64_t cursor_number(struct cursor *cursor);
/* A number above `most` breaks the cursor. */
uint64_t cursor_up_to(struct cursor *cursor, uint64_t most);
/* Points into the bytes. */
const char *cursor_text(struct cursor *cursor);

struct record {
    const char *name;
    struct cursor fields;
};

/* False at the end, and at a record that does not fit, which breaks the cursor. */
bool record_next(struct cursor *cursor, struct record *record);
/* Skips to the next record of this name. */
bool record_find(struct cursor *cursor, const char *name, struct cursor *fields);
bool record_is(const struct record *record, const char *name);
/* Appends the start of a record whose fields take `size` bytes. */
void record_add_head(struct buffer *bytes, const char *name, uint64_t size);
/* Appends a whole record, and empties `fields`. */
void record_add(struct buffer *bytes, const char *name, struct buffer *fields);

#define error_damaged(error, part) error_input(error, "the save is damaged in its %s", part)

#endif
