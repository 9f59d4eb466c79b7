#include "ui/panes/map.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/choice.h"
#include "ui/layout.h"
#include "ui/panes/key.h"
#include "ui/panes/pane.h"
#include "ui/views.h"

/* How far from a click, in spots, an animal is still taken to be meant. */
enum { CLICK_REACH = 2 };

static struct camera *camera_of(struct inspector *ui)
{
    if (ui->view == VIEW_SPECIES)
        return &ui->map.range;
    return ui->view == VIEW_GENOME ? &ui->map.close : &ui->map.wide;
}

static bool is_following(const struct inspector *ui)
{
    return ui->chosen.id && ui->map.riding && ui->view != VIEW_SPECIES &&
           (ui->map.following || ui->view == VIEW_GENOME);
}

static void spot_of(const struct camera *camera, double x, double y, int *column, int *row)
{
    double across, down;

    camera_project(camera, x, y, &across, &down);
    *column = (int)floor(maths_clamp(across, -100, camera->width + 100));
    *row = (int)floor(maths_clamp(down, -100, camera->height + 100));
}

static void mark_chosen(const struct inspector *ui, const struct camera *camera, struct pen pen)
{
    const uint64_t *ids = ui->map.painting.ids;
    int x, y;

    spot_of(camera, ui->chosen.x, ui->chosen.y, &x, &y);
    if (!pen_spot(&pen, x, y))
        return;

    int left = x - 1, right = x + 1;

    for (int i = 0; i < camera->width * camera->height; i++) {
        if (ids[i] == ui->chosen.id) {
            left = int_min(left, i % camera->width - 1);
            right = int_max(right, i % camera->width + 1);
        }
    }
    if (!ui->chosen.alive)
        pen_put(&pen, x, y, U'†', INK_ALERT | INK_BOLD);
    pen_spot(&pen, x, y)->paper &= ~(uint32_t)PAPER_LAZY;
    pen_put(&pen, left, y, '[', INK_BRIGHT);
    pen_put(&pen, right, y, ']', INK_BRIGHT);
}

static void mark_cursor(const struct inspector *ui, const struct camera *camera, struct pen pen)
{
    int x, y;

    spot_of(camera, ui->map.x, ui->map.y, &x, &y);

    const struct spot *spot = pen_spot(&pen, x, y);

    if (!spot)
        return;

    const bool taken = ui->map.painting.ids[y * camera->width + x] && spot->glyph != U'▀';

    if (!pen.canvas->rich) {
        pen_put(&pen, x - 1, y, '>', INK_BRIGHT);
        pen_put(&pen, x + 1, y, '<', INK_BRIGHT);
    }
    pen.paper = PAPER_CURSOR;
    pen_put(&pen, x, y, taken ? spot->glyph : '+', INK_DARK | INK_BOLD);
}

static void draw_captions(const struct inspector *ui, const struct camera *camera,
                          struct frame *frame)
{
    const struct world *world = inspector_world(ui);
    const struct painting *painting = &ui->map.painting;
    struct buffer text = { 0 };

    layers_name(world, ui->map.layer, &text);
    frame_title(frame, "Map: %s", buffer_text(&text));
    if (!camera->whole)
        frame_remark(&frame->title, "×%s",
                     phrase_number(floor(10 * camera_magnification(camera)) / 10).text);
    if (is_following(ui))
        frame_remark(&frame->title, "following");
    if (painting->drawn < painting->in_view && ui->map.layer.kind == LAYER_GROUND &&
        !choice_lit_species(ui) && pen_room(&frame->title) > 28)
        frame_remark(&frame->title, "%zu of %zu animals drawn", painting->drawn, painting->in_view);
    buffer_clear(&text);
    if (world->model->describe_place)
        world->model->describe_place(world, ui->map.x, ui->map.y, &text);
    frame_remark(&frame->note, "%.0f,%.0f%s%s", floor(ui->map.x), floor(ui->map.y),
                 text.size ? "  " : "", buffer_text(&text));
    buffer_free(&text);
}

