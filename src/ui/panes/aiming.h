/* What the map shows of an intervention before it acts. */
#ifndef UI_PANES_AIMING_H
#define UI_PANES_AIMING_H

#include "ui/map/camera.h"
#include "ui/session/aim.h"

/* Marks the reach on the map's picture, and returns how many organisms lie within it. */
size_t aiming_draw_reach(const struct aim *aim, const struct world *world,
                         const struct camera *camera, const struct pen *picture);
/* Writes the action and its keys over the last lines of the map's pane. */
void aiming_draw_caption(const struct aim *aim, const struct world *world, size_t reached,
                         struct pane *pane);

#endif
