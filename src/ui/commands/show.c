/* The commands that change only what the screen shows. */
#include <ctype.h>

#include "base/text.h"
#include "ui/commands/handlers.h"
#include "ui/map/camera.h"
#include "ui/panes/map.h"
#include "ui/panes/panes.h"
#include "ui/panes/plot.h"
#include "ui/panes/species.h"
#include "ui/tour/tour.h"
#include "ui/views/views.h"

bool check_any(const struct command_line *line, struct error *error)
{
    (void)line;
    (void)error;
    return true;
}

bool check_truth(const struct command_line *line, struct error *error)
{
    bool truth;

    return text_to_truth(line->words[0], &truth, error);
}

static void offer_views(struct name_search *search)
{
    for (const struct view *const *view = view_table; *view; view++) {
        char name[NAME_SIZE];

        text_copy(name, sizeof name, (*view)->name);
        name[0] = (char)tolower((unsigned char)name[0]);
        name_search_offer(search, name);
    }
}

bool check_view(const struct command_line *line, struct error *error)
{
    return names_check(&(struct names){ .offer = offer_views }, NULL, NULL, "view", line->words[0],
                       error);
}

bool run_view(struct session *session, const struct command_line *line, struct error *error)
{
    if (!check_view(line, error))
        return false;
    if (!text_same_name(session->layout.view->name, line->words[0]))
        layout_toggle_view(&session->layout, line->words[0]);
    session->layout.alone = false;
    return line->count == 1 || layout_show_alone(&session->layout, line->words[1]) ||
           error_input(error, "that view has no pane called '%s'", line->words[1]);
}

bool check_layer(const struct command_line *line, struct error *error)
{
    struct map_layer which;

    return layers_find(line->world, line->words[0], "Tab lists them", &which, error);
}

bool run_layer(struct session *session, const struct command_line *line, struct error *error)
{
    struct map_layer which;

    if (!layers_find(session_world(session), line->words[0], "Tab lists them", &which, error))
        return false;
    map_show_layer(session, which);
    return true;
}

bool run_plot(struct session *session, const struct command_line *line, struct error *error)
{
    return plot_choose(session, line->words, line->count, error);
}

bool check_plot(const struct command_line *line, struct error *error)
{
    for (size_t i = 0; i < line->count; i++)
        if (!plot_check_name(line->world, line->words[i], error))
            return false;
    return true;
}

bool check_plot_style(const struct command_line *line, struct error *error)
{
    for (size_t i = 0; i < line->count; i++)
        if (!names_check(&(struct names)NAMES(plot_style_names), NULL, NULL, "style",
                         line->words[i], error))
            return false;
    return true;
}

bool run_plot_style(struct session *session, const struct command_line *line, struct error *error)
{
    if (!check_plot_style(line, error))
        return false;
    for (size_t i = 0; i < line->count; i++)
        for (size_t style = 0; style < PLOT_STYLES; style++)
            if (text_same_name(line->words[i], plot_style_names[style]))
                plot_set_style(session, style);
    return true;
}

struct zoom {
    double scale, x, y;
};

/* It leaves the place alone if the line gives none. */
static bool read_zoom(const struct command_line *line, struct zoom *zoom, struct error *error)
{
    if (text_same_name(line->words[0], "whole"))
        zoom->scale = 0;
    else if (text_same_name(line->words[0], "close"))
        zoom->scale = camera_close_scale(world_extent(line->world));
    else if (!text_to_real(line->words[0], &zoom->scale, error) || zoom->scale <= 0)
        return error_input(error, "zoom takes whole, close, or the width of the world that one "
                                  "column shows, such as 0.5");
    if (line->count == 2)
        return error_input(error, "a place needs both X and Y");
    return line->count == 1 || (text_to_real(line->words[1], &zoom->x, error) &&
                                text_to_real(line->words[2], &zoom->y, error));
}

bool check_zoom(const struct command_line *line, struct error *error)
{
    struct zoom zoom;

    return read_zoom(line, &zoom, error);
}

bool run_zoom(struct session *session, const struct command_line *line, struct error *error)
{
    const struct extent extent = world_extent(line->world);
    struct selection *selection = &session->selection;
    struct zoom zoom = { 0, selection->x, selection->y };

    if (!read_zoom(line, &zoom, error))
        return false;
    if (zoom.x < 0 || zoom.x > extent.width || zoom.y < 0 || zoom.y > extent.height)
        return error_input(error, "that place is outside the world, which is %g by %g",
                           extent.width, extent.height);
    if (line->count > 1) {
        selection->cursor_tracks = selection->following = false;
        selection->x = zoom.x;
        selection->y = zoom.y;
    }
    map_set_scale(session, zoom.scale);
    return true;
}

bool run_following(struct session *session, const struct command_line *line, struct error *error)
{
    bool following;

    if (!text_to_truth(line->words[0], &following, error))
        return false;
    if (following != session->selection.following)
        map_follow(session, 0);
    return true;
}

bool run_touring(struct session *session, const struct command_line *line, struct error *error)
{
    bool touring;

    if (!text_to_truth(line->words[0], &touring, error))
        return false;
    if (touring)
        tour_start(session, line->world->now.tick == 0);
    else
        tour_stop(session);
    return true;
}

void commands_toggle_caption(struct session *session, int unused)
{
    struct messages *messages = &session->messages;
    char caption[MESSAGE_SIZE];

    (void)unused;
    text_copy(caption, sizeof caption,
              messages->caption[0] ? messages->caption
                                   : session_world(session)->scenario->lesson.about);
    if (messages->caption_shown)
        messages_hide_caption(messages);
    else if (caption[0])
        messages_set_caption(messages, caption);
    else
        messages_say(messages, "This scenario says nothing about itself");
}

bool run_say(struct session *session, const struct command_line *line, struct error *error)
{
    (void)error;
    messages_set_caption(&session->messages, line->rest);
    return true;
}

bool commands_find(struct session *session, const char *text, struct error *error)
{
    const uint64_t id = commands_read_id(session, text);

    if (id) {
        if (selection_recall(&session->selection, id) && !session->selection.organism.alive)
            layout_open_view(&session->layout, "life");
        return true;
    }
    return species_find(session, text) ||
           error_input(error, "no species is called '%s'; give part of a name, or #ID", text);
}

bool run_find(struct session *session, const struct command_line *line, struct error *error)
{
    return commands_find(session, line->rest, error);
}

bool run_help(struct session *session, const struct command_line *line, struct error *error)
{
    (void)error;
    layout_open_view(&session->layout, "help");
    text_copy(layout_pane(&session->layout, &help_pane)->list.filter, NAME_SIZE, line->rest);
    return true;
}
