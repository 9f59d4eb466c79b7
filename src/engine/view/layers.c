#include "engine/view/layers.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

size_t layers_main_population(const struct model *model)
{
    for (size_t i = 0; i < model->population_count; i++)
        if (!model->populations[i].in_ground)
            return i;
    return 0;
}

/* The kinds of which each population has one layer, in the order in which they are listed. */
static const enum layer_kind census_kinds[] = { LAYER_SPECIES, LAYER_RICHNESS };

static bool layer_at(const struct model *model, const struct table *genomes, size_t index,
                     struct map_layer *which)
{
    const size_t populations = model->population_count, first = layers_main_population(model);
    const size_t traits = genomes->column_count - ORGANISM_PREFIX_COLUMNS;

    if (index < model->layer_count) {
        *which = (struct map_layer){ LAYER_GROUND, index, 0 };
        return true;
    }
    index -= model->layer_count;
    if (index < COUNT_OF(census_kinds) * populations) {
        *which = (struct map_layer){ census_kinds[index / populations], 0,
                                     (first + index) % populations };
        return true;
    }
    index -= COUNT_OF(census_kinds) * populations;
    if (index >= populations * traits)
        return false;
    *which =
        (struct map_layer){ LAYER_GENE, index % traits, (first + index / traits) % populations };
    return true;
}

bool layers_at(const struct world *world, size_t index, struct map_layer *which)
{
    return layer_at(world->model, world->genomes_table, index, which);
}

static void name_layer(const struct model *model, const struct table *genomes,
                       struct map_layer which, struct buffer *name)
{
    if (which.kind == LAYER_GROUND) {
        buffer_add_text(name, model->layers[which.index].name);
        return;
    }
    if (which.population != layers_main_population(model))
        buffer_printf(name, "%s.", model->populations[which.population].name);
    if (which.kind == LAYER_GENE)
        buffer_add_text(name, genomes->columns[ORGANISM_PREFIX_COLUMNS + which.index].name);
    else
        buffer_add_text(name, which.kind == LAYER_SPECIES ? "species" : "richness");
}

void layers_name(const struct world *world, struct map_layer which, struct buffer *name)
{
    name_layer(world->model, world->genomes_table, which, name);
}

struct layer_facts layers_facts(const struct world *world, struct map_layer which)
{
    struct layer_facts facts = { .low = NAN, .high = NAN, .unit = "" };

    if (which.kind == LAYER_GROUND) {
        const struct layer *layer = &world->model->layers[which.index];

        facts.help = layer->help;
        facts.unit = layer->unit ? layer->unit : "";
        if (!layer->classes) {
            facts.low = layer->low;
            facts.high = layer->high;
        }
    } else if (which.kind == LAYER_GENE) {
        const struct table_column *trait = traits_column(world, which.index);

        facts.help = trait->help ? trait->help : "";
        traits_range(world, which.index, &facts.low, &facts.high);
    } else if (which.kind == LAYER_RICHNESS) {
        facts.help = "How many species live around each place";
        facts.unit = "species";
    } else {
        facts.help = "Each organism in the colour of its species";
    }
    return facts;
}

void layers_offer_names(struct name_search *search)
{
    struct table *genomes = memory_zeroed(1, sizeof *genomes);
    struct buffer name = { 0 };
    struct map_layer which;
    struct error ignored;

    table_open(genomes, search->model, "genomes", &ignored);
    for (size_t i = 0; layer_at(search->model, genomes, i, &which); i++) {
        buffer_clear(&name);
        name_layer(search->model, genomes, which, &name);
        name_search_offer(search, buffer_text(&name));
    }
    buffer_free(&name);
    free(genomes);
}

bool layers_find(const struct world *world, const char *name, const char *advice,
                 struct map_layer *which, struct error *error)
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
                                suggestion_phrase(&suggestion, advice));
}

struct map_layer layers_step(const struct world *world, struct map_layer from,
                             struct map_layer gene, int direction)
{
    const size_t plain =
        world->model->layer_count + COUNT_OF(census_kinds) * world->model->population_count;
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
