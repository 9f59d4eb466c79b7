/* What the map's colours and glyphs mean. */
#include "ui/panes/key.h"

#include <string.h>

#include "ui/choice.h"
#include "ui/panes/pane.h"

enum { LEAST_COLUMN = 24 };

static const struct layer *ground_of(const struct inspector *ui)
{
    const struct layer_choice choice = ui->map.layer;

    return choice.kind == LAYER_GROUND ? &inspector_world(ui)->model->layers[choice.index] : NULL;
}

static void put_spot(struct pen *pen, struct spot spot)
{
    pen->paper = spot.paper;
    pen_glyph(pen, spot.ink, spot.glyph);
    pen->paper = PAPER_PLAIN;
}

static void draw_ramp(const struct inspector *ui, struct pen *pen)
{
    const struct painting *painting = &ui->map.painting;
    const struct layer *layer = ground_of(ui);
    const char *unit = layer && layer->unit ? layer->unit : "";
    const int width = int_clamp(pen_room(pen) - 15 - canvas_text_width(unit), 4, 32);

    pen_printf(pen, INK_TEXT, "%s ", phrase_number(painting->low).text);
    if (!layer && !pen->canvas->rich)
        pen_text(pen, INK_BRIGHT, "0123456789");
    else
        for (int i = 0; i < width; i++)
            put_spot(pen, painter_ramp_spot(pen->canvas, painting->ramp, (i + 0.5) / width));
    pen_printf(pen, INK_TEXT, " %s %s", phrase_number(painting->high).text, unit);
}

/* In the map's own colour, which must not be lightened into that of another shape. */
static void draw_shape(struct pen *pen, struct look look)
{
    const uint32_t glyph = canvas_glyph(pen->canvas, look);

    pen_glyph(pen, look.colour | INK_BOLD, glyph);
    /* Close up, a disc bears this letter, which tells it from the others without colour. */
    if ((glyph == U'●' || glyph == U'○') && painter_is_letter(look.ascii))
        pen_glyph(pen, look.colour | INK_BOLD, (uint32_t)look.ascii);
    pen_glyph(pen, INK_TEXT, ' ');
}

static void draw_class(struct pen *pen, struct look look)
{
    put_spot(pen, painter_class_spot(pen->canvas, look));
    put_spot(pen, painter_class_spot(pen->canvas, look));
    pen_printf(pen, INK_TEXT, " %s", phrase_name(look.name).text);
}

/* The commonest class on the map that has not been listed, or -1. */
static int next_class(const struct layer *layer, int spots[PAINTING_CLASSES])
{
    int best = -1;

    for (int i = 0; i < PAINTING_CLASSES && (size_t)i < layer->class_count; i++)
        if (spots[i] > 0 && (best < 0 || spots[i] > spots[best]))
            best = i;
    if (best >= 0)
        spots[best] = 0;
    return best;
}

static int classes_in_view(const struct inspector *ui)
{
    int count = 0;

    for (size_t i = 0; i < PAINTING_CLASSES; i++)
        count += ui->map.painting.class_spots[i] > 0;
    return count;
}

static bool fits(const struct pen *pen, const char *name)
{
    return name && canvas_text_width(name) + 3 <= pen_room(pen);
}

void key_draw_strip(const struct inspector *ui, struct pen *pen)
{
    const struct world *world = inspector_world(ui);
    const struct layer *layer = ground_of(ui);
    const size_t lit = lineage_row(&world->lineage, choice_lit_species(ui));
    int spots[PAINTING_CLASSES];

    if (ui->map.layer.kind == LAYER_GENE || (lit == NO_ROW && layer && !layer->classes)) {
        draw_ramp(ui, pen);
    } else if (lit != NO_ROW) {
        widget_look(pen, lineage_look(&world->lineage, lit));
        pen_printf(pen, INK_TEXT, "%s is lit", world->lineage.name[lit]);
        return;
    } else if (!layer) {
        pen_text(pen, INK_SOFT, "Each species has its colour in the list");
    } else if (classes_in_view(ui) > 2 || layer != world->model->layers) {
        memcpy(spots, ui->map.painting.class_spots, sizeof spots);
        for (int i; (i = next_class(layer, spots)) >= 0 && fits(pen, layer->classes[i].name);) {
            draw_class(pen, layer->classes[i]);
            pen->x += 2;
        }
        return;
    }
    for (size_t i = 0; layer == world->model->layers && i < world->model->legend_count; i++) {
        pen->x += pen->x > 1 ? 2 : 0;
        if (!fits(pen, world->model->legend[i].name))
            break;
        draw_shape(pen, world->model->legend[i]);
        pen_text(pen, INK_TEXT, world->model->legend[i].name);
    }
}

