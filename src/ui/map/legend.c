#include "ui/map/legend.h"

#include <stdlib.h>
#include <string.h>

#include "ui/draw/widgets.h"
#include "ui/map/crowd.h"
#include "ui/map/render.h"

enum { LEAST_COLUMN = 24, MOST_SPECIES = 22 };

static const struct layer *ground_of(const struct legend *legend)
{
    const struct map_layer which = legend->options.layer;

    return which.kind == LAYER_GROUND ? &legend->world->model->layers[which.index] : NULL;
}

/* Tells whether the layer has a ramp that is fitted to the living. */
static bool is_fitted(const struct legend *legend)
{
    return legend->options.layer.kind == LAYER_GENE || legend->options.layer.kind == LAYER_RICHNESS;
}

static void put_cell(struct pen *pen, struct screen_cell cell)
{
    pen->bg = cell.bg;
    pen_glyph(pen, cell.fg, cell.glyph);
    pen->bg = BG_PLAIN;
}

static void draw_ramp(const struct legend *legend, struct pen *pen)
{
    const struct map_image *image = legend->image;
    const struct layer *layer = ground_of(legend);
    const char *unit = layers_facts(legend->world, legend->options.layer).unit;
    const int width = int_clamp(pen_room(pen) - 15 - canvas_text_width(unit), 4, 32);

    pen_printf(pen, FG_TEXT, "%s ", format_number(image->low).text);
    if (!layer && !pen->canvas->rich)
        pen_text(pen, FG_BRIGHT, "0123456789");
    else
        for (int i = 0; i < width; i++)
            put_cell(pen, render_ramp_cell(pen->canvas, image->ramp, (i + 0.5) / width));
    pen_printf(pen, FG_TEXT, " %s %s", format_number(image->high).text, unit);
}

/* It uses the map's own colour, since a lightened one could be taken for that of another shape. */
static void draw_shape(struct pen *pen, struct look look)
{
    const uint32_t glyph = canvas_glyph(pen->canvas, look);

    pen_glyph(pen, look.colour | FG_BOLD, glyph);
    /* Close up, a disc carries this letter, so that it can be identified without colour. */
    if ((glyph == U'●' || glyph == U'○') && is_letter(look.ascii))
        pen_glyph(pen, look.colour | FG_BOLD, (uint32_t)look.ascii);
    pen_glyph(pen, FG_TEXT, ' ');
}

static void draw_class(struct pen *pen, struct look look)
{
    put_cell(pen, render_class_cell(pen->canvas, look));
    put_cell(pen, render_class_cell(pen->canvas, look));
    pen_printf(pen, FG_TEXT, " %s", format_name(look.name).text);
}

/* Returns the commonest class on the map that has not been listed yet, or -1. */
static int next_class(const struct layer *layer, int cells[MAX_GROUND_CLASSES])
{
    int best = -1;

    for (int i = 0; i < MAX_GROUND_CLASSES && (size_t)i < layer->class_count; i++)
        if (cells[i] > 0 && (best < 0 || cells[i] > cells[best]))
            best = i;
    if (best >= 0)
        cells[best] = 0;
    return best;
}

static int classes_in_view(const struct legend *legend)
{
    int count = 0;

    for (size_t i = 0; i < MAX_GROUND_CLASSES; i++)
        count += legend->image->class_cells[i] > 0;
    return count;
}

/* Returns how many entries of the model's legend the map can hold at its present zoom. */
static size_t count_shapes(const struct legend *legend)
{
    const struct model *model = legend->world->model;

    return model->legend_count -
           (legend->image->close_up || !legend->image->ids ? 0 : model->close_up_legend_count);
}

static void draw_dot(const struct legend *legend, struct pen *pen)
{
    pen_glyph(pen, FG_BRIGHT, crowd_dots(1));
    pen_printf(pen, FG_TEXT, "= %d animal%s", legend->image->animals_a_dot,
               legend->image->animals_a_dot > 1 ? "s" : "");
}

static bool fits(const struct pen *pen, const char *name)
{
    return name && canvas_text_width(name) + 3 <= pen_room(pen);
}

/* Names the species of the layer's population, the commonest first, as many as there is room for.
 */
