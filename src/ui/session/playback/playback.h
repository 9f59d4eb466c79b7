/* Moves the world through time: running, pausing, stepping, jumping and intervening. */
#ifndef UI_SESSION_PLAYBACK_PLAYBACK_H
#define UI_SESSION_PLAYBACK_PLAYBACK_H

#include "ui/session/playback/progress_bar.h"
#include "ui/session/selection/selection.h"

enum pause_reason { PAUSE_SPECIATION, PAUSE_EXTINCTION, PAUSE_DEATH, PAUSE_REASONS };

extern const char *const pause_reason_names[PAUSE_REASONS];

struct session;

struct playback {
    struct runner *runner;
    struct selection *selection;
    struct messages *messages;
    struct progress_bar *progress;
    struct session *session;                     /* It is only passed on. */
    void (*after_tick)(struct session *session); /* Optional. A jump does not call it. */

    bool paused;
    double speed;        /* In ticks a second. */
    bool speed_is_users; /* The user chose it, so a lesson leaves it alone. */
    bool touring;        /* The tour chose the organism, so its death is no message. */
    bool pause_on[PAUSE_REASONS];
    enum run_state state;
    bool aborted, failed; /* The run cannot go on; and `failure` says why. */
    struct error failure;
    struct events future_events; /* The log as it was before the user went back. */

    double due, due_at; /* The ticks that are due, and when that was worked out. */
    double measured;    /* The speed that was lately reached, or 0 until that is known. */
    double measured_from;
    int64_t measured_ticks;
};

/* Makes the ticks that are due, for a few milliseconds at most. Returns whether it made any. */
bool playback_advance(struct playback *playback);
/* Returns the time at which more ticks will be due. */
double playback_next_due(const struct playback *playback);
/* Tells whether the world cannot keep up with the speed that was asked for. */
bool playback_is_lagging(const struct playback *playback);
/* Writes out the buffered rows of tables, and shows the runner's notices. */
void playback_flush(struct playback *playback);
void playback_take_notices(struct playback *playback);

void playback_toggle_pause(struct playback *playback);
void playback_set_speed(struct playback *playback, double speed);
/* Changes to the next round speed, up or down. */
void playback_change_speed(struct playback *playback, int direction);
void playback_step(struct playback *playback, int ticks);
/* Goes to a tick and pauses there. A long jump shows its progress, and can be cancelled. */
void playback_go_to(struct playback *playback, int64_t tick);
/* Tells whether the user has gone back from the furthest tick that the world has reached. */
bool playback_is_in_past(const struct playback *playback);
void playback_go_to_furthest(struct playback *playback);

/* Call this before an intervention that the user has not confirmed. If it would give a piped table
 * two futures, this asks whether to run "NAME! ARGUMENTS" and returns true. */
bool playback_ask_before_splice(struct playback *playback, const char *name, const char *arguments);
/* Takes back the latest typed intervention. Unless `forced`, it asks in the same way first. */
bool playback_undo(struct playback *playback, bool forced, struct error *error);
/* Carries out an intervention, and says what came of it. */
bool playback_intervene(struct playback *playback, const char *action, struct error *error);
void playback_forget_future(struct playback *playback);

#endif
