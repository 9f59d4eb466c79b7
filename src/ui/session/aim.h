/* An intervention that is being aimed: its values, and the part of the map that it would reach. */
#ifndef UI_SESSION_AIM_H
#define UI_SESSION_AIM_H

#include "ui/session/session.h"

enum aim_shape { AIM_NOWHERE, AIM_POINT, AIM_DISC, AIM_SQUARE, AIM_LINE };

enum { AIM_FORM_SIZE = 256 };

struct aim {
    /* The action. Words that start with $ are filled in: $X $Y $RADIUS, $X1 $Y1 $X2 $Y2, the
     * square's $LEFT $RIGHT $TOP $BOTTOM, and $N. Empty while nothing is being aimed. */
    char form[AIM_FORM_SIZE];
    const char *help;
    enum aim_shape shape;
    double x, y, radius;
    double start_x, start_y; /* Of a line. */
    bool has_start;
    double number, step, least, most; /* A step of 0 means that it has no number. */

    /* Whom it would reach, apart from its shape. */
    bool everyone;
    uint32_t species;
    uint64_t organism;
    uint64_t copied; /* The organism whose genome it releases, or 0. */
};

/* The one that the map is aiming now. */
struct aim *aim_of(struct session *session);

static inline bool aim_is_on(const struct aim *aim)
{
    return aim->form[0] != '\0';
}

/* Pauses the world, and turns the map's keys to aiming until it acts or is cancelled. */
void aim_begin(struct session *session, struct aim aim);
/* Puts its point at the map's cursor. */
void aim_at_cursor(struct aim *aim, const struct session *session);
void aim_write_action(const struct aim *aim, struct extent extent, struct buffer *text);
bool aim_covers(const struct aim *aim, struct extent extent, double x, double y);
bool aim_reaches(const struct aim *aim, const struct world *world, struct organism organism);

/* Handles a key while aiming. Returns false for one that keeps its usual meaning. */
bool aim_handle_key(struct session *session, uint32_t key);
/* As Enter: fixes the start of a line, or else acts. */
void aim_confirm(struct session *session);

#endif
