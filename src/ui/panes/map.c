#include "ui/panes/map.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/format.h"
#include "ui/inquiry/obituary.h"
#include "ui/map/render.h"
#include "ui/panes/aiming.h"
#include "ui/panes/menu.h"
#include "ui/panes/panes.h"

/* A click selects an animal up to this many cells away. */
enum { CLICK_REACH = 2 };

enum variant {
    MAP_MAIN,
    MAP_CLOSE_UP, /* It stays on the selected creature. */
    MAP_RANGE,    /* It shows where the selected species lives. */
    MAP_RELEASE,  /* It is the main map, with the cursor always shown. */
};

struct map_state {
    struct camera main, close_up, range;
    uint64_t changes_seen;       /* The selection's count of changes when the cameras last moved. */
    struct map_layer gene_layer; /* The one gene that has a place in the cycle of layers. */
    struct map_image image;
    struct rect picture; /* Where the image lies in its pane. */
};

static void init_state(void *state, const struct world *world)
{
    struct map_state *map = state;

    map->close_up.scale = camera_close_scale(world_extent(world));
    map->gene_layer = (struct map_layer){ LAYER_GENE, 0, layers_main_population(world->model) };
}

static void release_state(void *state)
{
    map_image_free(&((struct map_state *)state)->image);
}

static struct map_state *map_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct map_state), init_state, release_state };

    return session_state(session, &type);
}

static struct camera *camera_of(struct session *session, const struct pane *pane)
{
    struct map_state *map = map_of(session);

    if (pane->type->variant == MAP_RANGE)
        return &map->range;
    return pane->type->variant == MAP_CLOSE_UP ? &map->close_up : &map->main;
}

static bool is_following(const struct selection *selection, const struct pane *pane)
{
    return selection->organism.id && selection->cursor_tracks && pane->type->variant != MAP_RANGE &&
           (selection->following || pane->type->variant == MAP_CLOSE_UP);
}

static void aim_at_new_selection(struct map_state *map, const struct selection *selection)
{
    if (map->changes_seen == selection->changes)
        return;
    map->changes_seen = selection->changes;
    map->close_up.x = selection->x;
    map->close_up.y = selection->y;
    if (map->main.width)
        camera_keep_in_view(&map->main, selection->x, selection->y);
}

struct legend map_legend(struct session *session)
{
    const struct selection *selection = &session->selection;

    return (struct legend){ session_world(session),
                            { selection->layer, selection_highlighted_species(selection),
                              selection->organism.id, selection->following },
                            &map_of(session)->image };
}

static void cell_of(const struct camera *camera, double x, double y, int *column, int *row)
{
    double across, down;

    camera_project(camera, x, y, &across, &down);
    *column = (int)floor(maths_clamp(across, -100, camera->width + 100));
    *row = (int)floor(maths_clamp(down, -100, camera->height + 100));
}

static void mark_quarry(struct session *session, const struct camera *camera, struct pen pen)
{
    const struct quarry *quarry = &session->selection.quarry;
    const struct world *world = session_world(session);
    struct organism prey;
    int x, y;

    if (!quarry->id || quarry->hunter != session->selection.organism.id ||
        llabs(world->now.tick - quarry->killed_at) > quarry->span)
        return;
    if (organism_find(world, quarry->id, &prey)) {
        const struct organism_view view = organism_view(world, prey);

        cell_of(camera, view.x, view.y, &x, &y);
    } else if (world->now.tick >= quarry->killed_at) {
        int hunter_x, hunter_y;

        cell_of(camera, quarry->x, quarry->y, &x, &y);
        cell_of(camera, session->selection.organism.x, session->selection.organism.y, &hunter_x,
                &hunter_y);
        /* A dagger in the hunter's own brackets would say that it had died. */
        if (x == hunter_x && y == hunter_y)
            return;
        pen_put(&pen, x, y, U'†', FG_ALERT | FG_BOLD);
    } else {
        return;
    }
    pen_put(&pen, x - 1, y, '(', FG_ALERT | FG_BOLD);
    pen_put(&pen, x + 1, y, ')', FG_ALERT | FG_BOLD);
}

