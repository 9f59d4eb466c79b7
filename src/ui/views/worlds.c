/* The scenarios and the kept worlds, to choose from. */
#include "ui/panes/worlds.h"
#include "ui/panes/panes.h"

static struct tiling tile(struct session *session, struct rect area)
{
    (void)session;
    return (struct tiling){ .tiles = { { &worlds_pane, area } } };
}

const struct view worlds_view = { .name = "Worlds", .tile = tile, .on_open = worlds_on_open };
