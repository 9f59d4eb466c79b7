#include "ui/map/layers.h"

#include "base/text.h"

size_t layers_main_population(const struct model *model)
{
    for (size_t i = 0; i < model->population_count; i++)
        if (!model->populations[i].in_ground)
            return i;
    return 0;
}

bool layers_at(const struct world *world, size_t index, struct map_layer *which)
{
    const struct model *model = world->model;
    const size_t populations = model->population_count, first = layers_main_population(model);

    if (index < model->layer_count) {
        *which = (struct map_layer){ LAYER_GROUND, index, 0 };
        return true;
    }
    index -= model->layer_count;
    if (index < populations) {
        *which = (struct map_layer){ LAYER_SPECIES, 0, (first + index) % populations };
        return true;
    }
    index -= populations;

    const size_t traits = traits_count(world);

    if (index >= populations * traits)
        return false;
    *which =
        (struct map_layer){ LAYER_GENE, index % traits, (first + index / traits) % populations };
    return true;
}

void layers_name(const struct world *world, struct map_layer which, struct buffer *name)
{
    const struct model *model = world->model;

    if (which.kind == LAYER_GROUND) {
        buffer_add_text(name, model->layers[which.index].name);
        return;
    }
    if (which.population != layers_main_population(model))
        buffer_printf(name, "%s.", model->populations[which.population].name);
    buffer_add_text(name,
                    which.kind == LAYER_GENE ? traits_column(world, which.index)->name : "species");
}

bool layers_find(const struct world *world, const char *name, struct map_layer *which,
                 struct error *error)
{
    struct suggestion suggestion = { .typed = name };
    struct buffer offered = { 0 };
    struct map_layer each;
    bool found = false;

    for (size_t i = 0; !found && layers_at(world, i, &each); i++) {
        buffer_clear(&offered);
        layers_name(world, each, &offered);
        suggestion_offer(&suggestion, buffer_text(&offered));
        found = text_same_name(buffer_text(&offered), name);
        if (found)
            *which = each;
    }
    buffer_free(&offered);
    return found || error_input(error, "no layer or gene is called '%s'; %s", name,
                                suggestion_phrase(&suggestion, "Tab lists them"));
}

struct map_layer layers_step(const struct world *world, struct map_layer from,
                             struct map_layer gene, int direction)
{
    const size_t plain = world->model->layer_count + world->model->population_count;
    const size_t count = plain + (traits_count(world) > 0);
    struct map_layer each = gene;
    size_t at = 0;

    while (
        at < plain && layers_at(world, at, &each) &&
        !(each.kind == from.kind && each.index == from.index && each.population == from.population))
        at++;
    if (direction > 0)
        at = at + 1 < count ? at + 1 : 0;
    else
        at = (at > 0 ? at : count) - 1;
    return at < plain && layers_at(world, at, &each) ? each : gene;
}