static void mark_selected(struct session *session, const struct camera *camera, struct pen pen)
{
    const uint64_t *ids = map_of(session)->image.ids;
    int x, y;

    cell_of(camera, session->selection.organism.x, session->selection.organism.y, &x, &y);
    if (!pen_cell(&pen, x, y))
        return;

    int left = x - 1, right = x + 1;

    for (int i = 0; i < camera->width * camera->height; i++) {
        if (ids[i] == session->selection.organism.id) {
            left = int_min(left, i % camera->width - 1);
            right = int_max(right, i % camera->width + 1);
        }
    }
    if (!session->selection.organism.alive)
        pen_put(&pen, x, y, U'†', FG_ALERT | FG_BOLD);
    pen_cell(&pen, x, y)->bg &= ~(uint32_t)BG_LAZY;
    pen_put(&pen, left, y, '[', FG_BRIGHT);
    pen_put(&pen, right, y, ']', FG_BRIGHT);
}

static void mark_cursor(struct session *session, const struct camera *camera, struct pen pen)
{
    int x, y;

    cell_of(camera, session->selection.x, session->selection.y, &x, &y);

    const struct screen_cell *cell = pen_cell(&pen, x, y);

    if (!cell)
        return;

    const bool taken = map_of(session)->image.ids[y * camera->width + x] && cell->glyph != U'▀';

    if (!pen.canvas->rich) {
        pen_put(&pen, x - 1, y, '>', FG_BRIGHT);
        pen_put(&pen, x + 1, y, '<', FG_BRIGHT);
    }
    pen.bg = BG_CURSOR;
    pen_put(&pen, x, y, taken ? cell->glyph : '+', FG_DARK | FG_BOLD);
}

static void draw_captions(struct session *session, const struct camera *camera, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct map_image *image = &map_of(session)->image;
    struct buffer text = { 0 };

    layers_name(world, session->selection.layer, &text);
    pane_title(pane, "Map: %s", buffer_text(&text));
    if (!camera->whole)
        pane_remark(&pane->title, "×%s",
                    format_number(floor(10 * camera_magnification(camera)) / 10).text);
    if (is_following(&session->selection, pane))
        pane_remark(&pane->title, "following");
    if (image->animals_a_dot && pen_room(&pane->title) > 16)
        pane_remark(&pane->title, "%zu animals", image->in_view);
    else if (image->drawn < image->in_view && session->selection.layer.kind == LAYER_GROUND &&
             !selection_highlighted_species(&session->selection) && pen_room(&pane->title) > 28)
        pane_remark(&pane->title, "%zu of %zu animals drawn", image->drawn, image->in_view);
    buffer_clear(&text);
    if (world->model->describe_place)
        world->model->describe_place(world, session->selection.x, session->selection.y, &text);
    pane_remark(&pane->note, "%.0f,%.0f%s%s", floor(session->selection.x),
                floor(session->selection.y), text.size ? "  " : "", buffer_text(&text));
    buffer_free(&text);
}

/* Returns whether an intervention is being aimed, and so has taken the map's captions. */
static bool draw_aim(struct session *session, struct pane *pane, const struct pen *picture)
{
    const struct camera *camera = camera_of(session, pane);
    const struct aim *preview = menu_preview(session);
    struct aim *aim = aim_of(session);
    struct rect *cursor = &session->layout.map_cursor;

    if (pane->type->variant != MAP_MAIN)
        return false;
    cell_of(camera, session->selection.x, session->selection.y, &cursor->x, &cursor->y);
    cursor->x += picture->area.x;
    cursor->y += picture->area.y;
    if (preview)
        aiming_draw_reach(preview, session_world(session), camera, picture);
    if (!aim_is_on(aim))
        return false;
    aim_at_cursor(aim, session);
    aiming_draw_caption(aim, session_world(session),
                        aiming_draw_reach(aim, session_world(session), camera, picture), pane);
    return true;
}

