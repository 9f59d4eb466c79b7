#include "ui/session/session.h"

#include <stdlib.h>

struct private_state {
    const struct state_type *type;
    void *data;
    struct private_state *next;
};

void *session_state(struct session *session, const struct state_type *type)
{
    struct private_state *state = session->states;

    while (state && state->type != type)
        state = state->next;
    if (!state) {
        state = memory_zeroed(1, sizeof *state);
        *state = (struct private_state){ type, memory_zeroed(1, type->size), session->states };
        session->states = state;
        if (type->init)
            type->init(state->data, session_world(session));
    }
    return state->data;
}

static void forget_world(struct session *session)
{
    playback_forget_future(&session->playback);
    selection_free(&session->selection);
    while (session->states) {
        struct private_state *state = session->states;

        session->states = state->next;
        if (state->type->release)
            state->type->release(state->data);
        free(state->data);
        free(state);
    }
}

void session_begin(struct session *session)
{
    struct playback *playback = &session->playback;

    forget_world(session);
    selection_init(&session->selection, session->runner, &session->messages);
    playback->runner = session->runner;
    playback->selection = &session->selection;
    playback->messages = &session->messages;
    playback->progress = &session->progress;
    playback->state = runner_state(session->runner);
    playback->touring = false;
    session->layout.session = session;
    layout_reset(&session->layout);
    playback_take_notices(playback);
}

void session_free(struct session *session)
{
    forget_world(session);
    layout_free(&session->layout);
    prompt_free(&session->prompt);
}

void session_run_action(struct session *session, const struct key_action *action, int presses)
{
    if (action->view)
        layout_toggle_view(&session->layout, action->view);
    else
        action->handler(session, action->argument * presses);
}
