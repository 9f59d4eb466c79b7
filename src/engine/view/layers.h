/* The map's layers: the model's own, and those that show a population's species, their richness, or
 * a gene. */
#ifndef ENGINE_VIEW_LAYERS_H
#define ENGINE_VIEW_LAYERS_H

#include "engine/view/traits.h"

enum layer_kind { LAYER_GROUND, LAYER_SPECIES, LAYER_RICHNESS, LAYER_GENE };

struct map_layer {
    enum layer_kind kind;
    size_t index;      /* The index of the model's layer, or of the gene. */
    size_t population; /* The population that is shown. */
};

struct layer_facts {
    const char *help, *unit;
    double low, high; /* The values that it can show; NaN where that has no meaning or no bound. */
};

/* Returns the population that a newcomer means by "the creatures". */
size_t layers_main_population(const struct model *model);
/* Enumerates the model's layers, then those of species and richness, then the genes. Returns false
 * after the last. */
bool layers_at(const struct world *world, size_t index, struct map_layer *which);
/* Appends a name such as "biomes", "species", "plants.species", "size" or "plants.size". */
void layers_name(const struct world *world, struct map_layer which, struct buffer *name);
struct layer_facts layers_facts(const struct world *world, struct map_layer which);
void layers_offer_names(struct name_search *search);
/* If no name is near, the error ends in `advice`. */
bool layers_find(const struct world *world, const char *name, const char *advice,
                 struct map_layer *which, struct error *error);
/* Returns the next or the previous layer. Of the genes, only `gene` is in the cycle. */
struct map_layer layers_step(const struct world *world, struct map_layer from,
                             struct map_layer gene, int direction);

#endif