static void draw(struct session *session, struct pane *pane)
{
    struct map_state *map = map_of(session);
    struct camera *camera = camera_of(session, pane);
    const struct world *world = session_world(session);
    const struct rect area = pane->pen.area;
    const bool has_legend = area.height >= 8 && pane->type->variant != MAP_CLOSE_UP;
    const int height = area.height - has_legend;
    const uint64_t selected = pane->type->variant == MAP_RANGE ? 0 : session->selection.organism.id;

    aim_at_new_selection(map, &session->selection);
    camera_fit(camera, world_extent(world), area.width, height);
    if (is_following(&session->selection, pane))
        session->whole_frame |=
            camera_keep_in_view(camera, session->selection.x, session->selection.y);
    map->picture = (struct rect){ (area.width - camera->width) / 2, (height - camera->height) / 2,
                                  camera->width, camera->height };

    const struct pen picture = pen_within(&pane->pen, map->picture);

    render_map(&map->image, &picture, world, camera,
               (struct render_options){ session->selection.layer,
                                        selection_highlighted_species(&session->selection),
                                        selected, is_following(&session->selection, pane) });
    const bool extinct = pane->type->variant == MAP_RANGE &&
                         obituary_mark_range(world, session->selection.species, camera, &picture);
    const bool aiming = draw_aim(session, pane, &picture);
    if (selected) {
        mark_quarry(session, camera, picture);
        mark_selected(session, camera, picture);
    }
    if (!(selected && session->selection.cursor_tracks) &&
        (pane->focused || menu_preview(session) || pane->type->variant == MAP_RELEASE))
        mark_cursor(session, camera, picture);
    if (extinct)
        pane_title(pane, "Its last range");
    if (aiming || extinct)
        return;
    if (has_legend) {
        const struct legend legend = map_legend(session);

        pen_move(&pane->pen, 1, height);
        legend_draw_line(&legend, &pane->pen);
    }
    draw_captions(session, camera, pane);
}

static void place_cursor(struct session *session, const struct pane *pane, double column,
                         double row)
{
    camera_locate(camera_of(session, pane), column + 0.5, row + 0.5, &session->selection.x,
                  &session->selection.y);
    session->selection.cursor_tracks = session->selection.following = false;
}

static void move(struct session *session, struct pane *pane, int across, int down)
{
    struct camera *camera = camera_of(session, pane);
    double column, row;

    camera_project(camera, session->selection.x, session->selection.y, &column, &row);
    place_cursor(session, pane, floor(column) + across, floor(row) + down);
    if (abs(down) == ALL_THE_WAY)
        session->selection.y = down < 0 ? 0 : nextafter(camera->extent.height, 0);
    camera_keep_in_view(camera, session->selection.x, session->selection.y);
}

/* Returns the organism that was drawn at or near a cell, or 0. It may have died since. */
static uint64_t seen_near(const struct map_image *image, int x, int y, int reach)
{
    uint64_t best = 0;
    int least = 0;

    for (int row = int_max(y - reach / 2, 0); row <= y + reach / 2 && row < image->height; row++) {
        for (int column = int_max(x - reach, 0); column <= x + reach && column < image->width;
             column++) {
            const uint64_t id = image->ids[row * image->width + column];
            const int distance = (column - x) * (column - x) + 4 * (row - y) * (row - y);

            if (id && (!best || distance < least)) {
                best = id;
                least = distance;
            }
        }
    }
    return best;
}

static void enter(struct session *session, struct pane *pane)
{
    int x, y;

    cell_of(camera_of(session, pane), session->selection.x, session->selection.y, &x, &y);

    const uint64_t seen = seen_near(&map_of(session)->image, x, y, CLICK_REACH);

    if ((session->selection.organism.id && session->selection.cursor_tracks &&
         pane->type->variant != MAP_RANGE) ||
        (seen ? selection_by_id(&session->selection, seen)
              : selection_nearest(&session->selection, 0)))
        layout_open_view(&session->layout, "genome");
}

/* A click places the cursor, and one on the cursor is Enter. A line starts at the first click. */
static void point_while_aiming(struct session *session, struct pane *pane, int x, int y,
                               uint32_t input)
{
    const struct aim *aim = aim_of(session);
    int column, row;

    cell_of(camera_of(session, pane), session->selection.x, session->selection.y, &column, &row);
    place_cursor(session, pane, x, y);
    if (input == INPUT_CLICK &&
        ((column == x && row == y) || (aim->shape == AIM_LINE && !aim->has_start)))
        aim_confirm(session);
}

static bool intercept(struct session *session, struct pane *pane, uint32_t key)
{
    return pane->type->variant == MAP_MAIN && aim_handle_key(session, key);
}