static void draw(struct inspector *ui, struct frame *frame)
{
    struct map_state *map = &ui->map;
    struct camera *camera = camera_of(ui);
    const struct world *world = inspector_world(ui);
    const struct rect area = frame->pen.area;
    const bool has_strip = area.height >= 8 && ui->view != VIEW_GENOME;
    const int height = area.height - has_strip;
    const uint64_t chosen = ui->view == VIEW_SPECIES ? 0 : ui->chosen.id;

    camera_frame(camera, world_extent(world), area.width, height);
    if (is_following(ui))
        ui->leapt |= camera_keep_in_view(camera, map->x, map->y);
    map->picture = (struct rect){ (area.width - camera->width) / 2, (height - camera->height) / 2,
                                  camera->width, camera->height };

    const struct pen picture = pen_within(&frame->pen, map->picture);

    painter_paint(&map->painting, &picture, world, camera,
                  (struct painting_order){ map->layer, choice_lit_species(ui), chosen });
    if (chosen)
        mark_chosen(ui, camera, picture);
    if (!(chosen && map->riding) && (frame->focused || ui->view == VIEW_EDITOR))
        mark_cursor(ui, camera, picture);
    if (has_strip) {
        pen_move(&frame->pen, 1, height);
        key_draw_strip(ui, &frame->pen);
    }
    draw_captions(ui, camera, frame);
}

static void place_cursor(struct inspector *ui, double column, double row)
{
    camera_locate(camera_of(ui), column + 0.5, row + 0.5, &ui->map.x, &ui->map.y);
    ui->map.riding = ui->map.following = false;
}

static void move(struct inspector *ui, int across, int down)
{
    struct camera *camera = camera_of(ui);
    double column, row;

    camera_project(camera, ui->map.x, ui->map.y, &column, &row);
    place_cursor(ui, floor(column) + across, floor(row) + down);
    if (abs(down) == ALL_THE_WAY)
        ui->map.y = down < 0 ? 0 : nextafter(camera->extent.height, 0);
    camera_keep_in_view(camera, ui->map.x, ui->map.y);
}

/* Who was seen at a spot or beside it. The world may have moved on since. */
static uint64_t seen_near(const struct painting *painting, int x, int y, int reach)
{
    uint64_t best = 0;
    int least = 0;

    for (int row = int_max(y - reach / 2, 0); row <= y + reach / 2 && row < painting->height;
         row++) {
        for (int column = int_max(x - reach, 0); column <= x + reach && column < painting->width;
             column++) {
            const uint64_t id = painting->ids[row * painting->width + column];
            const int distance = (column - x) * (column - x) + 4 * (row - y) * (row - y);

            if (id && (!best || distance < least)) {
                best = id;
                least = distance;
            }
        }
    }
    return best;
}

static void enter(struct inspector *ui)
{
    int x, y;

    spot_of(camera_of(ui), ui->map.x, ui->map.y, &x, &y);

    const uint64_t seen = seen_near(&ui->map.painting, x, y, CLICK_REACH);

    if ((ui->chosen.id && ui->map.riding && ui->view != VIEW_SPECIES) ||
        (seen ? choice_by_id(ui, seen) : choice_nearest(ui, 0)))
        views_descend(ui, VIEW_GENOME);
}

static void point(struct inspector *ui, int x, int y, uint32_t input)
{
    const struct rect picture = ui->map.picture;

    if (!rect_holds(picture, x, y))
        return;

    const uint64_t seen = seen_near(&ui->map.painting, x - picture.x, y - picture.y, CLICK_REACH);

    if (input == INPUT_CLICK && seen && seen == ui->chosen.id) {
        views_descend(ui, VIEW_GENOME);
        return;
    }
    if (input == INPUT_CLICK || input == INPUT_DRAG || !is_following(ui))
        place_cursor(ui, x - picture.x, y - picture.y);
    if (input == INPUT_DRAG)
        camera_keep_in_view(camera_of(ui), ui->map.x, ui->map.y);
    else if (input != INPUT_CLICK)
        map_zoom(ui, input == INPUT_WHEEL_UP ? 1 : -1);
    else if (seen && ui->view != VIEW_EDITOR)
        choice_by_id(ui, seen);
}

const struct pane map_pane = { .draw = draw, .move = move, .point = point, .enter = enter };

static void bring_into_view(struct inspector *ui)
{
    if (inspector_shows(ui, PANE_MAP))
        return;
    views_descend(ui, VIEW_MAP);
    layout_draw(ui);
}

void map_show_layer(struct inspector *ui, struct layer_choice layer)
{
    ui->map.layer = layer;
    if (layer.kind == LAYER_GENE)
        ui->map.gene = layer;
    bring_into_view(ui);
}

void map_layer(struct inspector *ui, int direction)
{
    map_show_layer(ui, layers_step(inspector_world(ui), ui->map.layer, ui->map.gene, direction));
}

void map_zoom(struct inspector *ui, int direction)
{
    bring_into_view(ui);
    if (!camera_zoom(camera_of(ui), direction, ui->map.x, ui->map.y))
        inspector_say(ui, direction > 0 ? "This is the closest view" : "This is the whole world");
}
