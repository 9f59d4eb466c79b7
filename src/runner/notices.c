#include "runner/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { NOTICE_SIZE = 1024 };

void notices_add(struct notices *notices, const char *format, ...)
{
    char text[NOTICE_SIZE], printable[NOTICE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(printable, sizeof printable, text);
    buffer_add(&notices->texts, printable, strlen(printable) + 1);
}

bool notices_have(const struct notices *notices, const char *text)
{
    for (size_t at = 0; at < notices->texts.size; at += strlen(notices->texts.data + at) + 1)
        if (strcmp(notices->texts.data + at, text) == 0)
            return true;
    return false;
}

const char *notices_take(struct notices *notices)
{
    if (notices->taken == notices->texts.size)
        return NULL;
    const char *notice = notices->texts.data + notices->taken;
    notices->taken += strlen(notice) + 1;
    return notice;
}

void notices_free(struct notices *notices)
{
    buffer_free(&notices->texts);
    notices->taken = 0;
}
