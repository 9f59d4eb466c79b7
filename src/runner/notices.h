/* Things to tell the user once, which wait until the screen or the command takes them. */
#ifndef RUNNER_NOTICES_H
#define RUNNER_NOTICES_H

#include "base/buffer.h"

struct notices {
    struct buffer texts; /* Each with its NUL. */
    size_t taken;        /* In bytes. */
};

void notices_add(struct notices *notices, const char *format, ...) PRINTF_LIKE(2);
/* Whether this very text has been added. */
bool notices_have(const struct notices *notices, const char *text);
/* The oldest that has not been taken, or NULL. It is good until the next is added. */
const char *notices_take(struct notices *notices);
void notices_free(struct notices *notices);

#endif
