#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void error_report(struct error *error, enum exit_status status, const char *key, const char *format,
                  ...)
{
    char text[sizeof error->text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error->status = status;
    text_copy_printable(error->text, sizeof error->text, text);
    text_copy(error->key, sizeof error->key, key);
}

void error_prepend(struct error *error, const char *format, ...)
{
    char text[sizeof error->text];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text / 2, format, arguments);
    va_end(arguments);
    const size_t used = strlen(text);
    text_copy(text + used, sizeof text - used, error->text);
    text_copy_printable(error->text, sizeof error->text, text);
}
