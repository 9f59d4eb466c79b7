/* Two creatures or two species side by side. */
#include "ui/panes/inquiry/versus.h"
#include "ui/panes/panes.h"

static struct tiling tile(struct session *session, struct rect area)
{
    (void)session;
    return (struct tiling){ .tiles = { { &versus_pane, area } } };
}

const struct view versus_view = { .name = "Versus", .tile = tile, .on_open = versus_on_open };
