/* The interactive screen. */
#ifndef UI_WATCH_H
#define UI_WATCH_H

#include "runner/runner.h"

struct ui_options {
    bool paused, ascii, no_color, no_mouse, no_lesson;
    double speed; /* Ticks a second: 0 takes the model's, and INFINITY is as fast as it goes. */
    double fps;   /* 0 takes the default. */
};

/* Opens the plan's world and shows it on /dev/tty until the user quits, a signal comes or the link
 * drops. It gives the terminal back, finishes the run, reports on standard error, and returns the
 * exit status. signals_install has been called. */
int ui_watch(const struct run_plan *plan, const struct ui_options *options);
/* Checks the commands of a scenario's `screen`. It serves as a plan's `check_lesson`. */
bool ui_check_lesson(const struct world *world, struct error *error);

#endif