static void draw_species(const struct legend *legend, struct pen *pen, bool line_each)
{
    const struct world *world = legend->world;
    const struct lineage *lineage = &world->lineage;
    const struct population *all = world_population(world, legend->options.layer.population);
    int64_t *members = memory_zeroed(lineage->rows.count + 1, sizeof *members);

    for (size_t i = 0; i < all->rows.count; i++)
        if (all->id[i] && lineage_row(lineage, all->species[i]) != NO_ROW)
            members[lineage_row(lineage, all->species[i])]++;
    for (int listed = 0; listed < MOST_SPECIES && lineage->living_count; listed++) {
        size_t row = lineage->living[0];

        for (size_t i = 1; i < lineage->living_count; i++)
            row = members[lineage->living[i]] > members[row] ? lineage->living[i] : row;

        const struct short_text name =
            format_species(lineage->name[row], line_each ? pen->area.width - 2 : 0);
        struct look look = lineage_look(lineage, row);

        if (!members[row] || (!line_each && !fits(pen, name.text)))
            break;
        members[row] = 0;
        if (!pen->canvas->rich)
            look.glyph = (uint32_t)(look.ascii = lineage_letter(lineage, row));
        widget_look(pen, look);
        pen_text(pen, FG_TEXT, name.text);
        pen_move(pen, line_each ? 0 : pen->x + 2, pen->y + line_each);
    }
    free(members);
}

void legend_draw_line(const struct legend *legend, struct pen *pen)
{
    const struct world *world = legend->world;
    const struct layer *layer = ground_of(legend);
    const size_t highlighted = lineage_row(&world->lineage, legend->options.highlighted_species);
    int cells[MAX_GROUND_CLASSES];

    if (is_fitted(legend) || (highlighted == NO_ROW && layer && !layer->classes)) {
        draw_ramp(legend, pen);
    } else if (highlighted != NO_ROW) {
        widget_look(pen, lineage_look(&world->lineage, highlighted));
        pen_printf(pen, FG_TEXT, "%s is lit",
                   format_species(world->lineage.name[highlighted], pen_room(pen) - 7).text);
        return;
    } else if (!layer) {
        draw_species(legend, pen, false);
    }
    if (layer == world->model->layers) {
        if (legend->image->animals_a_dot)
            draw_dot(legend, pen);
        for (size_t i = 0; i < count_shapes(legend); i++) {
            pen->x += pen->x > 1 ? 2 : 0;
            if (!fits(pen, world->model->legend[i].name))
                return;
            draw_shape(pen, world->model->legend[i]);
            pen_text(pen, FG_TEXT, world->model->legend[i].name);
        }
        if (classes_in_view(legend) <= 2)
            return;
        pen->x += 2;
    }
    memcpy(cells, legend->image->class_cells, sizeof cells);
    for (int i; layer && layer->classes && (i = next_class(layer, cells)) >= 0 &&
                fits(pen, layer->classes[i].name);) {
        draw_class(pen, layer->classes[i]);
        pen->x += 2;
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

static void draw_ground(const struct legend *legend, struct pen *pen, const struct layer *layer)
{
    const int *cells = legend->image->class_cells;
    int entry = 0;

    widget_heading(pen, layer->name);
    if (!layer->classes) {
        draw_ramp(legend, pen);
        pen_newline(pen);
    }
    for (size_t i = 0; layer->classes && i < layer->class_count && i < MAX_GROUND_CLASSES; i++) {
        if (cells[i] || !legend->image->ids) {
            draw_class(pen, layer->classes[i]);
            next_entry(pen, &entry);
        }
    }
    if (pen->x)
        pen_newline(pen);
    if (!layer->classes && layer->help)
        pen_wrap(pen, FG_SOFT, layer->help);
}

void legend_draw(const struct legend *legend, struct pen *pen)
{
    const struct world *world = legend->world;
    const struct layer *layer = ground_of(legend);

    if (is_fitted(legend)) {
        const bool gene = legend->options.layer.kind == LAYER_GENE;

        widget_heading(pen,
                       gene ? traits_column(world, legend->options.layer.index)->name : "richness");
        draw_ramp(legend, pen);
        pen_newline(pen);
        pen_wrap(pen, FG_SOFT, layers_facts(world, legend->options.layer).help);
        if (gene)
            pen_wrap(pen, FG_SOFT,
                     "For another gene, press Enter on it in the genome, or use :layer");
        return;
    }
    if (!layer) {
        draw_species(legend, pen, true);
        return;
    }
    if (!layer->classes)
        draw_ground(legend, pen, layer);
    if (legend->image->animals_a_dot) {
        draw_dot(legend, pen);
        pen_wrap(pen, FG_TEXT, "; a few have their letters");
    }
    for (size_t i = 0; i < count_shapes(legend); i++) {
        draw_shape(pen, world->model->legend[i]);
        pen_wrap(pen, FG_TEXT, world->model->legend[i].name);
    }
    pen_text(pen, FG_BRIGHT, "+ ");
    pen_wrap(pen, FG_TEXT, "cursor; Enter inspects");
    if (legend->options.selected) {
        pen_text(pen, FG_BRIGHT, "[ ] ");
        pen_wrap(pen, FG_TEXT, "the selected creature; dots are its path, target and range");
    }
    if (classes_in_view(legend) > 1 || (layer->classes && !legend->image->ids))
        draw_ground(legend, pen, layer);
}