static void point(struct session *session, struct pane *pane, int x, int y, uint32_t input)
{
    const struct rect picture = map_of(session)->picture;

    if (!rect_holds(picture, x, y))
        return;
    if (pane->type->variant == MAP_MAIN && aim_is_on(aim_of(session)) &&
        (input == INPUT_CLICK || input == INPUT_DRAG)) {
        point_while_aiming(session, pane, x - picture.x, y - picture.y, input);
        return;
    }

    const uint64_t seen =
        seen_near(&map_of(session)->image, x - picture.x, y - picture.y, CLICK_REACH);

    if (input == INPUT_CLICK && seen && seen == session->selection.organism.id) {
        layout_open_view(&session->layout, "genome");
        return;
    }
    if (input == INPUT_CLICK || input == INPUT_DRAG || !is_following(&session->selection, pane))
        place_cursor(session, pane, x - picture.x, y - picture.y);
    if (input == INPUT_DRAG)
        camera_keep_in_view(camera_of(session, pane), session->selection.x, session->selection.y);
    else if (input != INPUT_CLICK)
        map_zoom(session, input == INPUT_WHEEL_UP ? 1 : -1);
    else if (seen && pane->type->variant != MAP_RELEASE)
        selection_by_id(&session->selection, seen);
}

#define MAP_PANE(kind)                                                                             \
    {                                                                                              \
        .name = "map", .variant = (kind), .draw = draw, .move = move, .point = point,              \
        .enter = enter, .intercept = intercept                                                     \
    }

const struct pane_type map_pane = MAP_PANE(MAP_MAIN);
const struct pane_type close_up_map_pane = MAP_PANE(MAP_CLOSE_UP);
const struct pane_type range_map_pane = MAP_PANE(MAP_RANGE);
const struct pane_type release_map_pane = MAP_PANE(MAP_RELEASE);

static const struct pane *bring_into_view(struct session *session)
{
    const struct pane *pane = layout_visible(&session->layout, "map");

    if (pane)
        return pane;
    layout_open_view(&session->layout, "map");
    return layout_pane(&session->layout, &map_pane);
}

void map_show_layer(struct session *session, struct map_layer layer)
{
    session->selection.layer = layer;
    if (layer.kind == LAYER_GENE)
        map_of(session)->gene_layer = layer;
    bring_into_view(session);
}

void map_next_layer(struct session *session, int direction)
{
    map_show_layer(session, layers_step(session_world(session), session->selection.layer,
                                        map_of(session)->gene_layer, direction));
}

void map_zoom(struct session *session, int direction)
{
    struct camera *camera = camera_of(session, bring_into_view(session));

    if (!camera_zoom(camera, direction, session->selection.x, session->selection.y))
        messages_say(&session->messages,
                     direction > 0 ? "This is the closest view" : "This is the whole world");
}

void map_set_scale(struct session *session, double scale)
{
    struct camera *camera = &map_of(session)->main;

    camera->scale = scale > 0 ? camera_round_scale(world_extent(session_world(session)), scale) : 0;
    camera->x = session->selection.x;
    camera->y = session->selection.y;
    session->whole_frame = true;
}

void map_write_zoom(struct session *session, struct buffer *lines)
{
    const struct camera *camera = &map_of(session)->main;
    const struct extent extent = world_extent(session_world(session));

    if (camera->scale > 0)
        buffer_printf(lines, "zoom %.17g %.2f %.2f\n", camera->scale,
                      maths_clamp(camera->x, 0, floor(extent.width)),
                      maths_clamp(camera->y, 0, floor(extent.height)));
    else
        buffer_printf(lines, "zoom whole %.0f %.0f\n",
                      floor(maths_clamp(session->selection.x, 0, extent.width)),
                      floor(maths_clamp(session->selection.y, 0, extent.height)));
}

void map_follow(struct session *session, int unused)
{
    struct selection *selection = &session->selection;
    struct camera *camera = &map_of(session)->main;

    (void)unused;
    if (selection->following) {
        selection->following = false;
        messages_say(&session->messages, "No longer following");
    } else if (selection_ensure(selection)) {
        aim_at_new_selection(map_of(session), selection);
        selection->following = selection->cursor_tracks = true;
        camera->x = selection->organism.x;
        camera->y = selection->organism.y;
        if (camera->scale == 0)
            camera->scale = camera_close_scale(world_extent(session_world(session)));
        camera->whole = camera->scale >= camera->whole_scale;
    }
}
