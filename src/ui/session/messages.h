/* The message at the bottom of the screen. */
#ifndef UI_SESSION_MESSAGES_H
#define UI_SESSION_MESSAGES_H

#include "base/error.h"

#include <stdint.h>

enum { MESSAGE_SIZE = 1024 };

struct messages {
    char text[MESSAGE_SIZE];
    uint32_t fg;
    double posted_at;
};

/* Each of these replaces the message. It stays until the next key. */
void messages_say(struct messages *messages, const char *format, ...) PRINTF_LIKE(2);
void messages_warn(struct messages *messages, const char *format, ...) PRINTF_LIKE(2);
void messages_clear(struct messages *messages);

#endif
