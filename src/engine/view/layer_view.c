#include "engine/view/layer_view.h"

#include <stdlib.h>

#include "base/maths.h"

/* The ramp of richness ends at a multiple of this, so that it does not flicker. */
enum { RICHNESS_STEP = 5 };

/* The ends are rounded to tenths of the gene's range, for the same reason. */
static void fit_gene_range(struct layer_view *view)
{
    struct survey survey;

    survey_take(&survey, view->world, view->which.population, 0, 1);

    const struct distribution *found = &survey.traits[view->which.index];
    const double step = (found->high - found->low) / 10;

    view->low = found->low;
    view->high = found->high;
    if (found->least <= found->most) {
        const double first = maths_clamp(floor((found->least - found->low) / step), 0, 9);
        const double last = maths_clamp(ceil((found->most - found->low) / step), first + 1, 10);

        view->low = found->low + step * first;
        view->high = found->low + step * last;
    }
}

struct layer_view layer_view_open(const struct world *world, struct map_layer which)
{
    const bool own = which.kind == LAYER_GROUND;
    const struct layer *ground = &world->model->layers[own ? which.index : 0];
    struct layer_view view = { .world = world,
                               .which = which,
                               .ground = ground,
                               .muted = !own,
                               .low = ground->low,
                               .high = ground->high,
                               .ramp = own ? ground->ramp : RAMP_VIRIDIS };

    if (which.kind == LAYER_GENE)
        fit_gene_range(&view);
    if (which.kind == LAYER_RICHNESS) {
        view.richness = richness_measure(world, which.population);
        view.low = 0;
        view.high = RICHNESS_STEP * maths_max(ceil((double)view.richness.most / RICHNESS_STEP), 1);
    }
    return view;
}

void layer_view_close(struct layer_view *view)
{
    free(view->richness.counts);
    view->richness.counts = NULL;
}

/* Where colours cannot show a value, a digit gives the tenth of the ramp in which it lies. */
static struct look look_of_value(const struct layer_view *view, double value, uint32_t glyph)
{
    const double position = (value - view->low) / (view->high - view->low);

    return (struct look){ .glyph = glyph,
                          .ascii = (char)('0' + (int)maths_clamp(10 * position, 0, 9)),
                          .colour = ramp_colour(view->ramp, position) };
}

struct look layer_view_ground(const struct layer_view *view, double x, double y)
{
    const uint32_t species = view->richness.counts ? richness_at(&view->richness, x, y) : 0;

    if (species > 0) {
        struct look look = look_of_value(view, species, 0);

        look.glyph = (uint32_t)look.ascii;
        return look;
    }

    struct look look = layer_look(view->ground, view->world, x, y);

    if (view->muted)
        look.colour = 0x010101U * (uint32_t)(10 + 90 * colour_lightness(look.colour));
    return look;
}

bool layer_view_organism(const struct layer_view *view, struct shape *shape)
{
    const struct world *world = view->world;
    const struct organism owner = *shape->owner;

    if (view->which.kind == LAYER_GROUND)
        return true;
    if (view->which.kind == LAYER_RICHNESS || owner.population != view->which.population)
        return false;
    if (view->which.kind == LAYER_GENE) {
        double values[MAX_TRAITS];

        world->model->traits.values(world, owner, values);
        shape->look = look_of_value(view, values[view->which.index], U'●');
        shape->rim = 0;
        return !isnan(values[view->which.index]);
    }

    const size_t row = lineage_row(&world->lineage, organism_species(owner));

    if (row != NO_ROW) {
        shape->look = lineage_look(&world->lineage, row);
        shape->look.ascii = lineage_letter(&world->lineage, row);
    }
    shape->rim = shape->rim ? colour_blend(shape->look.colour, 0, 0.3) : 0;
    return true;
}
