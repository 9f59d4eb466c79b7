/* A growable buffer of bytes or text. A zeroed struct is an empty buffer. The data is always
 * followed by a NUL. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

#include "base/error.h"

struct buffer {
    char *data;
    size_t size, capacity;
};

/* Makes room for `more` bytes. Returns false if memory runs out, whereas the functions below exit
 * then. */
bool buffer_reserve(struct buffer *buffer, size_t more);
void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_char(struct buffer *buffer, char c);
void buffer_add_text(struct buffer *buffer, const char *text);
/* Adds the text as one word of a POSIX shell command, in quotes if it needs them. */
void buffer_add_shell_word(struct buffer *buffer, const char *word);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
const char *buffer_text(const struct buffer *buffer);
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
