#include "cli/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/file.h"

enum { NOTE_SIZE = 1024 };

void report_note(const char *format, ...)
{
    char text[NOTE_SIZE], printable[NOTE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_printable(printable, sizeof printable, text);
    fprintf(stderr, "biotope: %s\n", printable);
}

int report_error(const struct error *error)
{
    report_note("%s", error->text);
    return (int)error->status;
}

enum run_state report_send(struct buffer *bytes, struct error *error)
{
    const bool written = file_write_all(STDOUT_FILENO, bytes->data, bytes->size);

    buffer_clear(bytes);
    if (written)
        return RUN_GOING;
    if (errno == EPIPE)
        return RUN_PIPE_CLOSED;
    error_report(error, EXIT_FAILED, "", "cannot write standard output: %s", strerror(errno));
    return RUN_FAILED;
}

int report_output(struct buffer *bytes)
{
    struct error error;
    const enum run_state state = report_send(bytes, &error);

    buffer_free(bytes);
    return state == RUN_FAILED ? report_error(&error) : EXIT_DONE;
}
