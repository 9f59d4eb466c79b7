/* An error message and exit status for the user. Functions that can fail return false and fill one
 * in. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

struct error {
    enum exit_status status;
    char text[768]; /* "what is wrong; what would be right" */
    char key[128];  /* The parameter at fault, if any, so that a reader can add its line. */
};

void error_report(struct error *error, enum exit_status status, const char *key, const char *format,
                  ...) PRINTF_LIKE(4);
void error_prepend(struct error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

/* Each evaluates to false, so that a function can end with `return error_input(...)`. */
#define error_input(error, ...)                                                                    \
    (error_report(error, EXIT_BAD_INPUT, "", __VA_ARGS__), error_false())
#define error_at_key(error, key, ...)                                                              \
    (error_report(error, EXIT_BAD_INPUT, key, __VA_ARGS__), error_false())
#define error_failure(error, ...) (error_report(error, EXIT_FAILED, "", __VA_ARGS__), error_false())
#define error_prefix(error, ...) (error_prepend(error, __VA_ARGS__), error_false())

#endif