/* Moves on to the next column, or line. */
static void next_entry(struct pen *pen, int *entry)
{
    const int columns = int_max(pen->area.width / (LEAST_COLUMN + 3), 1);

    if (++*entry % columns)
        pen->x = *entry % columns * (pen->area.width / columns);
    else
        pen_newline(pen);
}

static void draw_ground(const struct inspector *ui, struct pen *pen, const struct layer *layer)
{
    const int *spots = ui->map.painting.class_spots;
    int entry = 0;

    widget_heading(pen, layer->name);
    if (!layer->classes) {
        draw_ramp(ui, pen);
        pen_newline(pen);
    }
    for (size_t i = 0; layer->classes && i < layer->class_count && i < PAINTING_CLASSES; i++) {
        if (spots[i] || !ui->map.painting.ids) {
            draw_class(pen, layer->classes[i]);
            next_entry(pen, &entry);
        }
    }
    if (pen->x)
        pen_newline(pen);
    if (!layer->classes && layer->help)
        pen_wrap(pen, INK_SOFT, layer->help);
}

static void draw_tips(struct pen *pen)
{
    static const char *const tips[][2] = {
        { "n", "picks an animal" },     { "f", "follows it" },  { "3", "opens its genome" },
        { "m", "shows another layer" }, { "+", "runs faster" }, { "<", "goes back in time" },
        { "p", "changes the rules" },
    };

    widget_heading(pen, "Try");
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        pen_printf(pen, INK_WARM, "%s ", tips[i][0]);
        pen_wrap(pen, INK_SOFT, tips[i][1]);
    }
}

static void draw(struct inspector *ui, struct frame *frame)
{
    const struct world *world = inspector_world(ui);
    const struct layer *layer = ground_of(ui);
    struct pen *pen = &frame->pen;

    frame_title(frame, "Key");
    if (ui->map.layer.kind == LAYER_GENE) {
        const struct table_column *trait = traits_column(world, ui->map.layer.index);

        widget_heading(pen, trait->name);
        draw_ramp(ui, pen);
        pen_newline(pen);
        pen_wrap(pen, INK_SOFT, trait->help ? trait->help : "");
        pen_wrap(pen, INK_SOFT, "For another gene, press Enter on it in the genome, or use :layer");
        return;
    }
    if (layer && !layer->classes)
        draw_ground(ui, pen, layer);
    for (size_t i = 0; i < world->model->legend_count; i++) {
        draw_shape(pen, world->model->legend[i]);
        pen_wrap(pen, INK_TEXT, world->model->legend[i].name);
    }
    pen_text(pen, INK_BRIGHT, "+ ");
    pen_wrap(pen, INK_TEXT, "cursor; Enter inspects");
    if (ui->chosen.id) {
        pen_text(pen, INK_BRIGHT, "[ ] ");
        pen_wrap(pen, INK_TEXT, "the chosen one; dots are its path, target and range");
    }
    if (!layer)
        pen_wrap(pen, INK_SOFT, "Each species has the letter and colour that it has in the list");
    else if (classes_in_view(ui) > 1 || (layer->classes && !ui->map.painting.ids))
        draw_ground(ui, pen, layer);
    if (ui->view == VIEW_MAP)
        draw_tips(pen);
}

const struct pane key_pane = { .draw = draw, .page = true };
