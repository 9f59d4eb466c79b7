/* The map pane: what other panes and the keys ask of it. */
#ifndef UI_PANES_MAP_H
#define UI_PANES_MAP_H

#include "ui/map/legend.h"
#include "ui/session/session.h"

struct legend map_legend(struct session *session);
void map_follow(struct session *session, int unused);
/* Centres the main map on the cursor, with about `scale` units to a column; 0 is the whole world.
 */
void map_set_scale(struct session *session, double scale);
/* Appends the command that would bring back the main map's scale and place. */
void map_write_zoom(struct session *session, struct buffer *lines);

/* These open the map view if no map is on the screen. */
void map_show_layer(struct session *session, struct map_layer layer);
void map_next_layer(struct session *session, int direction);
void map_zoom(struct session *session, int direction);

#endif
