#include "ui/session/messages.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/clock.h"
#include "ui/draw/theme.h"

static void set_message(struct messages *messages, uint32_t fg, const char *format,
                        va_list arguments)
{
    vsnprintf(messages->text, sizeof messages->text, format, arguments);
    messages->fg = fg;
    messages->posted_at = clock_seconds();
}

void messages_say(struct messages *messages, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_message(messages, FG_WARM, format, arguments);
    va_end(arguments);
}

void messages_warn(struct messages *messages, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_message(messages, FG_ALERT | FG_BOLD, format, arguments);
    va_end(arguments);
}

void messages_clear(struct messages *messages)
{
    messages->text[0] = '\0';
}
