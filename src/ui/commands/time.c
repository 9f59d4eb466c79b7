/* The commands that move the world through time. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "ui/commands/handlers.h"

bool run_goto(struct session *session, const struct command_line *line, struct error *error)
{
    const char *text = line->words[0];
    const int64_t now = session_world(session)->now.tick;
    int64_t tick;

    if (!text_to_whole(text, &tick, error))
        return false;
    if (tick > MAX_TICK || tick < -MAX_TICK)
        return error_input(error, "there is no tick %s; the last is %" PRId64, text, MAX_TICK);
    if (text[0] == '+' || text[0] == '-')
        tick += now;
    playback_go_to(&session->playback, tick < 0 ? 0 : (tick > MAX_TICK ? MAX_TICK : tick));
    return true;
}

static bool read_speed(const struct command_line *line, double *speed, struct error *error)
{
    *speed = INFINITY;
    if (!text_same_name(line->words[0], "max") && !text_to_real(line->words[0], speed, error))
        return false;
    return *speed >= 0.001 ||
           error_input(error, "a speed is at least 0.001 ticks a second, or max");
}

bool check_speed(const struct command_line *line, struct error *error)
{
    double speed;

    return read_speed(line, &speed, error);
}

bool run_speed(struct session *session, const struct command_line *line, struct error *error)
{
    double speed;

    if (!read_speed(line, &speed, error))
        return false;
    session->playback.speed_is_users = true;
    playback_set_speed(&session->playback, speed);
    return true;
}

bool run_paused(struct session *session, const struct command_line *line, struct error *error)
{
    bool paused;

    if (!text_to_truth(line->words[0], &paused, error))
        return false;
    if (paused != session->playback.paused)
        playback_toggle_pause(&session->playback);
    return true;
}

static bool read_reasons(const struct command_line *line, bool wanted[PAUSE_REASONS],
                         struct error *error)
{
    for (size_t i = 0; i < line->count; i++) {
        size_t reason = 0;

        while (reason < PAUSE_REASONS &&
               !text_same_name(line->words[i], pause_reason_names[reason]))
            reason++;
        if (reason < PAUSE_REASONS)
            wanted[reason] = true;
        else if (!text_same_name(line->words[i], "none"))
            return error_input(error,
                               "cannot pause on '%s'; say speciation, extinction, death or none",
                               line->words[i]);
    }
    return true;
}

bool check_pause_on(const struct command_line *line, struct error *error)
{
    bool wanted[PAUSE_REASONS];

    return read_reasons(line, wanted, error);
}

bool run_pause_on(struct session *session, const struct command_line *line, struct error *error)
{
    bool wanted[PAUSE_REASONS] = { false };
    struct buffer names = { 0 };

    if (!read_reasons(line, wanted, error))
        return false;
    memcpy(session->playback.pause_on, wanted, sizeof wanted);
    for (size_t reason = 0; reason < PAUSE_REASONS; reason++)
        if (wanted[reason])
            buffer_printf(&names, "%s%s", names.size ? " or " : "", pause_reason_names[reason]);
    messages_say(&session->messages, "The run will pause on %s%s",
                 names.size ? names.data : "no event",
                 wanted[PAUSE_DEATH] ? " of the selected creature" : "");
    buffer_free(&names);
    return true;
}

bool run_undo(struct session *session, const struct command_line *line, struct error *error)
{
    return playback_undo(&session->playback, line->forced, error);
}
