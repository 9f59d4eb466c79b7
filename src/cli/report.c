#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "runner/output.h"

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
    struct output output = { .waiting = *bytes };
    const bool written = output_open(&output, NULL, error) && output_flush(&output, error);
    const bool closed = output.closed;

    *bytes = (struct buffer){ 0 };
    output_close(&output, false);
    return !written ? RUN_FAILED : closed ? RUN_PIPE_CLOSED : RUN_GOING;
}

int report_output(struct buffer *bytes)
{
    struct error error;

    return report_send(bytes, &error) == RUN_FAILED ? report_error(&error) : EXIT_DONE;
}
