#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/maths.h"

#define REDRAW_SECONDS 0.25
#define RATE_MEMORY_SECONDS 3.0

enum { BAR_WIDTH = 20, DEFAULT_COLUMNS = 80 };

struct progress progress_start(const char *unit, int64_t first, int64_t last, bool quiet)
{
    const char *terminal = getenv("TERM");
    const bool dumb = terminal && strcmp(terminal, "dumb") == 0;

    return (struct progress){ .unit = unit,
                              .first = first,
                              .last = last,
                              .enabled = !quiet && !dumb && isatty(STDERR_FILENO),
                              .time = clock_seconds(),
                              .count = first };
}

static void describe(const struct progress *progress, struct buffer *line)
{
    const bool ends = progress->last > progress->first;

    if (ends) {
        const double share = (double)(progress->count - progress->first) /
                             (double)(progress->last - progress->first);

        buffer_add_char(line, '[');
        for (int i = 0; i < BAR_WIDTH; i++)
            buffer_add_char(line, i + 0.5 < share * BAR_WIDTH ? '#' : '.');
        buffer_printf(line, "] %3.0f%%  ", floor(100 * share));
    }
    buffer_printf(line, "%s %" PRId64 "  %.*f %ss/s", progress->unit, progress->count,
                  progress->rate < 10 ? 2 : 0, progress->rate, progress->unit);
    if (ends && progress->rate > 0) {
        const double seconds = (double)(progress->last - progress->count) / progress->rate;
        const long left = (long)maths_clamp(seconds + 0.5, 0, 1e9);

        buffer_printf(line, "  %ld:%02ld:%02ld left", left / 3600, left / 60 % 60, left % 60);
    }
}

static bool in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);

    return foreground > 0 && foreground != getpgrp();
}

void progress_show(struct progress *progress, int64_t count)
{
    if (!progress->enabled)
        return;
    const double seconds = clock_seconds() - progress->time;
    if (seconds < REDRAW_SECONDS || count == progress->count)
        return;

    const double rate = (double)(count - progress->count) / seconds;
    const double weight = progress->rate > 0 ? seconds / (seconds + RATE_MEMORY_SECONDS) : 1;
    progress->rate += weight * (rate - progress->rate);
    progress->time += seconds;
    progress->count = count;
    if (in_background())
        return;

    struct winsize window = { 0 };
    struct buffer line = { 0 };
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    describe(progress, &line);
    fprintf(stderr, "%.*s\033[K\r", (window.ws_col ? window.ws_col : DEFAULT_COLUMNS) - 1,
            buffer_text(&line));
    buffer_free(&line);
    progress->drawn = true;
}

void progress_erase(struct progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
