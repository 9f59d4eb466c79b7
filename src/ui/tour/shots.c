#include "ui/tour/shots.h"

#include "base/text.h"
#include "ui/map/camera.h"
#include "ui/panes/map.h"
#include "ui/panes/plot.h"

static void open_view(struct session *session, const char *name)
{
    if (!text_same_name(session->layout.view->name, name))
        layout_open_view(&session->layout, name);
    layout_focus_first(&session->layout);
    session->whole_frame = true;
}

void shot_overview(struct session *session)
{
    struct selection *selection = &session->selection;

    open_view(session, "map");
    selection->organism.id = 0;
    selection->following = selection->highlighted = false;
    /* The layers of species and genes hide the organisms themselves. */
    if (selection->layer.kind != LAYER_GROUND)
        selection->layer = (struct map_layer){ LAYER_GROUND, 0, 0 };
    map_set_scale(session, 0);
}

bool shot_close_up(struct session *session, uint64_t id)
{
    const struct world *world = session_world(session);
    struct organism organism;

    if (!id || !organism_find(world, id, &organism))
        return false;
    shot_overview(session);
    selection_by_id(&session->selection, id);
    map_follow(session, 0);
    map_set_scale(session, camera_close_scale(world_extent(world)));
    return true;
}

/* A living species is lit on the map, with one member selected. An extinct one has its obituary. */
static void show_species(struct session *session, size_t row)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    struct selection *selection = &session->selection;

    if (lineage->population[row] == 0) {
        selection->species = lineage->id[row];
        open_view(session, "fossils");
        return;
    }
    selection_nearest(selection, lineage->id[row]);
    selection->highlighted = true;
}

void shot_of_story(struct session *session, const struct story *story)
{
    const size_t species = lineage_row(&session_world(session)->lineage, story->species);

    shot_overview(session);
    if (species != NO_ROW) {
        show_species(session, species);
    } else if (story->kind == STORY_GENE) {
        map_show_layer(session, story->layer);
    } else if (story->kind == STORY_NUMBERS) {
        plot_reset(session, 0);
        open_view(session, "plots");
        layout_show_alone(&session->layout, "plot");
    }
}

void shot_keep_alive(struct session *session, const struct story *story)
{
    const struct lineage *lineage = &session_world(session)->lineage;
    const struct specimen *member = &session->selection.organism;
    const size_t row = lineage_row(lineage, story->species);

    if (member->id && !member->alive && row != NO_ROW && lineage->population[row] > 0)
        show_species(session, row);
}
