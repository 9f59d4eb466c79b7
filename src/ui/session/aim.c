#include "ui/session/aim.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

#define RADIUS_FACTOR 1.25
#define LEAST_RADIUS_SHARE 0.002

struct aim *aim_of(struct session *session)
{
    static const struct state_type type = { .size = sizeof(struct aim) };

    return session_state(session, &type);
}

void aim_begin(struct session *session, struct aim aim)
{
    *aim_of(session) = aim;
    session->playback.paused = true;
    session->selection.cursor_tracks = session->selection.following = false;
}

/* The middle of the tile, or the place to a tenth of a unit. */
static double rounded(double place, double tile)
{
    return tile > 0 ? (floor(place / tile) + 0.5) * tile : floor(10 * place) / 10;
}

void aim_at_cursor(struct aim *aim, const struct session *session)
{
    const struct extent extent = world_extent(session_world(session));

    aim->x = rounded(session->selection.x, extent.tile);
    aim->y = rounded(session->selection.y, extent.tile);
    if (!aim->has_start) {
        aim->start_x = aim->x;
        aim->start_y = aim->y;
    }
}

static double whole_radius(const struct aim *aim)
{
    return aim->radius < 5 ? floor(10 * aim->radius + 0.5) / 10 : floor(aim->radius + 0.5);
}

/* Appends the value of the $NAME at the start of `form`, and returns the length of the name. */
static size_t fill_in(const struct aim *aim, struct extent extent, const char *form,
                      struct buffer *text)
{
    const double radius = whole_radius(aim);
    const struct {
        const char *name;
        double value;
    } values[] = {
        { "$X1", aim->start_x },
        { "$Y1", aim->start_y },
        { "$X2", aim->x },
        { "$Y2", aim->y },
        { "$X", aim->x },
        { "$Y", aim->y },
        { "$RADIUS", radius },
        { "$LEFT", maths_max(aim->x - radius, 0) },
        { "$RIGHT", maths_min(aim->x + radius, extent.width) },
        { "$TOP", maths_max(aim->y - radius, 0) },
        { "$BOTTOM", maths_min(aim->y + radius, extent.height) },
        { "$N", aim->number },
    };

    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (strncmp(form, values[i].name, strlen(values[i].name)) == 0) {
            buffer_printf(text, "%.12g", values[i].value);
            return strlen(values[i].name);
        }
    buffer_add_char(text, *form);
    return 1;
}

void aim_write_action(const struct aim *aim, struct extent extent, struct buffer *text)
{
    for (const char *form = aim->form; *form;) {
        const size_t plain = strcspn(form, "$");

        buffer_add(text, form, plain);
        form += plain;
        if (*form)
            form += fill_in(aim, extent, form, text);
    }
}

static double gap(double from, double to, double size, bool wraps)
{
    const double distance = fabs(to - from);

    return wraps && distance > size / 2 ? size - distance : distance;
}

bool aim_covers(const struct aim *aim, struct extent extent, double x, double y)
{
    const double radius = whole_radius(aim);
    const double across = gap(aim->x, x, extent.width, extent.wraps_x && aim->shape == AIM_DISC);
    const double down = gap(aim->y, y, extent.height, extent.wraps_y && aim->shape == AIM_DISC);

    if (aim->shape == AIM_SQUARE)
        return across <= radius && down <= radius;
    return aim->shape == AIM_DISC && across * across + down * down <= radius * radius;
}

bool aim_reaches(const struct aim *aim, const struct world *world, struct organism organism)
{
    if (aim->everyone || organism_id(organism) == aim->organism ||
        organism_species(organism) == aim->species)
        return true;
    if (aim->shape != AIM_DISC && aim->shape != AIM_SQUARE)
        return false;
    const struct organism_view view = organism_view(world, organism);
    return aim_covers(aim, world_extent(world), view.x, view.y);
}

/* The scenario holds the genome under the word that the form names, so no file is needed. */
static void hold_genome(struct session *session, const struct aim *aim)
{
    const char *word = strchr(aim->form, ' ') + 1;
    char name[AIM_FORM_SIZE];

    text_copy(name, strcspn(word, " ") + 1, word);
    runner_hold_genome(session->runner, name, aim->copied);
}

/* Ends the aiming, and gives the action as it stands. */
static void take_action(struct session *session, struct buffer *action)
{
    struct aim *aim = aim_of(session);

    aim_at_cursor(aim, session);
    aim_write_action(aim, world_extent(session_world(session)), action);
    if (aim->copied)
        hold_genome(session, aim);
    aim->form[0] = '\0';
}

void aim_confirm(struct session *session)
{
    struct aim *aim = aim_of(session);
    const struct aim before = *aim;
    struct buffer action = { 0 };
    struct error error;
    char name[NAME_SIZE];

    if (aim->shape == AIM_LINE && !aim->has_start) {
        aim_at_cursor(aim, session);
        aim->has_start = true;
        return;
    }
    take_action(session, &action);
    const size_t length = strcspn(buffer_text(&action), " ");
    snprintf(name, sizeof name, "%.*s", (int)length, action.data);
    if (!playback_ask_before_splice(&session->playback, name, action.data + length) &&
        !playback_intervene(&session->playback, action.data, &error)) {
        messages_warn(&session->messages, "%s", error.text);
        *aim = before;
    }
    session->whole_frame = true;
    buffer_free(&action);
}

static void edit_as_text(struct session *session)
{
    struct buffer action = { 0 };

    take_action(session, &action);
    prompt_open(&session->prompt, ':', action.data);
    buffer_free(&action);
}

static void resize(struct aim *aim, struct extent extent, double factor)
{
    const double longest = maths_max(extent.width, extent.height);

    aim->radius = maths_clamp(aim->radius * factor,
                              maths_max(extent.tile, LEAST_RADIUS_SHARE * longest), longest / 2);
}

bool aim_handle_key(struct session *session, uint32_t key)
{
    const struct extent extent = world_extent(session_world(session));
    struct aim *aim = aim_of(session);
    const int more = (key == '+' || key == '=') - (key == '-');

    if (!aim_is_on(aim))
        return false;
    if (key == INPUT_ENTER)
        aim_confirm(session);
    else if (key == ':')
        edit_as_text(session);
    else if ((key == INPUT_ESCAPE || key == 'b') && aim->has_start)
        aim->has_start = false;
    else if (key == INPUT_ESCAPE || key == 'b')
        aim->form[0] = '\0';
    else if (more && aim->step > 0)
        aim->number = maths_clamp((floor(aim->number / aim->step + 0.5) + more) * aim->step,
                                  aim->least, aim->most);
    else if (more || key == '[' || key == ']')
        resize(aim, extent, more > 0 || key == ']' ? RADIUS_FACTOR : 1 / RADIUS_FACTOR);
    else
        return false;
    return true;
}
