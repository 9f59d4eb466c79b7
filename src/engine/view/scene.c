#include "engine/view/scene.h"

#include "base/maths.h"
#include "engine/world.h"

enum { NO_VALUE_COLOUR = 0x101820 };

/* How far full relief moves a colour toward white or black. */
static const double relief_strength = 0.45;

struct look layer_look(const struct layer *layer, const struct world *world, double x, double y)
{
    static const char density[] = " .:-=+*#%@";
    struct layer_sample sample = { 0 };
    struct look look = { .glyph = ' ', .ascii = ' ', .colour = NO_VALUE_COLOUR };

    layer->sample(world, x, y, &sample);
    if (isnan(sample.value))
        return look;
    if (layer->classes) {
        look = layer->classes[(size_t)maths_clamp(sample.value, 0, (double)layer->class_count - 1)];
    } else {
        const double position = (sample.value - layer->low) / (layer->high - layer->low);

        look.colour = ramp_colour(layer->ramp, position);
        look.ascii = density[(size_t)maths_clamp(position * 10, 0, 9)];
        look.glyph = (uint32_t)look.ascii;
    }
    if (sample.glyph != 0) {
        look.glyph = sample.glyph;
        look.ascii = sample.ascii;
    }
    if (sample.shade != 0)
        look.colour = colour_blend(look.colour, sample.shade > 0 ? 0xffffff : 0,
                                   fabs(sample.shade) * relief_strength);
    return look;
}

void scene_add(struct scene *scene, struct shape shape)
{
    shape.owner = scene->owner;
    shape.rooted = scene->rooted;
    scene->draw(scene, &shape);
}

static void draw_organism(struct scene *scene, const struct world *world, struct organism organism,
                          const struct organism_view *view)
{
    scene->owner = &organism;
    if (world->model->draw_body)
        world->model->draw_body(world, organism, scene);
    else
        scene_add(scene, (struct shape){ .kind = view->radius > 0 ? SHAPE_DISC : SHAPE_DOT,
                                         .x = view->x,
                                         .y = view->y,
                                         .radius = view->radius,
                                         .look = organism_look(world, organism, view) });
    scene->owner = NULL;
}

static void draw_organisms(struct scene *scene, const struct world *world, bool rooted)
{
    scene->rooted = rooted;
    for (size_t i = 0; i < world->model->population_count; i++) {
        struct organism organism = { .all = world_population(world, i), .population = i };

        if (world->model->populations[i].in_ground && !(scene->ground_life && rooted))
            continue;
        for (; organism.row < organism.all->rows.count; organism.row++) {
            if (organism_id(organism) == 0)
                continue;
            const struct organism_view view = organism_view(world, organism);
            if (view.rooted == rooted)
                draw_organism(scene, world, organism, &view);
        }
    }
}

void scene_draw_world(struct scene *scene, const struct world *world)
{
    scene->owner = NULL;
    scene->rooted = false;
    if (world->model->draw_scenery)
        world->model->draw_scenery(world, scene);
    draw_organisms(scene, world, true);
    draw_organisms(scene, world, false);
}
