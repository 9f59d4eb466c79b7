#include "base/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool buffer_reserve(struct buffer *buffer, size_t more)
{
    if (more >= SIZE_MAX - buffer->size ||
        !memory_reserve(&buffer->data, &buffer->capacity, buffer->size + more + 1, 1))
        return false;
    buffer->data[buffer->size] = '\0';
    return true;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    if (!buffer_reserve(buffer, size))
        memory_exhausted();
    if (size > 0)
        memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_char(struct buffer *buffer, char c)
{
    buffer_add(buffer, &c, 1);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_shell_word(struct buffer *buffer, const char *word)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:=@%";

    /* A first word with "=" would be an assignment, and zsh expands a word that starts with it. */
    if (*word && !word[strspn(word, safe)] && *word != '=' &&
        (buffer->size > 0 || !strchr(word, '='))) {
        buffer_add_text(buffer, word);
        return;
    }
    buffer_add_char(buffer, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            buffer_add_text(buffer, "'\\''");
        else
            buffer_add_char(buffer, *word);
    }
    buffer_add_char(buffer, '\'');
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !buffer_reserve(buffer, (size_t)length))
        memory_exhausted();
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer)
{
    buffer->size = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){ 0 };
}
